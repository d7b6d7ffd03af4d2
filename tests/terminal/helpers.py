import re

from typer.testing import CliRunner

from kortbord import Match, record, spardame
from kortbord.cli import app

HANDS = [
    "C2 C3 C4 C5 C6 C7 CQ D2 D3 DK H2 HT SQ",
    "C8 C9 D4 D5 D6 D7 H3 H4 H5 H6 S2 S3 S4",
    "CT CJ D8 D9 DT H7 H8 H9 HJ S5 S6 S7 S8",
    "CK CA DJ DQ DA HQ HK HA S9 ST SJ SK SA",
]
BOTS = tuple(record.Player(name, "normal") for name in ("Kari", "Ola", "Liv"))


def run(*arguments, typed=""):
    return CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)


def play_by_reading(arguments, monkeypatch, capsys):
    """Play as a person would: from what the screen shows. Returns all that was shown."""
    shown = []

    def answer():
        shown.append(capsys.readouterr().out)
        *_, cards, prompt = shown[-1].splitlines()
        if "Draw" in prompt:
            return "1"
        count = re.search(r"(?:Pass|Send) (\d)", prompt)
        return " ".join(re.findall(r"[CDHS][2-9TJQKA]", cards)[: int(count[1]) if count else 1])

    monkeypatch.setattr("kortbord.terminal.screen._piped_line", answer)
    app(arguments, standalone_mode=False)
    return "".join(shown) + capsys.readouterr().out


def saved_deal(path, players=None, **options):
    """A file with `HANDS` dealt, and a person in seat 0."""
    match = Match.start(spardame.Rules(**options)).deal_hands(HANDS)
    record.save(record.Record(match, players or (record.Player("Åse"), *BOTS)), path)
    return path


def first_move(path, seat=0):
    return next(str(move) for who, move in record.load(path).match.rounds[0].moves if who == seat)
