"""A table's WebSocket: updates down, and passing signals both ways."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from fastapi import APIRouter, WebSocket
from pydantic import Field, TypeAdapter, ValidationError

from kortbord.bounds import Text
from kortbord.server.errors import RefusalError
from kortbord.server.limits import limiter
from kortbord.server.sockets import Socket, guarded_socket
from kortbord.server.tables.room import Room
from kortbord.server.tables.rooms import rooms
from kortbord.server.tables.tokens import digest
from kortbord.server.tables.updates import Viewer
from kortbord.table.commands import Count, Message
from kortbord.table.signals import Reaction, Signal

router = APIRouter()

_GREETING_SECONDS = 10


class Watch(Message):
    type: Literal["watch"]
    token: Text
    seat: Count | None = None
    since: Count | None = None


_MESSAGE: TypeAdapter[Watch | Signal] = TypeAdapter(
    Watch | Annotated[Signal, Field(discriminator="kind")]
)


@router.websocket("/api/tables/{table_id}/live")
async def live(websocket: WebSocket, table_id: str) -> None:
    room, device = None, ""
    async with guarded_socket(websocket) as socket:
        socket.expire_in(_GREETING_SECONDS)
        try:
            async for received in socket:
                message = _read(received)
                if isinstance(message, Watch):
                    socket.expire_in(None)
                    room, device = await rooms(websocket).get(table_id), digest(message.token)
                    await _watch(room, socket, device, message)
                elif room and _may_signal(websocket, room, device, message):
                    room.signal(message)
        finally:
            if room:
                room.unwatch(socket)


def _read(received: dict[str, Any]) -> Watch | Signal:
    try:
        return _MESSAGE.validate_python(received)
    except ValidationError:
        raise RefusalError("refusal.unreadable") from None


async def _watch(room: Room, socket: Socket, device: str, watch: Watch) -> None:
    company = (await room.admitted(device)).company
    if "seat" not in watch.model_fields_set:
        viewer = Viewer(device, automatic=True)
    else:
        # A seat may have moved while the device was away. It is still welcome, as a spectator.
        is_own = watch.seat in company.seats_of(device)
        viewer = Viewer.at(company, device, watch.seat if is_own else None)
    room.watch(socket, viewer, watch.since)


def _may_signal(websocket: WebSocket, room: Room, device: str, signal: Signal) -> bool:
    if signal.seat not in room.table.company.seats_of(device):
        return False
    if isinstance(signal, Reaction):
        return limiter(websocket, "reactions", 5, 10).allow(device)
    return limiter(websocket, "signals", 60, 3).allow(device)
