import json

from kortbord.app.families import merging
from kortbord.family.merging import merged
from kortbord.family.model import Family, Player
from tests.family.helpers import Group, Paper
from tests.family.test_archive import VERSION_1, altered
from tests.server.devices import accepted, refusal

RESULTS = json.loads(VERSION_1)["results"]


def merge(group, data):
    return group.http.post(f"{group.path}/merge", content=data)


def family_of(*names):
    players = [Player(name=name, animal="fox", aliases=others) for name, *others in names]
    return Family(name="Hytta", players=players)


def test_the_cabins_games_join_the_history_once(make_client, database_url):
    home = Group(make_client(database=database_url), name="Hjemme")
    home.save_player("Mormor", "mouse")
    home.save_rules("juleregler", rounds=3)
    home.count(Paper(home.http, rounds=1).add([130, 40, 70, 0]))

    assert accepted(merge(home, altered(results=RESULTS[:1]))) == {"added": 1}
    assert accepted(merge(home, VERSION_1)) == {"added": len(RESULTS) - 1}
    whole = home.export()
    assert whole["name"] == "Hjemme"
    assert len(whole["results"]) == len(RESULTS) + 1
    assert whole["players"][0] == {"name": "Mormor", "animal": "mouse", "aliases": ["Åse"]}
    assert [player["name"] for player in whole["players"][1:]] == ["Anne", "Bjørn", "Ole"]
    assert [rules["options"] for rules in whole["house_rules"]] == [{"rounds": 3}]

    for again in (VERSION_1, json.dumps(whole)):
        assert accepted(merge(home, again)) == {"added": 0}
    assert home.export() == whole


def test_a_player_whom_we_know_as_two_takes_neithers_name():
    ours = family_of(["Anne"], ["Mamma"])
    assert merged(ours, family_of(["ANNE", "Mamma", "Mor"])) == family_of(
        ["Anne", "Mor"], ["Mamma"]
    )


def test_a_refused_file_changes_nothing(client, monkeypatch):
    group = Group(client)
    before = group.export()
    monkeypatch.setattr(merging, "MAX_RESULTS", len(RESULTS) - 1)
    assert refusal(merge(group, VERSION_1)) == (409, "no_room_to_merge")
    assert refusal(merge(group, VERSION_1[:-40])) == (422, "not_an_archive")
    assert refusal(merge(Group(client, key="0" * 24), VERSION_1)) == (404, "not_found")
    assert group.export() == before
