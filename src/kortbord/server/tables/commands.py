"""The route that every move takes."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from random import SystemRandom
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from kortbord.server.tables.rooms import rooms
from kortbord.server.tables.tokens import Device, device_of, digest
from kortbord.table.commands import Command
from kortbord.table.decide import decide

_COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
_RNG = SystemRandom()


class Done(BaseModel):
    seq: int


class _DirectRoute(APIRoute):
    """Described by FastAPI, but read here: its dependency solver costs more than the move does."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            device = await device_of(request)
            try:
                command = _COMMAND.validate_json(await request.body())
            except ValidationError as error:
                faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
                raise RequestValidationError(faults) from None
            return await give_command(request, request.path_params["table_id"], device, command)

        return handle


router = APIRouter(tags=["tables"], route_class=_DirectRoute)


@router.post("/api/tables/{table_id}/commands", response_model=Done)
async def give_command(
    request: Request,
    table_id: str,
    device: Device,
    command: Annotated[Command, Body(discriminator="type")],
) -> Response:
    """Carry out a command. It is stored before it is answered, and a repeat acts only once."""
    room = await rooms(request).get(table_id)
    room.heard_from(device)
    seq = await room.ledger.submit(
        lambda draft: decide(draft, device, command, room.presence.away, _RNG),
        digest(f"{device} {command.id}"),
    )
    return Response(b'{"seq":%d}' % seq, media_type="application/json")
