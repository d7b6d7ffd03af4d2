import json
from random import Random

import pytest

from kortbord import record
from kortbord.record import MAX_BYTES, RecordError
from tests.games.helpers import random_record

SAMPLE = random_record("spardame", moves=70, rounds=2)
TEXT = record.dumps(SAMPLE)


def changed(value, *path, text=TEXT):
    document = inner = json.loads(text)
    for step in path[:-1]:
        inner = inner[step]
    inner[path[-1]] = value
    return json.dumps(document)


def test_the_rules_are_stored_resolved():
    assert json.loads(TEXT)["rules"].items() >= {"pass_count": 3, "limit": 500}.items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(TEXT) | {"note": "hytta"}, ensure_ascii=False, indent="\t")
    assert record.loads(text.replace("\n", "\r\n").encode(encoding)) == SAMPLE


@pytest.mark.parametrize(
    ("source", "reason", "named"),
    [
        (b"", "empty", ""),
        (" " * MAX_BYTES + TEXT, "too_large", "1 MB"),
        ("Anne;Ole\n10;20", "not_a_record", ""),
        (b"\x89PNG\r\n\x00\xff", "not_a_record", ""),
        ("[1]", "not_a_record", ""),
        ("[" * 100_000, "not_a_record", ""),
        ("9" * 5000, "not_a_record", ""),
        ("\n".join(TEXT.splitlines()[:60]), "damaged", "60"),
        (TEXT.replace('"dealer"', '"dealer": 0, "dealer"'), "repeated_field", "dealer"),
        (changed(2, "version"), "newer", "2"),
        (changed(True, "version"), "bad_field", "version"),
        (changed("poker", "game"), "bad_field", "game"),
        (changed(4, "dealer"), "bad_field", "dealer"),
        (changed(1, "starter"), "bad_field", "starter"),
        (changed(-1, "number"), "bad_field", "number"),
        (changed([], "players"), "bad_field", "players"),
        (changed("Ola", "players", 1), "bad_field", "name"),
        (changed("\x1b[2J", "players", 1, "name"), "bad_name", "2"),
        (changed("\ud800", "players", 1, "name"), "bad_name", "2"),
        (changed("sideways", "rules", "passing"), "bad_rule", "passing = sideways"),
        (changed("\x1b[2J", "rules", "trumps"), "bad_rule", "trumps = ?[2J"),
        (changed("C2", "rounds", 1, "hands", 0), "bad_deal", "2"),
        (changed(7, "rounds", 1, "hands", 0), "bad_deal", "2"),
        (changed(1, "rules", "rounds"), "extra_round", "2"),
        (changed("0 play", "rounds", 0, "moves", 4), "bad_move", "0 play"),
        (changed(None, "rounds", 0, "moves", 4), "bad_move", "5"),
        (changed("0 play C2", "rounds", 1, "moves", 0), "illegal_move", "0 play C2"),
        (changed("hearts", "rules", "scoring"), "wrong_points", "1"),
        (changed([], "rounds", 0, "moves"), "wrong_points", "1"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_record_gets_a_message_that_names_the_cause(source, reason, named):
    with pytest.raises(RecordError) as caught:
        record.loads(source)
    norwegian, english = caught.value.message("nb"), caught.value.message("en")
    assert caught.value.reason == reason
    assert norwegian != english == str(caught.value)
    assert named in norwegian
    assert named in english


def test_an_illegal_move_is_explained():
    with pytest.raises(RecordError, match=r"move 1 of round 2 .* Everyone must pass first\.$"):
        record.loads(changed("0 play C2", "rounds", 1, "moves", 0))


def test_a_record_with_a_byte_changed_is_refused_or_is_the_same_match():
    rng, source, refused = Random(1), TEXT.encode(), 0
    for _ in range(200):
        place = rng.randrange(source.index(b'"hands"'), len(source))
        try:
            read = record.loads(source[:place] + bytes([rng.randrange(256)]) + source[place + 1 :])
        except RecordError:
            refused += 1
        else:
            assert read.match.rows == SAMPLE.match.rows
    assert refused > 150


@pytest.mark.parametrize(
    "options", [{"game": "spardame", "players": 3}, {"game": "svarteper", "players": 6}]
)
def test_the_longest_match_of_a_set_length_is_well_within_the_limit(options):
    assert len(record.dumps(random_record(**options, rounds=9))) * 11 < MAX_BYTES / 2


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError("No space left on device")

    path = tmp_path / "match.json"
    record.save(SAMPLE, path)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        record.save(random_record("svarteper"), path)
    assert record.load(path) == SAMPLE
    assert list(tmp_path.iterdir()) == [path]
