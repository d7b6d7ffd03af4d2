"""What must hold in both games, under every house rule."""

import pickle
from dataclasses import FrozenInstanceError
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kortbord import IllegalMoveError, Match, record, spardame, svarteper
from kortbord.games import GAMES, OPTIONS, PRESETS, make_rules, options_of
from tests.games.helpers import (
    MODULES,
    any_rules,
    examples,
    play_match,
    random_states,
    redeal_hidden,
    seeds,
)

pytestmark = pytest.mark.parametrize("game", GAMES)


def cards_in(round_):
    places = list(round_.hands)
    if isinstance(round_, svarteper.Round):
        places += round_.piles
    else:
        places += [trick.cards for trick in (*round_.tricks, round_.trick) if trick]
    return sorted(card for place in places for card in place)


@examples(40)
@given(st.data(), seeds)
def test_no_card_is_made_or_lost_and_someone_can_always_move(game, data, seed):
    rules = data.draw(any_rules(game))
    *playing, last = random_states(rules, seed)
    deck = sorted(rules.cards)
    assert all(cards_in(state) == deck for state in (*playing, last))
    assert all(state.to_act and not state.is_over for state in playing)
    assert last.to_act == frozenset()


@examples(60)
@given(st.data(), seeds)
def test_points_add_up(game, data, seed):
    rules = data.draw(any_rules(game))
    last = random_states(rules, seed)[-1]
    if game == "svarteper":
        assert sorted(card for hand in last.hands for card in hand) == sorted(rules.svarteper_cards)
        assert last.points == tuple(int(bool(hand)) for hand in last.hands)
        return
    total, jack = (26, -10) if rules.scoring == "hearts" else (240, -100)
    if rules.slam != "off" and any(len(set(cards) - {"DJ"}) == 14 for cards in last.taken):
        total = rules.slam_points * (rules.players - 1 if rules.slam == "others" else -1)
    assert sum(last.points) == total + jack * rules.diamond_jack


@examples(25)
@given(st.data(), seeds)
def test_cards_that_a_seat_cannot_see_never_change_its_view(game, data, seed):
    rules, rng = data.draw(any_rules(game)), Random(seed)
    for state in random_states(rules, seed)[:-1]:
        viewer = rng.choice([None, *range(rules.players)])
        view, other = state.view(viewer), redeal_hidden(state, viewer, rng).view(viewer)
        assert view == other
        assert hash(view) == hash(other)


@examples(15)
@given(st.data(), seeds)
def test_exactly_the_moves_that_the_view_offers_are_legal(game, data, seed):
    rules, rng = data.draw(any_rules(game)), Random(seed)
    states = random_states(rules, seed)
    for state in (*states[:7], *rng.sample(states, min(6, len(states))), states[-1]):
        for seat in range(rules.players):
            view = state.view(seat)
            if game == "svarteper":
                size = view.hand_sizes[view.source] if seat in view.to_act else 0
                offers = {svarteper.Draw(place): 0 <= place < size for place in range(-1, 28)}
            elif view.phase == "pass":
                picks = [rng.sample(view.hand, rules.pass_count) for _ in range(5)]
                offers = {spardame.Pass(pick): set(pick) <= set(view.playable) for pick in picks}
            else:
                offers = {spardame.Play(card): card in view.playable for card in rules.cards}
            assert {move: is_legal(state, seat, move) for move in offers} == offers


def is_legal(state, seat, move):
    try:
        state.apply(seat, move)
    except IllegalMoveError:
        return False
    return True


@examples(25)
@given(st.data(), seeds, st.integers(0, 150))
def test_a_record_replays_exactly_from_any_point(game, data, seed, moves):
    rules = data.draw(any_rules(game))
    seats = st.integers(0, rules.players - 1)
    starter = data.draw(st.none() | seats) if game == "svarteper" else None
    match = Match.start(rules, dealer=data.draw(seats), starter=starter, number=seed % 5)
    made = record.Record(play_match(match, seed, moves), [record.Player("Åse")] * rules.players)
    assert record.loads(record.dumps(made)) == made


@examples(30)
@given(st.data())
def test_rules_are_made_again_from_their_options_their_text_and_their_repr(game, data):
    rules = data.draw(any_rules(game))
    typed = {name: str(value).lower() for name, value in options_of(rules).items()}
    assert make_rules(game, options_of(rules)) == make_rules(game, typed) == rules
    assert eval(repr(rules), dict(MODULES)) == rules


def test_a_bad_value_names_the_option_and_what_it_may_be(game):
    for name in OPTIONS[game]:
        for value in ("nonsense", -1, 2.5, [1], float("nan")):
            with pytest.raises(ValueError, match=f"^{name} must be (one of|true or|a whole) "):
                MODULES[game].Rules(**{name: value})
    with pytest.raises(ValueError, match="has no rule 'trumps'; its rules are players, "):
        make_rules(game, {"trumps": "S"})


def test_every_preset_can_be_played(game):
    for options in PRESETS[game].values():
        assert random_states(make_rules(game, options), 1)[-1].is_over


def test_the_same_seed_gives_the_same_deal(game):
    module, rules = MODULES[game], make_rules(game, {})
    assert module.deal(rules, Random(1)) == module.deal(rules, Random(1))
    assert module.deal(rules, Random(1)) != module.deal(rules, Random(2))
    assert module.deal(rules, Random(1)).dealer == 3


def test_values_are_frozen_and_can_be_pickled(game):
    state = random_states(make_rules(game, {}), 1)[9]
    for value, field in ((state, "hands"), (state.view(0), "hand"), (state.rules, "players")):
        assert pickle.loads(pickle.dumps(value)) == value
        with pytest.raises(FrozenInstanceError):
            setattr(value, field, ())


def test_refusals_before_the_move_is_looked_at(game):
    first, *_, last = random_states(make_rules(game, {}), 1)
    own, other = spardame.Play("C2"), svarteper.Draw(0)
    if game == "svarteper":
        own, other = other, own
    for state, seat, move, reason in (
        *((first, seat, own, "no_such_seat") for seat in (-1, 4, None, True, "0")),
        (first, 0, other, "wrong_game"),
        (last, 0, own, "round_over"),
    ):
        with pytest.raises(IllegalMoveError) as caught:
            state.apply(seat, move)
        assert pickle.loads(pickle.dumps(caught.value)).reason == reason


@pytest.mark.parametrize(
    "text", ["", "play", "pass", "play SQ SK", "play ZZ", "draw", "draw x", "draw 1 2", "arrange"]
)
def test_a_malformed_move_is_not_an_illegal_one(game, text):
    with pytest.raises(ValueError, match="is not a") as caught:
        MODULES[game].parse_move(text)
    assert not isinstance(caught.value, IllegalMoveError)


def test_a_notebook_picture_shows_what_the_value_holds_and_no_more(game):
    def faces(value):
        picture = ElementTree.fromstring(value._repr_svg_())
        return {title.text for title in picture.iterfind("{*}g/{*}title")}

    first, *_, last = random_states(make_rules(game, {}), 1)
    assert faces(first) == {card for hand in first.hands for card in hand}
    assert faces(first.view(2)) == set(first.hands[2])
    assert faces(first.view(None)) == set()
    assert faces(last) & {"SJ", "SQ"}
    assert " ".join(first.hands[1]) in repr(first)
