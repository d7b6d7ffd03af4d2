"""The licences of all that the site hands to a browser, as one text."""

import json
import sys
import sysconfig
from pathlib import Path

from script.pocket import libraries
from script.pocket.cache import ROOT

_PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{version}
Its program files are unchanged here. Its Python modules are compiled to bytecode.

It contains Python, whose licence follows, and is built with Emscripten and its C library, musl,
which are under the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""
_PYTHON = """\
The standard library is compiled to bytecode here, without its docstrings and unused modules.
The licences of the libraries that Python includes: https://docs.python.org/3/license.html

"""


def licences() -> str:
    pyodide = json.loads((libraries.PYODIDE / "package.json").read_bytes())["version"]
    python = json.loads((libraries.PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    parts = {
        "Kortbord": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        f"Pyodide {pyodide}": _PYODIDE.format(version=pyodide),
        f"Python {python}": _PYTHON + _python_licence(),
    }
    for name in sorted(name for names in libraries.PACKS.values() for name in names):
        found = libraries.distribution(name)
        files = (file for file in found.files or () if file.parts[0].endswith(".dist-info"))
        texts = [file.read_text() for file in files if _is_licence(file.as_posix())]
        if not texts:
            raise SystemExit(f"kortbord: {name} has no licence file, so it cannot be handed on")
        parts[f"{name} {found.version}"] = "\n\n".join(texts)
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in parts.items())


def _is_licence(path: str) -> bool:
    return any(word in path.lower() for word in ("license", "licence", "copying"))


def _python_licence() -> str:
    """From the Python that runs the build, since Pyodide comes without it."""
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Path(folder, "LICENSE.txt").read_text(encoding="utf-8")
