"""Rounds for the bots' tests."""

from random import Random

from kortbord import bots, spardame
from kortbord.cards import parse_cards
from kortbord.options import Choice, Switch
from kortbord.spardame.rules import OPTIONS

LITTLE = 0.03
"""An effort that keeps tests of an expert quick."""


def any_value(option, rng):
    if isinstance(option, Choice):
        return rng.choice(option.values)
    if isinstance(option, Switch):
        return rng.random() < 0.5
    if option.optional and rng.random() < 0.5:
        return None
    return rng.randint(option.lowest, min(option.highest, 300))


def any_rules(rng):
    """Spardame rules with every option drawn at random. A new one needs no change here."""
    return spardame.Rules(**{name: any_value(option, rng) for name, option in OPTIONS.items()})


def any_deal(seed):
    rng = Random(seed)
    rules = any_rules(rng)
    return spardame.deal(rules, rng, dealer=rng.randrange(rules.players), number=rng.randrange(5))


def turns(round_, bot):
    """Let one bot play every seat. Yields the round before each move, the seat and the move."""
    while not round_.is_over:
        seat = min(round_.to_act)
        move = bot.choose(round_.view(seat))
        yield round_, seat, move
        round_ = round_.apply(seat, move)


def finish(round_, bot):
    *_, (last, seat, move) = turns(round_, bot)
    return last.apply(seat, move)


def start_of(hands, **options):
    """A round with no pass, which seat 0 leads. Hands are filled up from the cards left over."""
    rules = spardame.Rules(players=len(hands), passing="none", opening="left_of_dealer", **options)
    given = [parse_cards(hand) for hand in hands]
    rest = [card for card in rules.cards if not any(card in hand for hand in given)]
    Random(0).shuffle(rest)
    full = [(*hand, *(rest.pop() for _ in range(rules.hand_size - len(hand)))) for hand in given]
    return spardame.Round.from_hands(rules, full)


def after(round_, cards):
    for card in cards.split():
        round_ = round_.apply(min(round_.to_act), f"play {card}")
    return round_


def view_to_act(round_):
    return round_.view(min(round_.to_act))


def choice(level, round_, standing=None):
    return str(bots.make(level, seed=1).choose(view_to_act(round_), standing))


def queen_on_the_table():
    """The last to play holds DK and D4, and the trick is DT SQ D3."""
    void = "SQ S2 S3 S4 C2 C3 C4 C5 H2 H3 H4 H5 H6"
    last = "DK D4 S5 S6 S7 C6 C7 C8 C9 H7 H8 H9 HT"
    return after(start_of(["DT", void, "D3", last]), "DT SQ D3")
