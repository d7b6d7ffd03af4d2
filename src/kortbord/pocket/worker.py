"""Where `web/pocket/worker/main.js` comes in. Only this module needs Pyodide."""

from __future__ import annotations

import gc
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from random import SystemRandom
from typing import Any

from jinja2 import ModuleLoader
from pyodide.ffi import JsException, create_proxy, to_js

from kortbord.app.clock import SystemClock
from kortbord.app.settings import AppSettings
from kortbord.app.store.errors import StorageError
from kortbord.pocket.host import Pocket
from kortbord.pocket.site import pocket_site, reword

# The build compiles the templates, which would take longer here than all the rest of a page.
_TEMPLATES = Path(__file__).with_name("templates")


class Worker:
    """The `Browser`, on the script's functions. Rows cross as JSON, which is the quickest way."""

    def __init__(self, script: Any) -> None:
        self._script = script

    def post(self, message: Mapping[str, object]) -> None:
        self._script.post(to_js(message))

    async def fetch_packs(self, name: str) -> None:
        await self._script.fetchPacks(name)

    async def read(self, prefix: str) -> Mapping[str, str]:
        try:
            rows: dict[str, str] = json.loads(await self._script.read(prefix))
        except JsException as error:
            raise StorageError(str(error)) from None
        return rows

    async def write(self, changes: Mapping[str, str | None]) -> None:
        try:
            await self._script.write(json.dumps(changes))
        except JsException as error:
            raise StorageError(str(error)) from None


async def start(script: Any, settings: str) -> Callable[[Any], None]:
    """Start the application. The result takes each message from the shell."""
    reword()
    site = pocket_site(ModuleLoader(_TEMPLATES))
    given = AppSettings.model_validate_json(settings)
    pocket = Pocket(Worker(script), site, SystemClock(), SystemRandom(), given)
    await pocket.start()
    gc.freeze()
    gc.enable()
    hear: Callable[[Any], None] = create_proxy(lambda message: pocket.hear(message.to_py()))
    return hear
