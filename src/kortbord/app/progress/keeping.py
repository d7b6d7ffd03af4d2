"""The scorecards that a family keeps. A table reports here in the transaction that ends a round."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial

from kortbord.app.store.port import ScorecardRow, Store, Transaction
from kortbord.family.errors import FamilyError
from kortbord.family.scorecards import MAX_SCORECARDS, Scorecard

_AT_ONCE = 50


def keep(transaction: Transaction, key: str, cards: Iterable[Scorecard]) -> None:
    """Keep them in a family that is locked. A full one gives up its oldest."""
    if sum(put(transaction, key, card) for card in cards):
        transaction.mark_used("families", key)
        transaction.trim_scorecards(key, MAX_SCORECARDS)


def put(transaction: Transaction, key: str, card: Scorecard) -> bool:
    """Add it, or join it with the copy that is there. Gives whether it is new."""
    row = transaction.scorecard(key, card.id)
    kept = next(iter(readable([row] if row else [])), None)
    whole = kept.joined(card) if kept else card
    if whole != kept:
        body = whole.model_dump_json(exclude_defaults=True)
        transaction.put_scorecard(key, ScorecardRow(whole.id, whole.at, body))
    return row is None


async def keep_many(store: Store, key: str, cards: Sequence[Scorecard]) -> None:
    """A few at a time, so that moves are stored in between."""

    def keep_some(transaction: Transaction, first: int) -> None:
        if transaction.family(key, lock=True) is None:
            raise FamilyError("not_found")
        keep(transaction, key, cards[first : first + _AT_ONCE])

    for first in range(0, len(cards), _AT_ONCE):
        await store.run(partial(keep_some, first=first))


def keep_for_table(transaction: Transaction, table_id: str, cards: Collection[Scorecard]) -> None:
    """Keep them in every family that the table counts in."""
    for key in transaction.families_of("tables", table_id) if cards else ():
        keep(transaction, key, cards)


def readable(rows: Iterable[ScorecardRow]) -> list[Scorecard]:
    """All but the damaged ones. It is slow for many, so do it aside."""
    found = []
    for row in rows:
        with suppress(ValueError):
            found.append(Scorecard.model_validate_json(row.body))
    return found
