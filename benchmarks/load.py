"""How one server process copes with many tables. docs/hosting.md has the figures.

Every table has four people on four real sockets, and makes a move at fixed times. A move's delay
runs from the time it was due until the last of the four sockets has its update, so a server that
falls behind cannot hide it by slowing the players down.
"""

import argparse
import asyncio
import gc
import json
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
from websockets.exceptions import WebSocketException

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.serving.players import SEATS, RefusedError, Table
from kortbord.server.running import allow_many_sockets
from tests.servers import Server

MOVE_SECONDS = 2
PING_SECONDS = 15
TARGET_MS = 100
STEP_SECONDS = 4
STEP_FACTOR = 1.25
LATE_ROUND = 50


class BareServer(Server):
    @property
    def command(self):
        script = Path(__file__).parent / "serving" / "bare.py"
        return [sys.executable, str(script), self.database, str(self.port)]


def progress(text):
    print(text, file=sys.stderr, flush=True)


@asynccontextmanager
async def seated(server, count):
    """Tables in play, at different points of their first tricks."""
    gate = asyncio.Semaphore(25)

    async def open_one(index):
        async with gate:
            table = await Table(server.port).open()
            for _ in range(index % 8):
                await table.move()
            return table

    tables = await asyncio.gather(*map(open_one, range(count)))
    try:
        yield tables
    finally:
        await asyncio.gather(*(table.close() for table in tables))


async def hold(server, tables, seconds, interval):
    """Let every table move once each interval, and measure."""
    process, delays, errors, memory = psutil.Process(server.process.pid), [], [], []
    gc.collect()
    began, cpu = time.perf_counter(), sum(process.cpu_times()[:2])

    async def play(index, table):
        due = began + interval * index / len(tables)
        ping_at = began + PING_SECONDS * index / len(tables)
        try:
            while due < began + seconds:
                await asyncio.sleep(due - time.perf_counter())
                delays.append(await table.move() - due)
                if due > ping_at:
                    ping_at += PING_SECONDS
                    await table.ping()
                due += interval
        except (RefusedError, OSError, EOFError, WebSocketException) as error:
            errors.append(error)
            progress(f"error: {error!r}")

    playing = asyncio.gather(*(play(index, table) for index, table in enumerate(tables)))
    while not playing.done():
        await asyncio.wait([playing], timeout=0.5)
        memory.append(process.memory_info().rss)
    await playing
    delays = sorted(delays) or [float(seconds)]
    return {
        "tables": len(tables),
        "moves_per_second": round(len(delays) / max(seconds, time.perf_counter() - began), 1),
        "p50_ms": round(1000 * statistics.median(delays), 1),
        "p99_ms": round(1000 * delays[int(0.99 * len(delays))], 1),
        "errors": len(errors),
        "rss_mb": round(max(memory) / 1e6, 1),
        "cpu_ms_per_move": round(1000 * (sum(process.cpu_times()[:2]) - cpu) / len(delays), 2),
    }


async def breaking_point(server, tables):
    """Move faster and faster until the target is missed twice running at one rate."""
    interval, held = MOVE_SECONDS, None
    while True:
        for _ in range(2):
            step = await hold(server, tables, STEP_SECONDS, interval)
            progress(f"  {step['moves_per_second']} moves a second: p99 {step['p99_ms']} ms")
            if step["p99_ms"] <= TARGET_MS and not step["errors"]:
                break
        else:
            broke = round(len(tables) / interval)
            return {"holds_moves_per_second": held, "breaks_moves_per_second": broke}
        held = round(len(tables) / interval)
        interval /= STEP_FACTOR


async def early_and_late(server):
    """A move's median time in round 1 and in round 50, taken in turns so that noise hits both."""
    async with seated(server, 1) as (early,), seated(server, 1) as (late,):
        while late.round < LATE_ROUND - 1:
            await late.move()
        times = {early: [], late: []}
        while early.round == 0:
            for table, taken in times.items():
                began = time.perf_counter()
                taken.append(await table.move() - began)
    first, last = (round(1000 * statistics.median(taken), 2) for taken in times.values())
    return {"round_1_ms": first, f"round_{LATE_ROUND}_ms": last}


async def measure(server, options):
    progress(f"{type(server).__name__}: seating {options.tables} tables")
    async with seated(server, options.tables) as tables:
        progress(f"playing for {options.seconds} s")
        result = await hold(server, tables, options.seconds, MOVE_SECONDS)
        if options.full:
            result |= await breaking_point(server, tables)
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="how long to hold the load")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--database", help="an empty database; default: a temporary SQLite file")
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--full",
        action="store_true",
        help="also find the breaking point, measure a bare server, and time rounds 1 and 50",
    )
    options = parser.parse_args()
    if options.seconds <= 0 or options.tables <= 0:
        parser.error("--seconds and --tables must be above 0")
    allow_many_sockets()
    # A pause in this process would be counted against the server.
    gc.disable()
    sockets = SEATS * (options.tables + 2)
    limits = {
        "max_sockets": sockets,
        "max_sockets_per_client": sockets,
        "max_tables_per_hour": options.tables + 2,
        "max_requests_per_second": 1_000_000,
    }
    with tempfile.TemporaryDirectory() as folder:
        with Server(options.database or Path(folder, "kortbord.sqlite3"), **limits) as server:
            result = asyncio.run(measure(server, options))
            if options.full:
                result |= asyncio.run(early_and_late(server))
        if options.full:
            with BareServer(Path(folder, "bare.sqlite3")) as server:
                result["bare"] = asyncio.run(measure(server, options))
    lines = (f"{name}: {value}" for name, value in result.items())
    print(json.dumps(result) if options.json else "\n".join(lines))


if __name__ == "__main__":
    main()
