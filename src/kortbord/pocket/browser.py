"""What the pocket needs of its browser. `worker` gives the real one, and tests give their own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Protocol

from kortbord.app.store.memory import Backend


class Browser(Backend, Protocol):
    def post(self, message: Mapping[str, object]) -> None:
        """Tell the shell. `web/pocket/worker/messages.js` lists what can be said."""

    async def fetch_packs(self, name: str) -> None:
        """Make the libraries that were left for later importable: "search" or "spreadsheets"."""
