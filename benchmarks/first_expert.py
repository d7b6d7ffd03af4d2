"""The `expert` of version 1.0.0, taken from git history and imported beside today's."""

import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

COMMIT = "d0ce60f"
SOURCE = "src/kortbord/bots/"
PACKAGE = "first_bots"
ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build" / COMMIT


def _git(*arguments):
    return subprocess.check_output(["git", "-C", ROOT, *arguments])


@cache
def _package():
    for name in _git("ls-tree", "-r", "--name-only", COMMIT, SOURCE).decode().split():
        path = FOLDER / PACKAGE / name.removeprefix(SOURCE)
        if not path.exists():  # Writing it again would make Numba compile it again.
            content = _git("show", f"{COMMIT}:{name}")
            if path.suffix == ".py":
                content = content.replace(b"kortbord.bots", PACKAGE.encode())
                content = content.replace(b"kortbord_units", b"first_units")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    sys.path.append(str(FOLDER))
    return import_module(PACKAGE)


def make(seed):
    return _package().make("expert", seed)
