"""A sheet as a client gets it, with all that a page needs to take the next round offline."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, Field

from kortbord import spardame
from kortbord.app.sheets.keeping import Kept
from kortbord.options import Value
from kortbord.rulebook.choices import chosen_options
from kortbord.sheet.ledger import Entry
from kortbord.sheet.rounds import PLAIN_HEARTS, round_sum, slam_points
from kortbord.spardame.rules import ACE_OF_HEARTS, DIAMOND_JACK, QUEEN
from kortbord.spardame.scoring import card_points


class Counting(BaseModel):
    """What the cards count in Spardame, under a sheet's rules."""

    queen: int
    ace: int
    heart: int
    hearts: int = Field(description="How many hearts there are besides the ace.")
    jack: int = Field(description="0 when the jack of diamonds does not count.")
    slam: tuple[int, int] | None = Field(description="For the taker, and for each of the others.")
    sums: list[int] = Field(description="What a round adds up to: as usual, and with a slam.")
    passes: list[int] = Field(description="Seats to the left that the pass goes; a cycle by round.")
    pass_count: int


class SheetState(BaseModel):
    type: Literal["sheet"] = "sheet"
    id: str
    version: int
    created_at: float
    game: str
    options: dict[str, Value] = Field(description="`players`, and the rules that are not as usual.")
    players: list[str]
    first_dealer: int
    entries: list[Entry] = Field(description="The rows, removed ones included.")
    totals: list[int]
    winners: list[int]
    limit: int | None
    rounds: int | None
    ended_early: int | None = Field(description="The round that ended it, when others follow.")
    counting: Counting | None
    most_losers: int | None
    next_sheet: str | None


def state_of(kept: Kept) -> SheetState:
    ledger, sheet = kept.ledger, kept.ledger.sheet
    rules, standing = sheet.rules, sheet.standing
    return SheetState(
        id=kept.id,
        version=kept.version,
        created_at=kept.created_at,
        game=rules.game,
        options=chosen_options(rules),
        players=list(sheet.names),
        first_dealer=ledger.first_dealer,
        entries=list(ledger.entries),
        totals=list(standing.totals),
        winners=list(standing.winners),
        limit=standing.limit,
        rounds=standing.rounds,
        ended_early=sheet.ended_early,
        counting=counting_of(rules) if isinstance(rules, spardame.Rules) else None,
        most_losers=None if isinstance(rules, spardame.Rules) else rules.svartepers,
        next_sheet=ledger.next_sheet,
    )


def counting_of(rules: spardame.Rules) -> Counting:
    jack = card_points(rules, DIAMOND_JACK)
    slam = slam_points(rules, 0) if rules.slam != "off" else None
    return Counting(
        queen=card_points(rules, QUEEN),
        ace=card_points(rules, ACE_OF_HEARTS),
        heart=card_points(rules, PLAIN_HEARTS[0]),
        hearts=len(PLAIN_HEARTS),
        jack=jack,
        slam=(slam[0], slam[1]) if slam else None,
        sums=[round_sum(rules), *([sum(slam) + jack] if slam else [])],
        passes=[rules.pass_offset(number) for number in range(rules.players)],
        pass_count=rules.pass_count,
    )
