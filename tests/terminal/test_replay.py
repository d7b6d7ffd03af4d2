import pytest

from kortbord import record
from tests.games.helpers import random_record
from tests.terminal.helpers import run


def replayed(tmp_path, made, *options):
    record.save(made, tmp_path / "match.json")
    return run("replay", tmp_path / "match.json", *options)


def test_spardame_is_shown_trick_by_trick_with_open_hands(tmp_path):
    made = random_record("spardame", rounds=2)
    shown = replayed(tmp_path, made).stdout
    assert (shown.count("Trick "), shown.count(" passed ")) == (26, 8)
    for hand in made.match.rounds[1].start.hands:
        assert " ".join(card for suit in "CDSH" for card in hand if card.suit == suit) in shown
    second = replayed(tmp_path, made, "--round", 2, "--lang", "nb").stdout
    assert (second.count("Stikk "), "Runde 1." in second) == (13, False)
    assert "the match has 2 rounds" in replayed(tmp_path, made, "--round", 3).stderr


def test_svarteper_is_shown_draw_by_draw(tmp_path):
    made = random_record("svarteper", deck="pictures")
    shown = replayed(tmp_path, made).stdout
    draws = [move for _, move in made.match.rounds[0].moves if str(move).startswith("draw")]
    assert shown.count(" drew ") == len(draws)
    assert "drew a card" not in shown
    assert "ended up with the Svarteper: the black cat." in shown


def test_an_unfinished_round_keeps_its_hands_hidden(tmp_path):
    made = random_record("spardame", moves=13)
    shown = replayed(tmp_path, made).stdout
    assert shown.count("Trick ") == 2
    assert not any(card in shown for hand in made.match.round.hands for card in hand)


def test_a_name_stays_text(tmp_path):
    made = random_record("svarteper", players=2)
    players = (record.Player("[red]{name}"), record.Player(":cat:\u202e👩\u200d🔬"))
    shown = replayed(tmp_path, record.Record(made.match, players)).stdout
    assert "[red]{name} laid down" in shown
    assert ":cat:👩\u200d🔬 laid down" in shown


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": "kortbord-record", "version": 7}', "nyere versjon"),
        ('{"format": "kortbord-record", "ver', "skadet"),
        (" " * 2_000_000, "for stor"),
    ],
    ids=["newer", "damaged", "oversized"],
)
def test_a_bad_record_gets_a_message(tmp_path, content, message):
    (tmp_path / "bad.json").write_text(content)
    result = run("replay", tmp_path / "bad.json", "--lang", "nb")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
