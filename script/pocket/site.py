"""The whole site: the shell, the pages' files, Pyodide, the packs and the service worker."""

import base64
import hashlib
import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kortbord import i18n
from script.pocket.bundles import WEB, page_scripts, service_worker
from script.pocket.cache import files_in
from script.pocket.icons import FELT, app_files
from script.pocket.libraries import PYODIDE
from script.pocket.licences import licences
from script.pocket.packs import build_packs
from script.pocket.pages import ANY_TABLE, PAGES, built_pages

SERVICE_WORKER = "service-worker.js"
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pack": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_PROGRAM = ("packs/", "pyodide/", "static/pocket/worker/")
_SAFE_AREA = re.compile(rb"env\(safe-area-inset-\w+\)")
_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'"


def site_files(modules: Iterable[str] = (), **settings: float) -> dict[str, bytes]:
    """All but the service worker, by path. Keywords are `AppSettings`, such as `bot_delay=0`.

    `modules` are scripts in `web` that a test will import.
    """
    files = {f"packs/{name}.pack": path.read_bytes() for name, path in build_packs().items()}
    files |= _pyodide()
    static = (
        page_scripts(modules)
        | _styles()
        | {"art/icon.svg": (WEB / "art" / "icon.svg").read_bytes()}
    )
    files |= {f"static/{name}": content for name, content in static.items()}
    others = built_pages() | app_files() | {"licences.txt": licences().encode()}
    return files | shell_for(files, **settings) | others


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Write these files and the service worker that lists them, over any earlier build."""
    program = f"const FILES = {json.dumps(_listed(files))};\n".encode() + service_worker()
    version = f'const VERSION = "{hashlib.sha256(program).hexdigest()[:12]}";\n'.encode()
    for part in {name.partition("/")[0] for name in files if "/" in name}:
        shutil.rmtree(folder / part, ignore_errors=True)
    for name, content in (files | {SERVICE_WORKER: version + program}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def is_ours_or_empty(folder: Path) -> bool:
    """Whether a build may replace what is in the folder. Hidden files, such as .git, are left."""
    if not folder.is_dir():
        return not folder.exists()
    is_empty = all(path.name.startswith(".") for path in folder.iterdir())
    return is_empty or (folder / "packs" / "kortbord.pack").exists()


def _styles() -> dict[str, bytes]:
    """The shell keeps each page clear of a phone's notch, so the page must not do that again."""
    styles = {
        name: path.read_bytes() for name, path in files_in(WEB).items() if name.endswith(".css")
    }
    return {
        name: style if name == "pocket/shell.css" else _SAFE_AREA.sub(b"0px", style)
        for name, style in styles.items()
    }


def _pyodide() -> dict[str, bytes]:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    # Pyodide asks for a list of packages and a standard library. Ours are in the packs.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    zipfile.ZipFile(empty := io.BytesIO(), "w").close()
    files |= {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip": empty.getvalue()}
    return {f"pyodide/{name}": content for name, content in files.items()}


def shell_for(files: dict[str, bytes], **settings: float) -> dict[str, bytes]:
    """The shell and its empty page. The shell knows the worker's files by their hashes."""
    program = _listed({name: files[name] for name in files if name.startswith(_PROGRAM)})
    start = {
        "large": {name: program[name] for name in program if name.endswith((".pack", ".wasm"))},
        "program": _hash(json.dumps(program).encode()),
        "settings": settings,
    }
    built = {
        "texts": {language: i18n.area_texts(language, "pocket") for language in i18n.LANGUAGES},
        "languages": {tag: i18n.choose_language(tag) for tag in ("no", "nn", *i18n.LANGUAGES)},
        "pages": PAGES,
        "anyTable": ANY_TABLE,
        "start": start,
    }
    loader = FileSystemLoader(WEB / "templates" / "pocket")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return {
        name: templates.get_template(source).render(built=built, policy=_POLICY, felt=FELT).encode()
        for name, source in (("index.html", "shell.html"), ("page.html", "page.html"))
    }


def _listed(files: dict[str, bytes]) -> dict[str, object]:
    return {
        name: {"hash": _hash(content), "size": len(content), "type": MEDIA_TYPES[Path(name).suffix]}
        for name, content in sorted(files.items())
    }


def _hash(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
