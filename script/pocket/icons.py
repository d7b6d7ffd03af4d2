"""The web manifest, and its icons, which are drawn from the one in `web/art`."""

import json

import resvg_py

from kortbord import i18n
from script.pocket.packs import PACKAGE

FELT = "#1f5140"
# A phone cuts a full icon to its own shape, and promises to keep only the middle.
_FULL = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 82 82">
<rect x="-9" y="-9" width="82" height="82" fill="{felt}"/>
<svg width="64" height="64">{icon}</svg></svg>"""
_LISTED = (("round", 192, "any"), ("round", 512, "any"), ("full", 512, "maskable"))
_APPLE = ("full", 180)


def app_files() -> dict[str, bytes]:
    icon = (PACKAGE / "web" / "art" / "icon.svg").read_text(encoding="utf-8")
    drawings = {"round": icon, "full": _FULL.format(felt=FELT, icon=icon)}
    files = {
        f"icons/{shape}-{size}.png": bytes(
            resvg_py.svg_to_bytes(
                svg_string=drawings[shape], width=size, height=size, skip_system_fonts=True
            )
        )
        for shape, size, *_ in (*_LISTED, _APPLE)
    }
    manifest = {
        "name": "Kortbord",
        "lang": "nb",
        "description": i18n.text("nb", "pocket.description"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [
            {"src": f"icons/{shape}-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
            for shape, size, purpose in _LISTED
        ],
    }
    return files | {"manifest.json": json.dumps(manifest, ensure_ascii=False, indent=2).encode()}
