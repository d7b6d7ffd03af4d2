"""What is wrong with a card that costs more than the advised one.

The forecasts say which kind of fact matters: a slam, the jack, this trick or a later one. The fact
itself is one that the player could have noticed, and it must hold for one of the two cards only.
"""

from __future__ import annotations

from collections.abc import Iterator

from kortbord.bots.coach.comparison import Comparison
from kortbord.bots.coach.dangers import Outlook
from kortbord.bots.coach.drawbacks import jack, later, now, slam, spades
from kortbord.bots.coach.drawbacks.pair import Pair
from kortbord.bots.coach.sentences import Sentence


def find(comparison: Comparison, outlook: Outlook) -> list[Sentence]:
    """The whole explanation. Empty if no such fact is found."""
    return next(_explanations(Pair(comparison, outlook)), [])


def _explanations(pair: Pair) -> Iterator[list[Sentence]]:
    """The strongest first."""
    yield from slam.own(pair)
    yield from slam.theirs(pair)
    yield from now.queen(pair)
    yield from jack.explanations(pair)
    if not pair.known.penalties_are_left:
        return
    yield from spades.explanations(pair)
    yield from now.points(pair)
    yield from later.explanations(pair)
    yield from slam.theirs_somehow(pair)
