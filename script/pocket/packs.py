"""The packs: all the Python that the worker runs, as bytecode. `worker/runtime.js` reads them."""

import gzip
import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

from script.pocket import libraries
from script.pocket.cache import ROOT, cached, files_in
from script.pocket.pages import compile_templates

PACKAGE = ROOT / "src" / "kortbord"
_HERE = Path(__file__).parent
COMPILER = [_HERE / "compile.mjs", Path(__file__), libraries.PYODIDE / "package.json"]
_OTHER_HOSTS = ("cli/", "env/", "server/", "storage/", "terminal/", "web/", "__main__.py")
_NO_DOCSTRINGS = 2


def build_packs() -> dict[str, Path]:
    """Each pack's file, by its name."""
    with ThreadPoolExecutor() as threads:
        steps = [threads.submit(step) for step in (_libraries, _application, _kernel)]
    return {path.stem: path for step in steps for path in step.result().glob("*.pack")}


def _libraries() -> Path:
    def make(folder: Path) -> None:
        for pack, names in libraries.PACKS.items():
            for name in names:
                _write_files(folder / pack, libraries.library(name))
        _write_files(folder / "python", libraries.standard_library())
        compile_python([folder / pack for pack in libraries.PACKS], _NO_DOCSTRINGS)
        for pack in libraries.PACKS:
            _pack(folder / pack)

    pins = [metadata.version(name) for names in libraries.PACKS.values() for name in names]
    return cached("libraries", [*COMPILER, Path(libraries.__file__), *pins], make)


def _application() -> Path:
    sources = {
        name: path
        for name, path in files_in(PACKAGE).items()
        if name.startswith("web/art/") or not name.startswith(_OTHER_HOSTS)
        if path.suffix != ".npz"
    }
    templates = files_in(PACKAGE / "web" / "templates")

    def make(folder: Path) -> None:
        contents = ((f"kortbord/{name}", path.read_bytes()) for name, path in sources.items())
        _write_files(folder / "kortbord", contents)
        compile_templates(folder / "kortbord" / "kortbord" / "pocket" / "templates")
        compile_python([folder / "kortbord"], _NO_DOCSTRINGS)
        _pack(folder / "kortbord")

    inputs = [*sources, *sources.values(), *templates, *templates.values()]
    return cached("application", [*COMPILER, metadata.version("jinja2"), *inputs], make)


def _kernel() -> Path:
    sources = files_in(PACKAGE / "bots" / "kernel")

    def make(folder: Path) -> None:
        kernel = folder / "kernel" / "kortbord" / "bots" / "kernel"
        weights = (name for name in sources if name.endswith(".npz"))
        _write_files(kernel, ((name, sources[name].read_bytes()) for name in weights))
        command = [sys.executable, "-m", "script.pocket.kernel", kernel / "kernel.wasm"]
        subprocess.run(command, cwd=ROOT, check=True)
        _pack(folder / "kernel")

    tools = [Path(__file__), _HERE / "kernel.py", *map(metadata.version, ("numba", "ziglang"))]
    return cached("kernel", [*tools, *sources.values()], make)


def compile_python(folders: list[Path], level: int) -> None:
    arguments = [str(part) for folder in folders for part in (folder, level)]
    subprocess.run(["node", _HERE / "compile.mjs", *arguments], check=True)


def _write_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    for name, content in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _pack(folder: Path) -> None:
    """Replace a folder with its pack. Equal files give equal bytes, so an upgrade skips it."""
    contents = {name: path.read_bytes() for name, path in files_in(folder).items()}
    sizes = json.dumps({name: len(content) for name, content in contents.items()})
    whole = b"".join([sizes.encode(), b"\n", *contents.values()])
    folder.with_suffix(".pack").write_bytes(gzip.compress(whole, mtime=0))
    shutil.rmtree(folder)
