"""Styles, scripts and art at `/static/VERSION/NAME`, which a browser may keep for good.

An address gives the content that its version was made from, or nothing. So a page never gets
scripts from two versions.
"""

from __future__ import annotations

import mimetypes
import os
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from kortbord.pages.site import WEB
from kortbord.server.assets import current_assets, stamp_of

# Set here, since Windows takes its guesses from a registry that other programs change.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class VersionedFiles(StaticFiles):
    def __init__(self, root: Path = WEB) -> None:
        super().__init__(directory=root)
        self._root = root
        self._assets = current_assets(root)
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        version, _, name = Path(path).as_posix().partition("/")
        if (assets := self._assets).version != version or not self._is_unchanged(name):
            assets = self._assets = current_assets(self._root)
        if assets.version != version or name not in assets.stamps:
            return "", None
        return super().lookup_path(name)

    def _is_unchanged(self, name: str) -> bool:
        path, stamp = self._root / name, self._assets.stamps.get(name)
        return stamp is not None and path.is_file() and stamp_of(path.stat()) == stamp

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
