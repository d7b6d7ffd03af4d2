"""The pages of one host, from templates."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import BaseLoader, Environment, FileSystemLoader, StrictUndefined

from kortbord import i18n
from kortbord.pages.sprites import back_image, sprites

WEB = Path(__file__).parent.with_name("web")
_BASE_AREAS = ("common", "cards", "display", "refusal")


class Site:
    """`link` turns a page's path into its address, and `static_root` gives that of `web`.

    `links` says whether another device can open a link or a code from this host.
    """

    def __init__(
        self,
        *,
        link: Callable[[str], str],
        static_root: Callable[[], str],
        links: bool,
        loader: BaseLoader | None = None,
    ) -> None:
        self.link = link
        self.links = links
        self._static_root = static_root
        self.templates = Environment(
            loader=loader or FileSystemLoader(WEB / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.templates.globals.update(
            link=link, links=links, sprites=sprites, back_image=back_image
        )
        compact = {"ensure_ascii": False, "separators": (",", ":")}
        self.templates.policies["json.dumps_kwargs"] = compact

    def render(
        self,
        template: str,
        language: str,
        query: Sequence[tuple[str, str]],
        areas: Iterable[str],
        data: Mapping[str, object],
    ) -> str:
        """A page. `areas` names the texts that its scripts need, beyond those every page has.

        A template gets a text from `t(key)`, a static file's address from `static(name)`, and the
        page's own query, with any changes, from `query_with(name=value)`.
        """
        texts: dict[str, i18n.Text] = {}
        for area in (*_BASE_AREAS, *areas):
            texts |= i18n.area_texts(language, area)
        root = self._static_root()
        return self.templates.get_template(template).render(
            lang=language,
            t=partial(i18n.text, language),
            texts=texts,
            static=lambda name: root + name,
            query_with=partial(_query_with, query),
            **data,
        )


def _query_with(query: Sequence[tuple[str, str]], /, **changes: str) -> str:
    return urlencode([*(pair for pair in query if pair[0] not in changes), *changes.items()])
