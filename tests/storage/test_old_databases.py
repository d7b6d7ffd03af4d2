"""Databases that released versions wrote must open for ever. Add to the fixtures; change none."""

import json
import shutil
from pathlib import Path

import pytest

from tests.server.devices import Device, accepted

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.mark.parametrize("name", ["version-1"])
def test_an_old_database_opens_and_its_games_go_on(make_client, tmp_path, name):
    known = json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))
    client = make_client(database=str(shutil.copy(FIXTURES / f"{name}.sqlite3", tmp_path)))
    for table in known["tables"]:
        device = Device(client, table["table"], table["token"])
        update = device.look(0)
        assert update["view"]["hand"] == table["hand"]
        assert update["table"]["rows"] == table["rows"]
        assert [seat["name"] for seat in update["table"]["seats"]] == table["names"]
        assert device.move(0) == update["seq"] + 1
    assert accepted(client.get(f"/api/sheets/{known['sheet']}"))["totals"] == [130, 40, 70, 0]
    assert len(accepted(client.get(f"/api/families/{known['family']}/export"))["results"]) == 1
    assert client.get(f"/deal/{known['deal']}").status_code == 200
