"""Requests that stop before their end."""

import asyncio
import json
from contextlib import asynccontextmanager

import httpx
import pytest
import uvicorn

from kortbord.server.app import create_app
from kortbord.server.http_protocol import BoundedProtocol
from kortbord.server.settings import Settings
from tests.server.devices import BOT, PERSON, accepted, refusal

UPLOAD = 100_000


@pytest.fixture
def app(tmp_path):
    return create_app(Settings(database=str(tmp_path / "db"), max_upload_bytes=UPLOAD))


def client_at(app, name):
    transport = httpx.ASGITransport(app, client=(name, 1))
    return httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")


@asynccontextmanager
async def stalled(app, names, size=UPLOAD - 1):
    """An upload from each name, which sends so much and then nothing."""
    reached = asyncio.Event()

    async def start_of_body():
        yield b" " * size
        reached.set()
        await asyncio.Event().wait()

    uploads = []
    for name in names:
        reached.clear()
        sending = client_at(app, name).post("/api/families/import", content=start_of_body())
        uploads.append(asyncio.create_task(sending))
        uploads[-1].add_done_callback(lambda _: reached.set())
        await reached.wait()
    yield uploads
    for upload in uploads:
        upload.cancel()
    await asyncio.wait(uploads)


def run(app, steps):
    async def running():
        async with app.router.lifespan_context(app), asyncio.timeout(60):
            await steps()

    asyncio.run(running())


async def upload(app, name):
    return refusal(await client_at(app, name).post("/api/families/import", content=b" " * UPLOAD))


def test_few_stalled_uploads_are_held_and_a_table_still_answers(app):
    async def steps():
        async with stalled(app, map(str, range(160))) as uploads:
            assert [refusal(u.result()) for u in uploads if u.done()] == [(429, "too_often")] * 152
            http, setup = client_at(app, "0"), {"game": "spardame", "seats": [PERSON, BOT, BOT]}
            host = accepted(await http.post("/api/tables", json=setup))
            path, token = f"/api/tables/{host['table']}/commands", f"Bearer {host['token']}"
            command = json.dumps({"id": "a", "type": "start"})
            accepted(await http.post(path, content=command, headers={"Authorization": token}))
        assert await upload(app, "0") == (422, "not_an_archive")

    run(app, steps)


@pytest.mark.parametrize(("size", "held"), [(UPLOAD - 1, 2), (1, 200)])
def test_one_client_leaves_room_for_others(app, size, held):
    async def steps():
        async with stalled(app, ["one"] * (held + 10), size) as uploads:
            assert sum(not upload.done() for upload in uploads) == held
            assert await upload(app, "another") == (422, "not_an_archive")

    run(app, steps)


def test_a_stalled_upload_is_given_up_and_its_room_is_free_again(app, monkeypatch):
    async def steps():
        with monkeypatch.context() as hurried:
            hurried.setattr("kortbord.server.bodies._SECONDS", 0.01)
            async with stalled(app, ["one"] * 2) as uploads:
                assert [refusal(await upload) for upload in uploads] == [(408, "too_slow")] * 2
        assert await upload(app, "one") == (422, "not_an_archive")

    run(app, steps)


@pytest.mark.parametrize(
    ("sent", "is_answered"),
    [
        (b"", False),
        (b"GET / HTTP/1.1\r\nCookie: a", False),
        (b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\na", False),
        (b"POST / HTTP/1.1\r\nContent-Length: 1\r\n\r\na", True),
    ],
    ids=["silence", "headers", "body", "whole"],
)
def test_a_connection_is_closed_when_its_request_never_ends(sent, is_answered):
    async def slow_app(_scope, _receive, send):
        await asyncio.sleep(0.6)
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    async def answer():
        config = uvicorn.Config(slow_app, timeout_keep_alive=0.3, log_config=None)
        state = uvicorn.server.ServerState()
        listening = asyncio.get_running_loop().create_server(
            lambda: BoundedProtocol(config, state, {}), "127.0.0.1", 0
        )
        config.load()
        async with await listening as server, asyncio.timeout(30):
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            writer.write(sent)
            received = await reader.read()
            writer.close()
            return received

    assert asyncio.run(answer()).startswith(b"HTTP/1.1 204") == is_answered
