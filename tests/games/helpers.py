"""Random play and rule strategies, for the tests of the rules and of what is built on them."""

from dataclasses import replace
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from kortbord import Match, spardame, svarteper
from kortbord.games import OPTIONS, make_rules
from kortbord.options import Choice, Switch
from kortbord.record import Player, Record

MODULES = {"spardame": spardame, "svarteper": svarteper}
seeds = st.integers(0, 2**32)


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def _values(option):
    if isinstance(option, Choice):
        return st.sampled_from(option.values)
    if isinstance(option, Switch):
        return st.booleans()
    numbers = st.integers(option.lowest, min(option.highest, 300))
    return st.none() | numbers if option.optional else numbers


def any_rules(game, **fixed):
    """Rules with any value for every option. A new option is covered without a change here."""
    options = {name: _values(option) for name, option in OPTIONS[game].items()}
    return st.fixed_dictionaries(options).map(lambda chosen: make_rules(game, chosen | fixed))


def random_move(view, rng):
    """A legal move, chosen from the view alone."""
    if isinstance(view, svarteper.View):
        return svarteper.Draw(rng.randrange(view.hand_sizes[view.source]))
    if view.phase == "pass":
        return spardame.Pass(rng.sample(view.playable, view.rules.pass_count))
    return spardame.Play(rng.choice(view.playable))


def random_turn(round_, rng):
    """A seat and its move. In Svarteper that is now and then anyone's arranging."""
    if isinstance(round_, svarteper.Round) and rng.random() < 0.2:
        seat = rng.choice([seat for seat, hand in enumerate(round_.hands) if hand])
        size = len(round_.hands[seat])
        return seat, svarteper.Arrange(rng.sample(range(size), size))
    seat = rng.choice(sorted(round_.to_act))
    return seat, random_move(round_.view(seat), rng)


def random_states(rules, seed):
    """Every state of one randomly dealt and played round."""
    rng = Random(seed)
    dealer, number = rng.randrange(rules.players), rng.randrange(6)
    states = [MODULES[rules.game].deal(rules, rng, dealer=dealer, number=number)]
    while not states[-1].is_over:
        states.append(states[-1].apply(*random_turn(states[-1], rng)))
    return states


def play_match(match, seed, moves=10**6):
    """The match played on at random, to its end or for so many moves."""
    rng = Random(seed)
    while not match.is_over and moves:
        if match.needs_deal:
            match = match.deal(rng)
        else:
            match, moves = match.apply(*random_turn(match.round, rng)), moves - 1
    return match


def random_record(game, seed=1, moves=10**6, **options):
    """Åse in seat 0 against bots."""
    rules = make_rules(game, options)
    bots = [Player(name, "normal") for name in ("Kari", "Ola", "Liv", "Nils", "Tor")]
    players = (Player("Åse"), *bots[: rules.players - 1])
    return Record(play_match(Match.start(rules), seed, moves), players)


def redeal_hidden(round_, viewer, rng):
    """The same round, with the cards in the other seats' hands dealt out differently."""
    others = [seat for seat in range(round_.rules.players) if seat != viewer]
    is_spardame = isinstance(round_, spardame.Round)
    known = set()
    if is_spardame and viewer is not None:
        known = {*round_.passed[viewer], *round_.view(viewer).received}
    if not is_spardame and (drawn := round_.view(viewer).last_draw):
        known = {drawn.card}
    hidden = [card for seat in others for card in round_.hands[seat] if card not in known]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(hands):
        return tuple(tuple(swap.get(card, card) for card in hand) for hand in hands)

    changes = {"hands": swapped(round_.hands), "dealt": swapped(round_.dealt)}
    if is_spardame:
        changes["passed"] = swapped(round_.passed)
    elif drawn := round_.last_draw:
        changes["last_draw"] = replace(drawn, card=swap.get(drawn.card, drawn.card))
    return replace(round_, **changes)
