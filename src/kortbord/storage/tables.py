"""Reading and writing card tables. Each function runs inside `Database.run`."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, delete, insert, or_, select, update

from kortbord.storage import family_results, space, uptime
from kortbord.storage.errors import DamagedError, decoding
from kortbord.storage.schema.tables import entries, tables, watchers
from kortbord.table import log
from kortbord.table.draft import Draft
from kortbord.table.state import Table
from kortbord.table.views import Views

_ADD_ENTRY = insert(entries)
_ADVANCE = (
    update(tables)
    .where(tables.c.id == bindparam("table"), tables.c.seq == bindparam("expected"))
    .values(idle_since=uptime.NOW)
)


class Stored(NamedTuple):
    entries: list[str]
    bot_due_at: float | None


class Listed(NamedTuple):
    id: str
    code: str
    updated_at: float


def create(
    connection: Connection, draft: Draft, now: float, bot_due_at: float | None, most: int
) -> None:
    """Store a new table, as one of at most `most`. A taken code raises `IntegrityError`."""
    space.make_room(connection, "tables", most)
    table = draft.table
    names = {"id": table.id, "code": table.code}
    row = names | _summary(draft, now, bot_due_at)
    connection.execute(insert(tables).values(idle_since=uptime.NOW), row)
    _add_entry(connection, draft, None)


def append(
    connection: Connection, draft: Draft, command: str | None, now: float, bot_due_at: float | None
) -> bool:
    """Store the next entry, unless another has got there first.

    A command that is already in the log raises `IntegrityError`.
    """
    place = {"table": draft.table.id, "expected": draft.before.seq}
    if not connection.execute(_ADVANCE, place | _summary(draft, now, bot_due_at)).rowcount:
        return False
    _add_entry(connection, draft, command)
    if draft.ends_match:
        family_results.table_finished(connection, draft.table)
    return True


def read(connection: Connection, table_id: str, after: int = 0) -> Stored | None:
    """The entries numbered above `after`, or None if there is no such table."""
    row = connection.execute(
        select(tables.c.seq, tables.c.bot_due_at).where(tables.c.id == table_id)
    ).first()
    if row is None:
        return None
    if row.seq <= after:
        return Stored([], row.bot_due_at)
    wanted = and_(entries.c.table_id == table_id, entries.c.seq.between(after + 1, row.seq))
    query = select(entries.c.body).where(wanted).order_by(entries.c.seq)
    bodies = list(connection.scalars(query))
    if len(bodies) == row.seq - after:
        return Stored(bodies, row.bot_due_at)
    if connection.scalar(select(tables.c.id).where(tables.c.id == table_id)) is None:
        return None  # Another process deleted it between the two reads.
    raise DamagedError("tables", table_id, "an entry is missing")


def drafts_of(
    table_id: str, bodies: list[str], last: int, start: Table | None = None
) -> list[Draft]:
    """The `last` entries with their events, or a `DamagedError`. It needs no transaction.

    `bodies` is the whole log, or what follows `start`.
    """
    with decoding("tables", table_id):
        table, drafts = start or log.replay(bodies[:-last]), []
        for body in bodies[-last:]:
            drafts.append(Draft.read(table, body))
            table = drafts[-1].table
            if not drafts[-1].facts:
                raise ValueError("an entry is empty")
        if start is None and Views(table).summary["id"] != table_id:
            raise ValueError("the log is another table's")
        return drafts


def table_of(table_id: str, bodies: list[str]) -> Table:
    """What a whole log adds up to, or a `DamagedError`. It needs no transaction."""
    return drafts_of(table_id, bodies, 1)[0].table


def answer_to(connection: Connection, table_id: str, command: str) -> int | None:
    """The number of the entry that a command made, if it has been carried out."""
    query = select(entries.c.seq).filter_by(table_id=table_id, command=command)
    seq: int | None = connection.scalar(query)
    return seq


def find(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    return table_id


def newest(connection: Connection, limit: int | None, code_or_id: str | None) -> list[Listed]:
    query = select(tables.c.id, tables.c.code, tables.c.updated_at).order_by(
        tables.c.updated_at.desc()
    )
    if code_or_id is not None:
        query = query.where(or_(tables.c.code == code_or_id, tables.c.id == code_or_id))
    return [Listed(*row) for row in connection.execute(query.limit(limit))]


def claim_bot_turn(
    connection: Connection, table_id: str, seq: int, now: float, until: float
) -> bool:
    """Take the bot's turn that follows an entry, unless another process holds it."""
    held_until = tables.c.bot_claimed_until
    # A claim that reaches much further than this one was made before the clock went back.
    is_free = or_(held_until.is_(None), ~held_until.between(now, until + (until - now)))
    claim = update(tables).where(tables.c.id == table_id, tables.c.seq == seq, is_free)
    return bool(connection.execute(claim.values(bot_claimed_until=until)).rowcount)


def watching(
    connection: Connection, table_id: str, now: float, margin: float
) -> dict[str, frozenset[str]]:
    """The devices connected to each process that has been heard from within `margin` of now."""
    query = select(watchers.c.process, watchers.c.devices).where(
        watchers.c.table_id == table_id, watchers.c.seen_at.between(now - margin, now + margin)
    )
    return {process: frozenset(devices.split()) for process, devices in connection.execute(query)}


def set_watching(
    connection: Connection, table_id: str, process: str, devices: frozenset[str], now: float
) -> None:
    names = {"table_id": table_id, "process": process}
    connection.execute(delete(watchers).filter_by(**names))
    if devices:
        connection.execute(insert(watchers), names | {"devices": " ".join(devices), "seen_at": now})


def still_watching(connection: Connection, process: str, now: float) -> None:
    connection.execute(update(watchers).where(watchers.c.process == process).values(seen_at=now))


def _summary(draft: Draft, now: float, bot_due_at: float | None) -> dict[str, object]:
    table = draft.table
    is_new = table.match is None and table.match_number == 0
    return {
        "seq": table.seq,
        "status": "new" if is_new else table.status,
        "updated_at": now,
        "bot_due_at": bot_due_at,
        "bot_claimed_until": None,
    }


def _add_entry(connection: Connection, draft: Draft, command: str | None) -> None:
    place = {"table_id": draft.table.id, "seq": draft.table.seq}
    connection.execute(_ADD_ENTRY, place | {"command": command, "body": log.encode(draft.facts)})
