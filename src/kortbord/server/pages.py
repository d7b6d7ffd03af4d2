"""Pages from templates, in the visitor's language."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import HTTPConnection

from kortbord import i18n
from kortbord.server.assets import WEB, current_assets
from kortbord.server.sprites import back_image, sprites

_BASE_AREAS = ("common", "cards", "display", "refusal")
_YEAR = 365 * 24 * 3600

templates = Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(sprites=sprites, back_image=back_image)
templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def language_of(request: HTTPConnection) -> str:
    """`?lang=`, else the cookie `lang`, else the browser's preference."""
    for chosen in (request.query_params.get("lang"), request.cookies.get("lang")):
        if chosen in i18n.LANGUAGES:
            return chosen
    return i18n.choose_language(request.headers.get("accept-language", ""))


def render(
    request: Request, template: str, /, *, areas: Iterable[str] = (), **context: object
) -> HTMLResponse:
    """A page. `areas` names the texts that its scripts need, beyond those every page has.

    A template gets a text from `t(key)`, and a static file's address from `static(name)`.
    """
    language = language_of(request)
    texts: dict[str, i18n.Text] = {}
    for area in (*_BASE_AREAS, *areas):
        texts |= i18n.area_texts(language, area)
    page = templates.get_template(template).render(
        request=request,
        lang=language,
        t=partial(i18n.text, language),
        texts=texts,
        static=current_assets().address,
        **context,
    )
    response = HTMLResponse(page, headers={"Vary": "Accept-Language, Cookie"})
    if request.query_params.get("lang") == language:
        response.set_cookie("lang", language, max_age=_YEAR, samesite="lax")
    return response
