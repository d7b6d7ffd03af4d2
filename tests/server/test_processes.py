"""Several real server processes on one PostgreSQL."""

from contextlib import ExitStack, contextmanager

import httpx
import pytest

from tests.server.devices import BOT, PERSON, Device, next_move, refusal
from tests.servers import SteeredServer, wait_until


@contextmanager
def serving(database, **settings):
    with (
        SteeredServer(database, away_seconds=0.3, **settings) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as http,
    ):
        yield server, http
        assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def pair(postgres):
    """Two processes that hardly poll, so that only wake-ups can keep them in step."""
    database = postgres.new_database()
    with ExitStack() as stack:
        yield [stack.enter_context(serving(database, poll_seconds=600))[1] for _ in range(2)]


def test_moves_signals_and_presence_cross_processes(pair):
    host = Device.open(pair[0], "svarteper")
    guest = host.invite(name="Bjørn").through(pair[1])
    with host.watching() as near:
        near.next("presence", lambda presence: presence["away"] == [1])
        with guest.watching() as far:
            near.next("presence", lambda presence: presence["away"] == [])
            assert refusal(host.ask("stand_in", player=1)) == (409, "not_away")
            seq = host.do("start")
            assert far.next(where=lambda update: update["seq"] == seq)["view"]["hand"]
            far.send(type="signal", kind="face", seat=1, value="wink")
            assert near.next("signal")["value"] == "wink"
        near.next("presence", lambda presence: presence["away"] == [1])


def test_a_lost_database_refuses_the_move_and_everything_recovers(pair, postgres):
    host = Device.open(pair[0])
    with host.through(pair[1]).watching() as far:
        far.next()
        postgres.stop()
        try:
            assert refusal(host.ask("add_bot", id="same")) == (503, "storage")
            assert pair[0].get("/healthz").status_code == 503
        finally:
            postgres.start()
        assert host.do("add_bot", id="same") == 2
        assert len(far.next()["table"]["seats"]) == 2


def play_until(devices, condition):
    """Play the people's seats, 0 and 2, until the spectator's view meets the condition."""

    def step():
        if condition(view := devices[0].look()["view"]):
            return view
        for seat, device in zip((0, 2), devices, strict=True):
            if seat in (own := device.look(seat)["view"])["to_act"]:
                device.do("move", seat=seat, **next_move(own))
        return None

    return wait_until(step, 60)


def test_a_table_goes_on_when_one_of_its_processes_is_killed_in_mid_trick(postgres):
    database = postgres.new_database()
    with (
        serving(database, poll_seconds=0.3) as (_, survivor),
        serving(database, poll_seconds=0.3) as (doomed, http),
    ):
        host = Device.open(survivor, seats=[PERSON, BOT])
        guest = host.invite(name="Bjørn").through(http)
        host.do("add_bot")
        host.do("start")
        with host.watching() as feed, guest.watching():
            play_until(
                [host, guest],
                lambda v: sum(v["tricks_won"]) >= 2 and v["trick"] and v["to_act"] == [2],
            )
            before = guest.look(2)
            feed.all_so_far()
            doomed.kill()
            feed.next("presence", lambda presence: presence["away"] == [2])
            guest = guest.through(survivor)
            with guest.watching() as moved:
                assert moved.next() == before
                assert sum(play_until([host, guest], lambda view: view["over"])["points"]) == 240
            updates = [message for message in feed.all_so_far() if message["type"] == "update"]
    seqs = [update["seq"] for update in updates]
    assert seqs == list(range(seqs[0], seqs[-1] + 1))
    events = [event for update in updates for event in update["events"]]
    assert sum(event["type"] == "play" for event in events) == 52
