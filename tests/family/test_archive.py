import json
from pathlib import Path

import pytest

from kortbord import i18n
from kortbord.app.families import keeping
from kortbord.app.store.errors import StorageError
from kortbord.family.archive import read_archive
from kortbord.family.model import FamilyError
from kortbord.storage.listing import every_family
from tests.family.helpers import Group, Paper
from tests.server.devices import accepted, refusal

VERSION_1 = Path(__file__).with_name("family-v1.json").read_bytes()


def imported(client, data):
    return client.post("/api/families/import", content=data)


def altered(**changes):
    return json.dumps(json.loads(VERSION_1) | changes).encode()


def with_result(**changes):
    return altered(results=[json.loads(VERSION_1)["results"][0] | changes])


def test_a_group_moves_whole_to_another_server(make_client, database_url, tmp_path):
    old, new = make_client(database=str(tmp_path / "old")), make_client(database=database_url)
    group = Group(old, name='Hytta på "Golå"')
    group.save_player("Åse", "owl", ["Mormor"])
    group.save_rules("Jul", diamond_jack=True)
    paper = Paper(old, rounds=1).add([130, 40, 70, 0])
    group.count(paper)
    file = old.get(f"{group.path}/export")
    assert file.headers["content-disposition"].endswith("kortbord-hytta-p%C3%A5-gol%C3%A5.json")
    assert group.key not in file.text
    assert paper.id not in file.text

    moved = Group(new, accepted(imported(new, file.content))["key"])
    assert moved.export() == file.json()
    assert moved.totals() == [[130, 40, 70, 0]]


def test_a_file_saved_again_by_an_editor_opens(client):
    group = Group(client, accepted(imported(client, b"\xef\xbb\xbf" + VERSION_1))["key"])
    assert group.totals() == [[1, 0, 0], [380, 210, 520, 90]]
    assert "Gets the queen most often</small><b>Åse" in client.get(f"/family/{group.key}").text


def test_results_are_stored_in_parts_and_a_failure_leaves_no_half_group(client, monkeypatch):
    monkeypatch.setattr("kortbord.app.families.routes._RESULTS_AT_ONCE", 1)
    whole = Group(client, accepted(imported(client, VERSION_1))["key"])
    assert len(whole.totals()) == 2
    adds = [keeping.add_results]

    def add_once(*arguments, **named):
        if not adds:
            raise StorageError("disk full")
        adds.pop()(*arguments, **named)

    monkeypatch.setattr(keeping, "add_results", add_once)
    assert refusal(imported(client, VERSION_1)) == (503, "storage")
    assert len(client.app.state.database.run_blocking(every_family)) == 1


def test_a_result_that_is_in_the_file_twice_counts_once(client):
    twice = altered(results=json.loads(VERSION_1)["results"] * 2)
    assert len(Group(client, accepted(imported(client, twice))["key"]).totals()) == 2


@pytest.mark.parametrize(
    ("data", "reason", "words"),
    [
        (b"", "not_an_archive", "incomplete"),
        (VERSION_1[:-40], "not_an_archive", "incomplete"),
        (b"Anne;Bj\xf8rn", "not_an_archive", "incomplete"),
        (b"[" * 100_000, "not_an_archive", "incomplete"),
        (b'{"version": 1}', "not_an_archive", "incomplete"),
        (altered(version=3, medals=[]), "newer_archive", "newer version"),
        (altered(players=[{"name": "Pus", "animal": "cat"}]), "bad_archive", "players.0.animal"),
        (with_result(rounds=0), "bad_archive", "results.0.rounds"),
        (with_result(unknown=9), "bad_archive", "more rounds than were played"),
        (with_result(at="0001-01-01T00:00:00+14:00"), "bad_archive", "results.0.at"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_fault(data, reason, words):
    with pytest.raises(FamilyError, match=reason) as refused:
        read_archive(data)
    assert words in i18n.text("en", f"family.{reason}", **refused.value.details)


def test_the_server_passes_the_fault_on(client):
    assert refusal(imported(client, altered(version=3))) == (422, "newer_archive")
