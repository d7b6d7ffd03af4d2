"""The styles, scripts and art on disk, and one version that changes when any of them does."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kortbord.pages.site import WEB

_FOLDERS = ("art", "scripts", "styles")

Stamp = tuple[int, int]
"""When a file was last written, and its size."""


@dataclass(frozen=True)
class Assets:
    """The version, and the stamp that each file had when the version was made from its content."""

    version: str
    stamps: dict[str, Stamp]

    def address(self, name: str) -> str:
        """The version is a folder in the address, so that a script's relative imports keep it."""
        return f"/static/{self.version}/{name}"


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_size


def current_assets(root: Path = WEB) -> Assets:
    """The files as they are now, since an upgrade or an editor may replace them under a server."""
    paths = (
        os.path.join(parent, name)  # noqa: PTH118 - four times as fast, and this runs for each page
        for folder in _FOLDERS
        for parent, _, names in os.walk(root / folder)
        for name in names
    )
    return _hashed(root, tuple((path, stamp_of(os.stat(path))) for path in paths))  # noqa: PTH116


@lru_cache(maxsize=1)
def _hashed(root: Path, files: tuple[tuple[str, Stamp], ...]) -> Assets:
    stamps = {Path(path).relative_to(root).as_posix(): stamp for path, stamp in files}
    digest = hashlib.blake2b(digest_size=6)
    for name in sorted(stamps):
        digest.update(name.encode() + hashlib.blake2b((root / name).read_bytes()).digest())
    return Assets(digest.hexdigest(), stamps)
