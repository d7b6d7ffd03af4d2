"""Loading the search, and what happens when that fails."""

import subprocess
import sys
import threading
import time

import pytest

from kortbord import bots
from kortbord.bots import expert, search


@pytest.fixture(autouse=True)
def _not_loaded(monkeypatch):
    monkeypatch.setattr(expert, "_loader", expert._Loader())


def warm_and_wait():
    bots.warm()
    for thread in threading.enumerate():
        if thread.name == "kortbord-warm":
            thread.join()
    return bots.warm()


def test_warms_in_the_background():
    assert warm_and_wait()


def test_warms_at_once_where_there_are_no_threads(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert bots.warm()


def test_a_failure_is_told_once_and_tried_again_later(monkeypatch, caplog):
    def fail(*arguments):
        raise OSError("too many open files")

    with monkeypatch.context() as broken:
        broken.setattr(search, "choose", fail)
        assert not warm_and_wait()
    assert not warm_and_wait()
    (line,) = caplog.messages
    assert "plays as normal" in line
    assert "too many open files" in line

    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert warm_and_wait()


@pytest.mark.parametrize("error", ["ImportError", "OSError"])
def test_plays_without_numba_and_says_so(error):
    code = f"""
import sys
class Broken:
    def find_spec(name, *rest):
        if name in ("llvmlite", "numba"):
            raise {error}("no library here\\nand much more")
sys.meta_path.insert(0, Broken)
from random import Random
from kortbord import bots, spardame
rules = spardame.Rules(players=5, slam="others", diamond_jack=True)
round_ = spardame.deal(rules, Random(1))
while not round_.is_over:
    seat = min(round_.to_act)
    bot = bots.make("normal" if seat else "expert", 1)
    round_ = round_.apply(seat, bot.choose(round_.view(seat)))
print(len(round_.tricks))
"""
    command = [sys.executable, "-W", "error", "-c", code]
    done = subprocess.run(command, text=True, capture_output=True, check=True)
    assert done.stdout.strip() == "10"
    assert done.stderr.splitlines() == [
        "Numba could not be loaded, so the expert searches less and plays worse: no library here"
    ]
