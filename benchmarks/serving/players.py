"""Four people at a Spardame table, each on a socket of their own, as cheaply as can be."""

import asyncio
import itertools
import json
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.server.devices import PERSON, next_move

SEATS = 4
ENDLESS = {"limit": 1_000_000_000}


class RefusedError(Exception):
    pass


class Http:
    """One kept-alive connection. A full HTTP client would use more time than the server does."""

    def __init__(self, port):
        self._port = port
        self._streams = None

    async def request(self, method, path, body=None, token=""):
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        content = "" if body is None else json.dumps(body)
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        try:
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        except BaseException:
            self.close()
            raise
        if not head.startswith(b"http/1.1 2"):
            raise RefusedError(answer.decode())
        return json.loads(answer)

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None


class Table:
    def __init__(self, port):
        self.updates = [None] * SEATS
        self._port = port
        self._http = Http(port)
        self._ids = itertools.count()
        self._arrived = asyncio.Event()
        self._arrived_at = 0
        self._sockets = []
        self._readers = []

    async def open(self):
        setup = {"game": "spardame", "rules": ENDLESS, "seats": [PERSON]}
        host = await self._http.request("POST", "/api/tables", setup)
        self._path, self._tokens = f"/api/tables/{host['table']}", [host["token"]]
        code = (await self._http.request("GET", self._path, token=host["token"]))["table"]["code"]
        for _ in range(1, SEATS):
            guest = await self._http.request("POST", f"/api/codes/{code}/join", {"name": "Guest"})
            self._tokens.append(guest["token"])
        for seat, token in enumerate(self._tokens):
            address = f"ws://127.0.0.1:{self._port}{self._path}/live"
            socket = await connect(address, proxy=None, ping_interval=None)
            await socket.send(json.dumps({"type": "watch", "token": token}))
            self.updates[seat] = json.loads(await socket.recv())
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read(seat, socket)))
        await self._command(0, type="start")
        return self

    @property
    def round(self):
        """The number of the round that the next move belongs to."""
        view = self.updates[0]["view"]
        return view["round"] + view["over"]

    async def move(self):
        """Make the next move or deal, and return the time at which the last seat had it."""
        view = self.updates[0]["view"]
        if view["over"]:
            return await self._command(0, type="next_round", round=self.round)
        seat = view["to_act"][0]
        move = next_move(self.updates[seat]["view"])
        return await self._command(seat, type="move", seat=seat, **move)

    async def ping(self):
        """The heartbeat that each browser sends."""
        for socket in self._sockets:
            await socket.send('{"type":"ping"}')

    async def close(self):
        self._http.close()
        await asyncio.gather(*(socket.close() for socket in self._sockets), *self._readers)

    async def _command(self, sender, **command):
        command["id"] = str(next(self._ids))
        async with asyncio.timeout(30):
            path, token = f"{self._path}/commands", self._tokens[sender]
            seq = (await self._http.request("POST", path, command, token))["seq"]
            while any(update["seq"] < seq for update in self.updates):
                self._arrived.clear()
                await self._arrived.wait()
        return self._arrived_at

    async def _read(self, seat, socket):
        with suppress(ConnectionClosed):
            async for text in socket:
                if (message := json.loads(text))["type"] == "update":
                    self.updates[seat] = message
                    self._arrived_at = time.perf_counter()
                    self._arrived.set()
