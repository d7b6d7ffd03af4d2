"""The pocket's pages. Each is shown in a frame at the root of the site, wherever that is."""

from __future__ import annotations

from pathlib import Path

from kortbord import i18n
from kortbord.pages.site import Site

_INSTEAD = "pocket.instead."


def pocket_site(compiled: Path | None = None) -> Site:
    return Site(
        link=lambda path: f"./#{path}",
        static_root=lambda: "static/",
        links=False,
        compiled=compiled,
    )


def reword() -> None:
    """From now on, `pocket.instead.KEY` stands in for each text KEY that speaks of a server."""
    for language in i18n.LANGUAGES:
        for name, words in i18n.area_texts(language, "pocket").items():
            if name.startswith(_INSTEAD):
                key = name.removeprefix(_INSTEAD)
                i18n.area_texts(language, key.partition(".")[0])[key] = words
