from functools import partial

import pytest
from sqlalchemy.exc import IntegrityError

from kortbord.storage import tables as store
from tests.table.helpers import Sitting


@pytest.fixture
def sitting(database):
    sitting = Sitting()
    database.run_blocking(lambda c: store.create(c, sitting.drafts[0], 0, None, 10))
    sitting.do("host", "add_bot")
    sitting.do("host", "add_bot")
    return sitting


def test_each_entry_is_written_once_and_in_order(database, sitting):
    def append(index, command):
        draft = sitting.drafts[index]
        return database.run_blocking(lambda c: store.append(c, draft, command, 0, 12.5))

    assert [append(2, "b"), append(1, "a"), append(1, "c")] == [False, True, False]
    with pytest.raises(IntegrityError):
        append(2, "a")
    assert append(2, "b")
    assert database.run_blocking(lambda c: store.read(c, "id", 1)) == (sitting.entries[1:], 12.5)
    assert database.run_blocking(lambda c: store.answer_to(c, "id", "a")) == 2


@pytest.mark.usefixtures("sitting")
def test_one_process_holds_a_bots_turn_until_its_claim_lapses(database):
    def claim(seq, now):
        return database.run_blocking(
            partial(store.claim_bot_turn, table_id="id", seq=seq, now=now, until=now + 3)
        )

    assert [claim(1, 100), claim(1, 102), claim(1, 104), claim(2, 200)] == [
        True,
        False,
        True,
        False,
    ]


@pytest.mark.usefixtures("sitting")
def test_a_claim_and_a_watcher_from_before_the_clock_went_back_do_not_count(database):
    run = database.run_blocking
    assert run(lambda c: store.claim_bot_turn(c, "id", 1, 5000, 5003))
    assert not run(lambda c: store.claim_bot_turn(c, "id", 1, 4999, 5002))
    assert run(lambda c: store.claim_bot_turn(c, "id", 1, 1400, 1403))
    run(lambda c: store.set_watching(c, "id", "dead", frozenset("a"), 5000))
    assert run(lambda c: store.watching(c, "id", 4999, 15)) == {"dead": {"a"}}
    assert run(lambda c: store.watching(c, "id", 1400, 15)) == {}
