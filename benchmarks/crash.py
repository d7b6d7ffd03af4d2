"""Kills the server with SIGKILL again and again while tables play, and counts what is lost.

Each table has two people and two bots. A command that got no answer is sent again, as a browser
does. Afterwards every acknowledged move must stand in the log at the number it was given (`lost`),
no other move by a person may be there (`doubled`), and every table must move again (`stalled`).
"""

import argparse
import asyncio
import json
import random
import secrets
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.serving.players import Http
from kortbord.storage import tables as store
from kortbord.storage.database import Database
from tests.server.devices import BOT, PERSON, next_move
from tests.servers import Server

PEOPLE = (0, 2)
MOVES_AFTERWARDS = 4
PATIENCE_SECONDS = 30


class Table:
    def __init__(self, port):
        self.acknowledged = set()
        self._http = Http(port)

    async def open(self, game):
        setup = {"game": game, "seats": [PERSON, BOT, PERSON, BOT], "start": True}
        opened = await self._http.request("POST", "/api/tables", setup)
        self.id, self._token = opened["table"], opened["token"]
        return self

    async def play(self, killing):
        """Play while the killing lasts, and a few moves more."""
        while not killing.done():
            await self._step()
        enough = len(self.acknowledged) + MOVES_AFTERWARDS
        while len(self.acknowledged) < enough:
            await self._step()
        self._http.close()

    def stored_moves(self, database):
        entries = database.run_blocking(partial(store.read, table_id=self.id)).entries
        facts = ((seq, fact) for seq, entry in enumerate(entries, 1) for fact in json.loads(entry))
        return {(seq, *fact[1:]) for seq, fact in facts if fact[0] == "move" and fact[1] in PEOPLE}

    async def _step(self):
        update = await self._request("GET", f"?seat={PEOPLE[0]}")
        table, view = update["table"], update["view"]
        if table["status"] == "over":
            await self._command(type="rematch", match=table["match"])
        elif view["over"]:
            await self._command(type="next_round", round=view["round"] + 1)
        elif seats := set(view["to_act"]).intersection(PEOPLE):
            seat = min(seats)
            move = next_move((await self._request("GET", f"?seat={seat}"))["view"])
            seq = await self._command(type="move", seat=seat, **move)
            self.acknowledged.add((seq, seat, move["move"]))
        else:
            await asyncio.sleep(0.01)

    async def _command(self, **command):
        return (await self._request("POST", "/commands", command | {"id": secrets.token_hex()}))[
            "seq"
        ]

    async def _request(self, method, path, body=None):
        while True:
            try:
                return await self._http.request(
                    method, f"/api/tables/{self.id}{path}", body, self._token
                )
            except (OSError, EOFError):
                await asyncio.sleep(0.05)


async def kill_repeatedly(server, seconds):
    kills, end = 0, time.monotonic() + seconds
    while not kills or time.monotonic() < end:
        await asyncio.sleep(random.uniform(0.1, 1))
        server.kill()
        kills += 1
        print(f"kill {kills}", file=sys.stderr, flush=True)
        await asyncio.to_thread(server.start)
    return kills


async def measure(server, options):
    games = ("spardame", "svarteper")
    tables = [await Table(server.port).open(games[index % 2]) for index in range(options.tables)]
    killing = asyncio.create_task(kill_repeatedly(server, options.seconds))
    playing = [asyncio.create_task(table.play(killing)) for table in tables]
    kills = await killing
    ended, unfinished = await asyncio.wait(playing, timeout=PATIENCE_SECONDS)
    failures = [task.exception() for task in ended if task.exception()]
    for failure in failures:
        print(f"error: {failure!r}", file=sys.stderr)
    server.kill()
    with Database(server.database) as database:
        moves = [(table.acknowledged, table.stored_moves(database)) for table in tables]
    return {
        "tables": len(tables),
        "kills": kills,
        "acknowledged": sum(len(acknowledged) for acknowledged, _ in moves),
        "lost": sum(len(acknowledged - stored) for acknowledged, stored in moves),
        "doubled": sum(len(stored - acknowledged) for acknowledged, stored in moves),
        "stalled": len(unfinished) + len(failures),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="how long to go on killing")
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--database", help="an empty database; default: a temporary SQLite file")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.seconds <= 0 or options.tables <= 0:
        parser.error("--seconds and --tables must be above 0")
    limits = {"max_tables_per_hour": options.tables, "max_requests_per_second": 1_000_000}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(options.database or Path(folder, "kortbord.sqlite3"), **limits) as server,
    ):
        result = asyncio.run(measure(server, options))
    lines = (f"{name}: {value}" for name, value in result.items())
    print(json.dumps(result) if options.json else "\n".join(lines))
    return int(any(result[fault] for fault in ("lost", "doubled", "stalled")))


if __name__ == "__main__":
    sys.exit(main())
