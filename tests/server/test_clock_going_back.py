"""A wall clock that is set back stops no bot."""

import pytest

from tests.server.devices import BOT, PERSON, Device
from tests.servers import wait_until


@pytest.mark.parametrize("restart", [False, True])
def test_a_bot_that_is_due_plays_though_the_clock_goes_back(
    make_client, database_url, clock, restart
):
    client = make_client(database=database_url, bot_delay=0.1, away_seconds=0.05)
    host = Device.open(client, "svarteper", [PERSON, BOT], start=True)
    seq = host.move(0)
    clock.wrong_by = -3600
    if restart:
        host = host.through(make_client(database=database_url, bot_delay=0.1))
    wait_until(lambda: host.look(0)["seq"] > seq, 20)
