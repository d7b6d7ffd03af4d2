"""A family's evening on the smallest host. Run as a module, it prints what came of it."""

import asyncio
import json

from tests.app.host import Host
from tests.server.devices import PERSON, next_move

NAMES = ["Anne", "Bjørn", "Åse"]


async def play(host, family, game):
    """Play a match of one round against bots, and give its totals."""
    bots = [{"kind": "bot", "level": level} for level in ("easy", "expert")]
    setup = {"game": game, "seats": [PERSON, *bots], "rules": {"rounds": 1}, "start": True}
    admission = await host.get("POST", "/api/tables", setup)
    path, token = f"/api/tables/{admission['table']}", admission["token"]
    await host.get("PUT", f"/api/families/{family}/tables/{admission['table']}", token=token)
    viewer = host.watch(f"{path}/live")
    viewer.said.put_nowait({"type": "watch", "token": token})
    moved_in = None
    while True:
        view = (update := await host.next_from(viewer)).get("view")
        if view and view["over"]:
            record = await host.get("GET", f"{path}/record", token=token)
            asked = {"record": record["record"], "round": 0}
            assert (await host.get("POST", "/api/records/replay", asked))["frames"]
            return update["table"]["totals"]
        if view and 0 in view["to_act"] and view["turn"] != moved_in:
            moved_in = view["turn"]
            command = {"id": str(update["seq"]), "type": "move", "seat": 0, **next_move(view)}
            await host.get("POST", f"{path}/commands", command, token)


async def keep_sheet(host, family):
    new = {"game": "spardame", "players": NAMES, "rules": {"rounds": 1}}
    path = "/sheets/" + (await host.get("POST", "/api/sheets", new))["sheet"]
    await host.get("PUT", f"/api/families/{family}{path}")
    viewer = host.watch(f"/api{path}/live")
    assert (await host.next_from(viewer))["totals"] == [0, 0, 0]
    edit = {"id": "a", "type": "add", "after": None, "result": [130, 70, 40]}
    await host.get("POST", f"/api{path}/edits", edit)
    assert "Bjørn" in await host.get("GET", f"/api{path}/export.csv")
    return (await host.next_from(viewer))["totals"]


async def evening(seed):
    host = Host(seed)
    async with host.app.running():
        family = (await host.get("POST", "/api/families", {"name": "Hytta"}))["key"]
        played = [await play(host, family, game) for game in ("svarteper", "spardame")]
        host.clock.advance(60)
        played.append(await keep_sheet(host, family))
        results = (await host.get("GET", f"/api/families/{family}/export"))["results"]
        pages = [await host.get("GET", path) for path in ("/", f"/family/{family}")]
    counted = [[seat["total"] for seat in result["seats"]] for result in reversed(results)]
    return {"family": family, "played": played, "counted": counted, "shown": "Åse" in pages[1]}


if __name__ == "__main__":
    print(json.dumps(asyncio.run(evening(1))))
