"""What the house rules change at a table."""

from random import Random

import pytest

from kortbord import spardame
from kortbord.match import Match
from tests.table.helpers import Sitting


@pytest.mark.parametrize(("must_break", "times"), [(True, 1), (False, 0)])
def test_hearts_are_announced_as_broken_only_where_they_must_be(must_break, times):
    sitting = Sitting(seats="PBBB", rules={"hearts_must_break": must_break}, start=True)
    sitting.finish_round()
    kinds = [event.seen_by(None)["type"] for draft in sitting.drafts for event in draft.events]
    assert kinds.count("hearts_broken") == times


@pytest.mark.parametrize(("options", "passed"), [({}, 3), ({"pass_count": 1}, 1)])
def test_a_resumed_match_passes_for_its_new_number_of_players_unless_one_was_chosen(
    options, passed
):
    match = Match.start(spardame.Rules(players=3, rounds=1, **options), dealer=0).deal(Random(1))
    sitting = Sitting(seats="PBB", match=match)
    sitting.finish_round()
    sitting.do("host", "rematch", match=0, lobby=True)
    sitting.join("guest", "Åse")
    sitting.do("host", "start")
    assert sitting.view(0)["pass_count"] == passed
