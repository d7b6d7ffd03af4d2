"""Wake-ups between processes that share PostgreSQL."""

import asyncio

import psycopg
import pytest

from kortbord.storage.database import Database
from kortbord.storage.hub import Hub
from tests.servers import wait_until

NO_POLL = 10_000


def test_a_write_is_found_by_polling_when_no_wake_up_comes(postgres):
    async def count_refreshes(hub):
        refreshes = asyncio.Queue()
        async with hub.running(), hub.following("topic", lambda: refreshes.put(None)):
            # One on entering and one on connecting; the rest can only come from the poll.
            return [await asyncio.wait_for(refreshes.get(), 30) for _ in range(5)]

    with Database(postgres.new_database()) as database:
        assert len(asyncio.run(count_refreshes(Hub(database, poll_seconds=0.02)))) == 5


@pytest.mark.parametrize(
    ("password", "query"),
    [(":two%20words", ""), (":a%2Bb%40c%25", ""), ("", "?options=-c%20statement_timeout%3D9000")],
)
def test_notifications_come_whatever_the_url_has_to_encode(postgres, password, query):
    async def pass_message(sender, receiver):
        heard = asyncio.Queue()
        with receiver.listening("topic", heard.put_nowait):
            async with sender.running(), receiver.running(), asyncio.timeout(20):
                await heard.get()  # The wake-up on connecting.
                sender.tell_others("topic", "hello")
                return await heard.get()

    with Database(postgres.new_database().replace("@", f"{password}@") + query) as database:
        assert asyncio.run(pass_message(Hub(database, NO_POLL), Hub(database, NO_POLL))) == "hello"


def test_a_listener_that_keeps_failing_warns_once(postgres, monkeypatch, caplog):
    attempts = []

    def refuse(**arguments):
        attempts.append(arguments)
        raise psycopg.OperationalError("too many clients")

    async def listen(hub):
        async with hub.running():
            await asyncio.to_thread(wait_until, lambda: len(attempts) >= 3)

    with Database(postgres.new_database()) as database:
        monkeypatch.setattr(psycopg, "connect", refuse)
        asyncio.run(listen(Hub(database, NO_POLL)))
    (record,) = caplog.records
    assert record.levelname == "WARNING"
    assert "too many clients" in record.getMessage()
