"""Every store keeps the promises of the port."""

import asyncio
from contextlib import ExitStack

import pytest

from kortbord.app.store.errors import FullError, StorageError
from kortbord.app.store.memory import DictBackend, MemoryStore
from kortbord.app.store.port import DealRow, LogEntry, RemovedRow, ResultRow, ScorecardRow, SheetRow
from kortbord.storage.database import Database
from kortbord.storage.store import SqlStore


class Waiting:
    """A store whose methods are simply called. `reopen` is a restart."""

    def __init__(self, runner, make):
        self._runner, self._make = runner, make
        self.reopen()

    def reopen(self):
        self._store = self._make()

    def __getattr__(self, name):
        return lambda *arguments: self._runner.run(getattr(self._store, name)(*arguments))

    def do(self, method, *arguments):
        return self.run(lambda transaction: getattr(transaction, method)(*arguments))


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def store(request, tmp_path):
    with asyncio.Runner() as runner, ExitStack() as opened:
        if request.param == "memory":
            backend = DictBackend()
            yield Waiting(runner, lambda: MemoryStore(backend))
            return
        url = str(tmp_path / "kortbord.sqlite3")
        if request.param == "postgresql":
            url = request.getfixturevalue("postgres").new_database()
        database = opened.enter_context(Database(url))
        yield Waiting(runner, lambda: SqlStore(database))


def entry(seq, command=None, table="t"):
    return LogEntry(table, seq, f"entry {seq}", command, "playing", 1.0, seq + 0.5)


def sheet(sheet_id, version=1, updated_at=1.0):
    return SheetRow(sheet_id, version, f"body {version}", 1.0, updated_at)


def test_each_entry_is_written_once_and_in_order(store):
    assert store.create_table(entry(1), "123456", 10)
    tries = [entry(3, "b"), entry(2, "a"), entry(2, "c"), entry(3, "a"), entry(3, "b")]
    assert [store.append(one) for one in tries] == [False, True, False, False, True]
    assert not store.append(entry(2, table="other"))
    store.reopen()
    assert store.read_after("t", 1, "a") == (["entry 2", "entry 3"], 3.5, 2)
    assert store.read_after("t", 3, "c") == ([], 3.5, None)
    assert store.read_after("other", 0) is None


def test_a_code_and_an_id_belong_to_one_table(store):
    assert store.create_table(entry(1), "123456", 10)
    assert not store.create_table(entry(1, table="u"), "123456", 10)
    assert not store.create_table(entry(1), "654321", 10)
    assert [store.find_table("123456"), store.find_table("654321")] == ["t", None]
    assert [store.do("lock_table", name) for name in "tu"] == [True, False]


def test_a_full_store_refuses_more_and_keeps_what_is_used(store):
    store.create_table(entry(1), "123456", 1)
    store.append(entry(2))
    with pytest.raises(FullError):
        store.create_table(entry(1, table="u"), "654321", 1)
    assert store.read_after("t", 0).entries == ["entry 1", "entry 2"]


def test_an_entry_and_what_goes_with_it_are_written_together_or_not_at_all(store):
    def add_family(transaction):
        transaction.add_family("f", "body", 1.0)

    def add_and_fail(transaction):
        add_family(transaction)
        assert transaction.family("f") == "body"
        raise KeyError

    store.create_table(entry(1), "123456", 10)
    with pytest.raises(KeyError):
        store.append(entry(2), add_and_fail)
    assert not store.append(entry(3), add_family)
    assert (store.do("family", "f"), store.read_after("t", 1).entries) == (None, [])
    assert store.append(entry(2), add_family)
    assert store.do("family", "f") == "body"


def test_sheets_families_and_deals_come_back_as_last_written(store):
    deal = DealRow("d", "record", 2, -100, 1.0)
    store.do("add_sheet", sheet("s"))
    store.do("change_sheet", sheet("s", 2, 5.0))
    store.do("add_family", "f", "first", 1.0)
    store.do("change_family", "f", "second")
    store.do("add_deal", deal)
    store.reopen()
    assert (store.do("sheet", "s"), store.do("sheet_version", "s")) == (sheet("s", 2, 5.0), 2)
    assert (store.do("family", "f"), store.do("deal", "d")) == ("second", deal)
    assert {store.do(kind, "x") for kind in ("sheet", "sheet_version", "family", "deal")} == {None}


@pytest.fixture
def linked(store):
    """Two families, and three sheets of which `a` has its result."""
    for key in "gf":
        store.do("add_family", key, "body", 1.0)
    for number, sheet_id in enumerate("abc"):
        store.do("add_sheet", sheet(sheet_id, updated_at=number))
        store.do("link", "f", "sheets", sheet_id)
    store.do("link", "g", "sheets", "a")
    store.do("add_results", "f", [ResultRow("old", 1.0, "x", "a"), ResultRow("new", 2.0, "y")])
    return store


def test_links_and_results_are_found_from_either_side(linked):
    assert linked.do("families_of", "sheets", "a") == ["f", "g"]
    assert linked.do("families_of", "tables", "a") == []
    assert [linked.do("open_sheets", "f", limit) for limit in (5, 1)] == [["c", "b"], ["c"]]
    assert [row.id for row in linked.do("results", "f")] == ["new", "old"]
    linked.do("remove_result", "f", "new")
    linked.do("unlink", "g", "sheets", "a")
    assert [linked.do("count_results", key) for key in "fg"] == [1, 0]
    assert linked.do("families_of", "sheets", "a") == ["f"]


def test_a_result_outlives_its_sheet_and_a_sheet_its_family(linked):
    linked.do("remove_sheet", "a")
    assert linked.do("result", "f", "old") == ResultRow("old", 1.0, "x", None)
    assert linked.do("families_of", "sheets", "a") == []
    assert [linked.do("remove_family", "f") for _ in range(2)] == [True, False]
    assert (linked.do("results", "f"), linked.do("families_of", "sheets", "b")) == ([], [])
    assert linked.do("sheet", "b") == sheet("b")


def test_a_family_keeps_its_newest_scorecards_until_it_goes(linked):
    rows = [ScorecardRow(name, at, "body") for at, name in enumerate("abca")]
    for row in rows:
        linked.do("put_scorecard", "f", row)
    linked.do("put_scorecard", "g", rows[1])
    linked.do("trim_scorecards", "f", 2)
    assert linked.do("scorecards", "f") == [rows[3], rows[2]]
    assert [linked.do("scorecard", key, "b") for key in "fg"] == [None, rows[1]]
    linked.do("remove_family", "f")
    assert [linked.do("scorecards", key) for key in "fg"] == [[], [rows[1]]]


def test_the_latest_removals_are_kept_for_their_owners(store):
    rows = [
        RemovedRow(owner, name, at, "body")
        for at, (owner, name) in enumerate(("fa", "fb", "Fa", "fc", "fb"))
    ]
    for row in rows:
        store.do("add_removed", row, 3)
    store.reopen()
    assert [store.do("removed", owner) for owner in "fF"] == [[rows[4], rows[3]], [rows[2]]]
    store.do("forget_removed", "f", "b")
    store.do("forget_removed", "F")
    assert [store.do("removed", owner) for owner in "fF"] == [[rows[3]], []]


def test_a_write_that_the_backend_refuses_leaves_memory_as_it_was():
    class Full(DictBackend):
        async def write(self, changes):
            raise StorageError("full")

    with asyncio.Runner() as runner:
        store = Waiting(runner, lambda: MemoryStore(Full()))
        with pytest.raises(StorageError):
            store.do("add_sheet", sheet("s"))
        assert store.do("sheet", "s") is None
