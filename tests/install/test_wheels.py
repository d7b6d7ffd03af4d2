"""The pinned install needs no compiler on other systems, as far as uv's resolver can tell."""

import os
import subprocess
from pathlib import Path

import pytest
from uv import find_uv_bin

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# The Pythons that Numba, and so the full expert, has wheels for.
WITH_NUMBA = {
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-pc-windows-msvc": ["3.12", "3.13", "3.14"],
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": ["3.11", "3.12", "3.13"],
    "x86_64-manylinux_2_39": PYTHONS,
    "aarch64-manylinux_2_39": PYTHONS,
}
EVERY = [(system, python) for system in WITH_NUMBA for python in PYTHONS]
# The resolver may download each system's wheels, so a plain run takes those with pins of their own.
SOME = [
    ("x86_64-pc-windows-msvc", "3.15"),
    ("aarch64-apple-darwin", "3.15"),
    ("x86_64-apple-darwin", "3.13"),
]


@pytest.mark.parametrize(("system", "python"), EVERY if os.environ.get("ALL_SYSTEMS") else SOME)
def test_everything_comes_as_a_wheel(system, python):
    resolve = ["pip", "compile", "pyproject.toml", "-c", "constraints.txt", "--only-binary=:all:"]
    done = subprocess.run(
        [find_uv_bin(), *resolve, "--python-platform", system, "--python-version", python],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert ("\nnumba==" in done.stdout) == (python in WITH_NUMBA[system])
