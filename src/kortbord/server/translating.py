"""From an HTTP request to the application's call, and from its reply or an error to a response."""

from __future__ import annotations

from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, cookie_parser

from kortbord import i18n
from kortbord.app.call import HTML, Call, Reply
from kortbord.app.dispatch import refuse
from kortbord.app.errors import EXPECTED, RefusalError
from kortbord.server.clients import client_of

_YEAR = 365 * 24 * 3600
_HTTP_REASONS = {404: "not_found", 405: "wrong_method"}


def call_for(request: HTTPConnection) -> Call:
    headers = dict(request.headers.items())
    scheme, _, token = headers.get("authorization", "").partition(" ")
    query = request.query_params.multi_items() if request.scope["query_string"] else []
    return Call(
        request.app.state.application,
        request.scope["path"],
        query,
        _language_of(query, headers),
        token.strip() or None if scheme.lower() == "bearer" else None,
        client_of(request),
    )


def response_for(call: Call, reply: Reply) -> Response:
    response = Response(reply.body, reply.status, media_type=reply.media_type)
    if reply.location:
        response.headers["Location"] = call.app.site.link(reply.location)
    if reply.retry_after is not None:
        response.headers["Retry-After"] = str(reply.retry_after)
    if reply.filename:
        response.headers["Content-Disposition"] = _attachment(reply.filename)
    if reply.media_type == HTML:
        response.headers["Vary"] = "Accept-Language, Cookie"
        if ("lang", call.language) in call.query:
            response.set_cookie("lang", call.language, max_age=_YEAR, samesite="lax")
    return response


async def refusal_response(request: Request, error: Exception) -> Response:
    """The answer to an error that came before or outside the application."""
    call, headers = call_for(request), None
    if isinstance(error, HTTPException):
        reason, headers = _HTTP_REASONS.get(error.status_code, "unreadable"), error.headers
        error = RefusalError(f"refusal.{reason}", status=error.status_code)
    as_json = call.path.startswith(("/static/", "/healthz"))
    response = response_for(call, refuse(call, error, as_json=as_json))
    response.headers.update(headers or {})
    return response


def handle_errors(api: FastAPI) -> None:
    for kind in (*EXPECTED, HTTPException, Exception):
        api.add_exception_handler(kind, refusal_response)


def _language_of(query: list[tuple[str, str]], headers: dict[str, str]) -> str:
    """`?lang=`, else the cookie `lang`, else the browser's preference."""
    for chosen in (dict(query).get("lang"), cookie_parser(headers.get("cookie", "")).get("lang")):
        if chosen in i18n.LANGUAGES:
            return chosen
    return i18n.choose_language(headers.get("accept-language", ""))


def _attachment(name: str) -> str:
    if quote(name) == name:
        return f'attachment; filename="{name}"'
    plain = f"kortbord.{name.rpartition('.')[2]}"
    return f"attachment; filename={plain}; filename*=UTF-8''{quote(name)}"
