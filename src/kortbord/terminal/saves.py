"""Where matches played in the terminal are kept."""

from __future__ import annotations

import time
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from kortbord.record import RecordError, load


def _folder() -> Path:
    return user_data_path("kortbord", appauthor=False) / "matches"


def new_path(game: str) -> Path:
    """A new, empty file in the user's data folder."""
    _folder().mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = _folder() / f"{game}-{time.strftime('%Y-%m-%d')}-{number}.json"
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return path


def latest_unfinished(game: str | None) -> Path | None:
    paths = _folder().glob(f"{game or '*'}-*.json")
    for path in sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True):
        try:
            if not load(path).match.is_over:
                return path
        except (RecordError, OSError):
            continue
    return None
