"""Why an option is better for the match, when the round's points do not show it."""

from __future__ import annotations

from kortbord.bots import stakes
from kortbord.bots.coach.comparison import DOUBTFUL, Comparison
from kortbord.bots.coach.sentences import Sentence, say


def find(comparison: Comparison) -> Sentence:
    """A seat is named only if the advice clearly changes its points."""
    standing, view = comparison.standing, comparison.known.view
    if standing is None or view.seat is None:
        return say("match.any")
    totals = standing.after(view.points).totals
    best, other = comparison.best.points_by_seat, comparison.other.points_by_seat
    clearly = DOUBTFUL / 2 * stakes.point_size(view.rules)
    seats = range(len(totals))
    gets_more = [seat for seat in seats if best[seat] - other[seat] >= clearly]
    gets_fewer = [seat for seat in seats if other[seat] - best[seat] >= clearly]
    highest = max(seats, key=totals.__getitem__)
    rival = min((seat for seat in seats if seat != view.seat), key=totals.__getitem__)
    behind = totals[view.seat] - totals[rival]
    if ends := ended_by_the_other(comparison):
        return ends
    if standing.limit is not None and (room := standing.limit - totals[highest]) > 0:
        if (
            comparison.cause == "match_lost"
            and highest in gets_fewer
            and not _takes(comparison, highest, room)
        ):
            if highest == view.seat:
                return say("match.own_limit", count=room)
            if behind > 0:
                return say("match.limit", seat=highest, count=room)
        if behind <= 0 and highest in gets_more and room <= best[highest] - view.points[highest]:
            return say("match.finish", seat=highest, count=room)
    is_near = 0 < abs(behind) <= stakes.whole_round(view.rules) * stakes.point_size(view.rules)
    if rival in gets_more and is_near:
        return say("match.leader" if behind > 0 else "match.chaser", seat=rival, count=abs(behind))
    if comparison.cause == "match_lost" and standing.limit is not None and behind > 0:
        room = standing.limit - totals[highest]
        if room > 0 and highest != view.seat:
            return say("match.near", seat=highest, count=room)
    if comparison.cause == "match_lost":
        return say("match.alive")
    return say("match.behind", seat=rival, count=behind) if behind > 0 else say("match.any")


def ended_by_the_other(comparison: Comparison) -> Sentence | None:
    """If the other card alone is sure to take a seat to the limit, while this one is behind."""
    known, standing, view = comparison.known, comparison.standing, comparison.known.view
    if view.phase != "play" or standing is None or standing.limit is None or known.slam_is_open:
        return None
    assert view.seat is not None
    card, other, points = comparison.best.cards[0], comparison.other.cards[0], view.rules.points
    seat = known.taker(other)
    if seat is None or seat == view.seat or known.jack_is_out:
        return None
    totals = standing.after(view.points).totals
    room = standing.limit + (standing.limit_ends == "passed") - totals[seat] - known.points
    is_alone = points(other) >= room and (points(card) < room or known.wins(card))
    is_behind = totals[view.seat] > min(totals) and not known.is_prize(card)
    return say("match.ends", other=other, seat=seat) if is_alone and is_behind else None


def _takes(comparison: Comparison, seat: int, points: int) -> bool:
    """Whether the seat takes so many points in this trick, even with the advice."""
    known = comparison.known
    if known.view.phase != "play":
        return False
    return known.points >= points and known.taker(comparison.best.cards[0]) == seat
