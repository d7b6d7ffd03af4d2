"""Windows' event loop, run on any system with a stand-in for the part that calls Windows."""

import asyncio
import socket
import sys
import time
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest
import uvicorn

from kortbord.server import running, windows
from kortbord.server.settings import Settings


class Proactor(Mock):
    """The first phone hangs up while it connects, and the second gets through."""

    def set_loop(self, loop):
        self.loop = loop
        self.callers = [OSError(22, "The network name is no longer available"), (Mock(), "phone")]

    def accept(self, _listener):
        accepted = self.loop.create_future()
        if self.callers:
            caller = self.callers.pop(0)
            (accepted.set_exception if isinstance(caller, OSError) else accepted.set_result)(caller)
        return accepted

    def select(self, timeout):
        time.sleep(min(timeout or 0, 0.01))
        return []

    def _get_child_mock(self, **options):
        return Mock(**options)


@pytest.fixture(autouse=True)
def on_windows(monkeypatch):
    monkeypatch.setattr(asyncio, "IocpProactor", Proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)


def serves_the_second_phone(make_loop):
    async def listen(listener):
        protocol = Mock()
        server = await asyncio.get_running_loop().create_server(protocol, sock=listener)
        while not protocol.called and listener.fileno() != -1:
            await asyncio.sleep(0.01)
        server.close()
        return protocol.called

    with socket.create_server(("127.0.0.1", 0)) as listener:
        runner = asyncio.Runner(loop_factory=make_loop)
        with runner:
            return runner.run(asyncio.wait_for(listen(listener), 30))


def test_the_server_goes_on_listening_after_a_failed_accept():
    assert serves_the_second_phone(windows.new_loop)


def test_windows_is_given_that_loop(monkeypatch):
    server = Mock()
    monkeypatch.setattr(uvicorn, "Server", server)
    monkeypatch.setattr(running, "_shorten_pauses", Mock())
    monkeypatch.setattr(running, "sys", Mock(wraps=sys, platform="win32"))
    running.run(Mock(), Settings(), Mock())
    [config] = server.call_args.args
    assert config.get_loop_factory() is windows.new_loop
