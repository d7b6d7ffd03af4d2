"""The command as a process: on a pseudo-terminal, and through pipes in Windows' code pages."""

import os
import pty
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from kortbord import record
from tests.games.helpers import random_record
from tests.terminal.helpers import BOTS, first_move, saved_deal

COMMAND = [sys.executable, "-m", "kortbord"]
CLEAR = "\x1b[3J"


class Terminal:
    def __init__(self, keyboard, process):
        self.keyboard, self.process = keyboard, process

    def until(self, expected):
        """All that is shown up to the expected text."""
        shown = b""
        while expected.encode() not in shown:
            assert select.select([self.keyboard], [], [], 60)[0], shown
            shown += os.read(self.keyboard, 1)
        return shown.decode()

    def type(self, line, then):
        os.write(self.keyboard, line.encode() + b"\n")
        return self.until(then)

    def interrupt(self):
        """Ctrl-C. Python misses one that comes just as it starts to wait, so it may take two."""
        for _ in range(2):
            self.process.send_signal(signal.SIGINT)
            if select.select([self.keyboard], [], [], 20)[0]:
                return


@contextmanager
def terminal(*arguments, **variables):
    keyboard, device = pty.openpty()
    plain = {"TERM": "xterm-256color", "COLUMNS": "100", "NO_COLOR": "", "PYTHONUTF8": "1"}
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stdin=device,
        stdout=device,
        env=os.environ | plain | variables,
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield Terminal(keyboard, process)
        finally:
            process.kill()
            os.close(keyboard)
            os.close(device)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colours_and_ctrl_c(tmp_path, no_color):
    deal = saved_deal(tmp_path / "deal.json")
    with terminal("play", "--resume", deal, NO_COLOR=no_color) as screen:
        shown = screen.until("to Kari >")
        screen.type("♠Q h2 h10", then="(Enter) > ")
        screen.interrupt()
        screen.until("The match is saved")
        assert screen.process.wait(60) == 0
    assert "♥10" in shown
    assert ("\x1b[" in shown) == (not no_color)
    assert first_move(deal) == "pass SQ H2 HT"


def test_a_hand_is_hidden_before_the_keyboard_is_handed_over(tmp_path):
    people = (record.Player("Åse"), record.Player("Per"), *BOTS[1:])
    with terminal("play", "--resume", saved_deal(tmp_path / "deal.json", people)) as screen:
        assert "♣" not in screen.until("Åse is next")
        assert "♠Q" in screen.type("", then="to Per >")
        screen.type("sq h2 h10", then="hide your cards")
        between = screen.type("", then="Per is next")
        assert CLEAR in between
        assert "♣" not in between
        second = screen.type("", then="to Ola >")
        assert "♣8" in second
        assert "♠Q" not in second


def test_a_replay_steps_forward_and_back(tmp_path):
    record.save(random_record("spardame", rounds=1), tmp_path / "match.json")
    with terminal("replay", tmp_path / "match.json") as screen:
        assert "passed" not in screen.until("[1/15]")
        assert "passed" in screen.type("", then="[2/15]")
        assert "Round 1" in screen.type("b", then="[1/15]")
        screen.type("q", then="\n")
        assert screen.process.wait(60) == 0


@pytest.mark.parametrize(
    ("page", "typed", "shown"),
    [("cp1252", "kløver", "kløver"), ("cp850", "KLØVER", "kløver"), ("cp437", "klover", "klover")],
)
def test_a_pipe_in_a_windows_code_page(tmp_path, page, typed, shown):
    deal = saved_deal(tmp_path / "deal.json")
    result = subprocess.run(
        [*COMMAND, "play", "--resume", deal, "--lang", "nb"],
        input=f"regler\r\n{typed} dame, h2, h10\r\n".encode(page),
        env=os.environ | {"PYTHONIOENCODING": page},
        capture_output=True,
        check=True,
    )
    assert shown in result.stdout.decode(page)
    assert b"?" not in result.stdout
    assert first_move(deal) == "pass CQ H2 HT"
