"""Output that is sent to a file or a pipe on Windows is in a code page, which lacks letters."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("page", "line", "status", "words"),
    [
        ("cp437", "rules spardame --full --lang nb", 0, "klover to"),
        ("cp850", "rules svarteper --full --lang en", 0, "2-6"),
        ("cp437", "simulate --help", 0, "--bots"),
        ("cp1252", "score - --lang nb", 0, "Søren og ?"),
        ("cp850", "rules spardame --players 2 --lang en", 1, 'not "2"'),
    ],
)
def test_a_letter_that_the_code_page_lacks_becomes_the_nearest(page, line, status, words):
    ended = subprocess.run(
        [sys.executable, "-m", "kortbord", *line.split()],
        input="Åse;Søren;🦊\n1;0;0\n".encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": page},
    )
    assert ended.returncode == status, ended.stderr
    assert words in (ended.stderr if status else ended.stdout).decode(page)
