"""Reading the record that a request carries."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import Request
from pydantic import Field

from kortbord.match import PlayedRound
from kortbord.record import MAX_BYTES, Record, RecordError, loads
from kortbord.server.errors import RefusalError
from kortbord.server.limits import client_of, limiter
from kortbord.server.pages import language_of
from kortbord.table.commands import Message

Index = Annotated[int, Field(ge=0, le=MAX_BYTES)]

_READS_PER_MINUTE = 240
_BYTES_PER_READ = 50_000


class OneRound(Message):
    record: str = Field(description="The text of a record.")
    round: Index = Field(description="A finished round, counted from 0.")


class OneSeat(OneRound):
    seat: Index


def spend_read(request: Request, size: int = 0) -> None:
    """Count a record against the client's limit. A long one counts as several."""
    reads, client = limiter(request, "records", _READS_PER_MINUTE, 60), client_of(request)
    reads.spend(client)
    for _ in range(min(size, MAX_BYTES) // _BYTES_PER_READ):
        reads.allow(client)


async def read_record(request: Request, source: str | bytes) -> Record:
    spend_read(request, len(source))
    try:
        return await asyncio.to_thread(loads, source)
    except RecordError as error:
        raise RefusalError(
            "review.unreadable",
            status=413 if error.reason == "too_large" else 422,
            reason=error.reason,
            problem=error.message(language_of(request)),
        ) from None


async def read_round(request: Request, asked: OneRound) -> tuple[Record, PlayedRound]:
    record = await read_record(request, asked.record)
    if asked.round >= len(record.match.finished):
        raise RefusalError("review.not_finished", status=409, number=asked.round + 1)
    if isinstance(asked, OneSeat) and asked.seat >= len(record.players):
        raise RefusalError("illegal.no_such_seat", status=409)
    return record, record.match.finished[asked.round]
