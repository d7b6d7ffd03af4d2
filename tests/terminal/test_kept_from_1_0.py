"""What `kortbord play` promised in 1.0.0. That release dealt the hands in seeded_deals.json."""

import json
from pathlib import Path

import pytest

from kortbord import record
from tests.terminal.helpers import play_by_reading, run

DEALS = json.loads(Path(__file__).with_name("seeded_deals.json").read_text(encoding="utf-8"))


def deals_in(folder):
    (path,) = folder.iterdir()
    return [played["hands"] for played in json.loads(path.read_bytes())["rounds"]]


@pytest.mark.parametrize("arguments", DEALS)
def test_a_seed_gives_the_same_deals(arguments, folder, monkeypatch, capsys):
    play_by_reading(["play", *arguments.split()], monkeypatch, capsys)
    assert deals_in(folder) == DEALS[arguments]


def test_a_seed_gives_the_same_deals_after_a_break(folder):
    arguments = "svarteper --seed 7 --rule rounds=3"
    run("play", *arguments.split(), typed="1\n")
    assert len(deals_in(folder)) == 1
    run("play", "--continue", "--seed", 7, typed="1\n" * 999)
    assert deals_in(folder) == DEALS[arguments]


def test_names_of_forty_characters_are_shown_and_saved_whole(folder):
    names = [f"Åse Marie Bjørnsdatter Østgård Hansen {end}" for end in ("jr", "sr")]
    assert [len(name) for name in names] == [40, 40]
    first = run("play", "svarteper", "--name", names[0], "--name", names[1], "--seed", 1)
    rest = run("play", "--continue", typed="1\n" * 999)
    assert all(name in shown.stdout for name in names for shown in (first, rest))
    assert [player.name for player in record.load(*folder.iterdir()).players[:2]] == names
