"""The coach's advice for a route: always at full effort, a batch at a time, and remembered.

A bot searches less on a busy host, but advice must be the same whenever it is asked for. So it
takes the reviews' way to think, which no table waits for.
"""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pydantic import BaseModel, Field

from kortbord.app.call import Call
from kortbord.app.errors import RefusalError
from kortbord.app.ports import Thinking
from kortbord.bots import coach
from kortbord.bots.coach.advice import Advice, Grade
from kortbord.bots.coach.words import rounded
from kortbord.cards import Hand
from kortbord.game import Standing
from kortbord.spardame import Rules, View

_REMEMBERED = 512
_MOST_AT_ONCE = 40
_SECONDS_FOR_ALL = 5


class Question(NamedTuple):
    view: View
    standing: Standing
    chosen: Hand = ()
    """What the hint is to be compared with."""
    every_card: bool = False


class Weighed(BaseModel):
    """A card or a pass, and what it leads to on average."""

    cards: Sequence[str]
    points: float = Field(description="For the whole round, with those already taken.")
    error: float = Field(description="The standard error of `points`.")
    queen: float = Field(description="The chance of ending the round with the queen of spades.")
    slam: float = Field(description="The chance of making a slam.")
    grade: Grade
    cost: float = Field(description="Points lost against the first option; 0 if it may be noise.")
    text: str = Field(description="Why the first option is advised, and not this one.")


_advice: OrderedDict[Question, Advice] = OrderedDict()
_under_way: list[Question] = []


async def advice_on(call: Call, question: Question, pay: Callable[[], None]) -> Advice:
    """`pay` is called before any search, and may refuse."""
    if (advice := _advice.pop(question, None)) is None:
        if len(_under_way) >= _MOST_AT_ONCE:
            raise RefusalError("refusal.too_often", status=429, count=_SECONDS_FOR_ALL)
        pay()
        _under_way.append(question)
        try:
            advice = await _search(call.app.thinking, question)
        finally:
            _under_way.remove(question)
    _advice[question] = advice
    if len(_advice) > _REMEMBERED:
        _advice.popitem(last=False)
    return advice


async def _search(thinking: Thinking, question: Question) -> Advice:
    view, standing, chosen, every_card = question
    judge = await thinking.review(
        partial(coach.begin, view, standing, chosen, every_card=every_card)
    )
    while await thinking.review(judge.step):
        # A host with no threads has had no other chance to see to its tables.
        await asyncio.sleep(0)
    return await thinking.review(judge.finish)


def options_of(advice: Advice, rules: Rules, language: str, names: Sequence[str]) -> list[Weighed]:
    return [
        Weighed(
            cards=verdict.option.cards,
            points=rounded(rules, verdict.option.points),
            error=round(verdict.option.error, 2),
            queen=round(verdict.option.queen, 3),
            slam=round(verdict.option.slam, 3),
            grade=verdict.grade,
            cost=rounded(rules, verdict.cost),
            text=verdict.why.text(language, names),
        )
        for verdict in advice.verdicts
    ]
