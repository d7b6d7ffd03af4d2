"""A tap that cuts a bot's pause short. The clock stands still, so only a tap can move a bot."""

import asyncio

import pytest

from tests.app.host import Host


async def draws_after_tap(children, seat):
    host = Host(1)
    people = [{"kind": "person", "child": place in children} for place in (2, 3)]
    seats = [{"kind": "bot"}, {"kind": "bot"}, *people]
    setup = {"game": "svarteper", "seats": seats, "starter": 0, "start": True}
    async with host.app.running():
        admission = await host.get("POST", "/api/tables", setup)
        viewer = host.watch(f"/api/tables/{admission['table']}/live")
        for message in ({"type": "watch", **admission}, {"type": "hurry", "seat": seat}):
            viewer.said.put_nowait(message)
            for _ in range(100):
                await asyncio.sleep(0)
        heard = [viewer.heard.get_nowait() for _ in range(viewer.heard.qsize())]
        viewer.task.cancel()
    return [e["seat"] for m in heard for e in m.get("events", ()) if e["type"] == "draw"]


@pytest.mark.parametrize(
    ("children", "seat", "draws"),
    [((), 2, [0]), ((), 1, []), ((3,), 2, []), ((3,), 3, [0]), ((2, 3), 3, [])],
    ids=["one pause", "not one's own seat", "beside a child", "the child", "another child"],
)
def test_a_tap_ends_one_pause_unless_someone_else_is_a_child(children, seat, draws):
    assert asyncio.run(draws_after_tap(children, seat)) == draws
