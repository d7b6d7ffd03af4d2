"""Every refusal, as the API's error JSON or as a page."""

from __future__ import annotations

import logging
import math
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from kortbord import i18n
from kortbord.game import IllegalMoveError
from kortbord.options import RuleError
from kortbord.rulebook.choices import rule_fault
from kortbord.server.pages import language_of, render
from kortbord.storage.errors import DamagedError, FullError, StorageError
from kortbord.table.errors import NotAllowedError, TableError

_log = logging.getLogger(__name__)
_HTTP_REASONS = {404: "not_found", 405: "wrong_method"}


class RefusalError(Exception):
    """A request that is refused. `key` names its text, and `details` fill that text in.

    The reason code is the key without its area, unless it is given.
    """

    def __init__(
        self, key: str, /, *, status: int = 400, reason: str | None = None, **details: Any
    ) -> None:
        super().__init__(key)
        self.key = key
        self.status = status
        self.reason = reason or key.partition(".")[2]
        self.details = details
        self.retry_after: int = details.get("count", 1)
        """For status 429, the seconds until it is worth asking again."""


def too_large(limit: int, status: int = 413) -> RefusalError:
    return RefusalError("refusal.too_large", status=status, kilobytes=limit // 1000)


class Refusal(BaseModel):
    """Why a request was refused: a fixed code, a sentence for people, and the values in it."""

    reason: str
    message: str
    details: dict[str, Any]


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "The request is refused."},
    503: {"model": Refusal, "description": "The database cannot be used now. Try again."},
}


def refusal_response(request: Request, refusal: RefusalError) -> Response:
    """JSON under /api, and a page elsewhere."""
    language = language_of(request)
    message = i18n.text(language, refusal.key, **i18n.spoken(language, refusal.details))
    # Text that a client sent may hold half a surrogate pair, which UTF-8 cannot carry.
    message = message.encode(errors="replace").decode()
    response: Response
    if request.scope["path"].startswith(("/api/", "/static/", "/healthz")):
        response = JSONResponse(
            {"reason": refusal.reason, "message": message, "details": refusal.details}
        )
    else:
        kind = "not_found" if refusal.status == 404 else "other"
        title = i18n.text(language, f"refusal.title.{kind}")
        response = render(request, "error.html", title=title, message=message)
    response.status_code = refusal.status
    if refusal.status == 429:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def as_refusal(error: Exception, language: str = "en") -> RefusalError:
    match error:
        case RefusalError():
            return error
        case IllegalMoveError():
            return _restated(f"illegal.{error.reason}", 409, error.details)
        case TableError():
            status = 403 if isinstance(error, NotAllowedError) else 409
            return _restated(f"refusal.{error.reason}", status, error.details)
        case RuleError():
            option, problem = _printable(error.option), rule_fault(error, language)
            return RefusalError("refusal.bad_rule", status=422, option=option, problem=problem)
        case RequestValidationError():
            return _invalid(error.errors()[0], language)
        case StorageError():
            _warn_once(f"The database cannot be used: {error}", int(time.time() // 60))
            return RefusalError("refusal.storage", status=503)
        case FullError():
            return _full(error, language)
        case DamagedError():
            _warn_once(f"{error}; see `kortbord usage --check`", int(time.time() // 60))
            key = "damaged_or_newer" if error.may_be_newer else f"damaged.{error.kind}"
            return RefusalError(f"storage.{key}", status=500, reason="damaged")
        case HTTPException(__cause__=RefusalError() as cause):
            return cause
        case HTTPException():
            reason = _HTTP_REASONS.get(error.status_code, "unreadable")
            return RefusalError(f"refusal.{reason}", status=error.status_code)
        case ClientDisconnect():
            return RefusalError("refusal.unreadable")
    return RefusalError("refusal.server_error", status=500)


def _invalid(fault: Mapping[str, Any], language: str) -> RefusalError:
    """What a player can type wrong is told in their language, and a program's faults in English."""
    context = fault.get("ctx", {})
    if isinstance(cause := context.get("error"), RuleError):
        return as_refusal(cause, language)
    field = _printable(".".join(map(str, fault["loc"][1:] or fault["loc"])))
    if (field, fault["type"]) == ("record", "string_too_long"):
        return too_large(context["max_length"])
    problem = _printable(fault["msg"])
    if fault["type"] in ("string_too_short", "string_too_long"):
        length = context.get("min_length") or context["max_length"]
        problem = i18n.text(language, f"refusal.{fault['type']}", count=length)
    return RefusalError("refusal.invalid", status=422, field=field, problem=problem)


def _full(error: FullError, language: str) -> RefusalError:
    _warn_once(f"No room for more {error.kind}; see `kortbord usage`", int(time.time() // 60))
    refusal = RefusalError(
        "storage.full_for_now" if error.frees_itself else "storage.full",
        status=429,
        reason="too_many_deals" if error.kind == "deals" else "server_full",
        things=i18n.text(language, f"storage.kind.{error.kind}"),
        count=math.ceil(error.seconds / 60),
    )
    refusal.retry_after = error.seconds
    return refusal


def _restated(key: str, status: int, details: Mapping[str, Any]) -> RefusalError:
    return RefusalError(key, status=status, **details)


@lru_cache(maxsize=8)
def _warn_once(warning: str, _minute: int) -> None:
    _log.warning("%s", warning)


def _printable(value: object) -> str:
    return str(value)[:400].encode(errors="replace").decode()


async def _answer(request: Request, error: Exception) -> Response:
    response = refusal_response(request, as_refusal(error, language_of(request)))
    if isinstance(error, HTTPException) and error.headers:
        response.headers.update(error.headers)
    return response


EXPECTED = (
    RefusalError,
    TableError,
    IllegalMoveError,
    RuleError,
    StorageError,
    FullError,
    DamagedError,
)
"""The errors that are answers to a client, and not faults in the server."""


def handle_errors(app: FastAPI) -> None:
    for kind in (*EXPECTED, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _answer)
