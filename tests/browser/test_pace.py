"""Choosing a card ahead, hurrying the bots, and the last trick, through a real page."""

from playwright.sync_api import expect

from kortbord import spardame
from tests.browser.checks import assert_accessible
from tests.browser.tables import (
    PERSON,
    act,
    bots,
    hand,
    near_the_end,
    play_until,
    resume,
    sit_down,
    situations,
    tap_face,
)


def test_a_card_is_chosen_ahead_while_taps_and_a_key_hurry_the_bots(make_page):
    page = make_page(slow_bots=True, lang="en")
    sit_down(page, "spardame", [PERSON, *bots(2)], rules={"passing": "none"})
    waiting = page.locator("#prompt:not(.yours)", has_text="is thinking")
    expect(waiting.or_(page.locator("#prompt.yours"))).to_be_visible()
    if not waiting.count():
        act(page, "play")
        expect(waiting).to_be_visible()
        page.wait_for_timeout(500)
    card = hand(page)[0]
    for raised in (1, 0, 1):
        tap_face(page, card)
        expect(page.locator("[data-group=hand][aria-pressed=true]")).to_have_count(raised)
    assert_accessible(page)

    chosen = page.locator(f"[data-group=hand][data-face={card}][aria-pressed=true]")
    for step in range(20):
        if not chosen.count():
            break
        page.keyboard.press("n") if step % 2 else page.click("#prompt")
        page.wait_for_timeout(300)
    assert not chosen.count()


def test_a_shared_phone_does_not_change_hands_for_the_last_trick(page):
    resume(page, near_the_end(spardame.Rules(rounds=1), turns=3), people=2)
    play_until(page, "play")
    held = []
    for asked in situations(page):
        if asked == "match-over":
            break
        if asked == "play":
            held.append(len(hand(page)))
        act(page, asked)
    assert (min(held), held.count(2)) == (2, 2)
