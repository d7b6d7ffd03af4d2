import json

from typer.testing import CliRunner

from kortbord.cli import app
from tests.server.devices import BOT, PERSON, Device, accepted


def tables(database, *arguments):
    return CliRunner().invoke(app, ["tables", "--database", database, "--lang", "en", *arguments])


def test_a_seat_is_handed_out_again_while_the_server_runs(make_client, database_url):
    client = make_client(database=database_url)
    old = Device.open(client, "svarteper", [PERSON, BOT], start=True)
    before = old.look(0)
    code = before["table"]["code"]
    listing = tables(database_url).stdout
    assert code in listing
    assert "0 Anne, 1 " in listing
    assert json.loads(tables(database_url, "--json").stdout)["tables"][0]["id"] == old.table

    flags = ["--seat", "anne", "--public-url", "https://kort.example", "--json"]
    link = json.loads(tables(database_url, code, *flags).stdout)["link"]
    address, key = link.split("#seat=")
    assert address == f"https://kort.example/table/{old.table}"
    new = Device(client, **accepted(client.post(f"{old.path}/claim", json={"key": key})))
    assert new.look(0)["view"] == before["view"]
    assert new.look()["you"]["host"]


def test_mistakes_are_named(client, tmp_path):
    database = str(tmp_path / "kortbord.sqlite3")
    assert "no tables yet" in tables(database).stdout
    table = Device.open(client, seats=[PERSON, BOT]).table
    for arguments, status, message in [
        (["000000"], 1, "no table has the code"),
        ([table, "--seat", "1"], 1, "its people are: 0 Anne"),
        (["--seat", "Anne"], 2, "needs a table's code"),
        (["--database", str(tmp_path / "other")], 1, "there is no database"),
    ]:
        result = tables(database, *arguments)
        assert result.exit_code == status
        assert message in result.stderr
    assert not (tmp_path / "other").exists()
