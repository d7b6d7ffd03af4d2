"""Both games by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.browser.tables import (
    PERSON,
    bots,
    leaving_the_scores,
    next_situation,
    sit_down,
    situations,
)


def focused(page, selector):
    return page.evaluate("(selector) => document.activeElement.matches(selector)", selector)


def reach(page, selector, key):
    for _ in range(40):
        if focused(page, selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {selector}")


def take(page, group):
    reach(page, f"[data-group={group}]", "Tab")
    reach(page, ".card:not([aria-disabled], [aria-pressed=true])", "ArrowRight")
    page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("game", "rules"),
    [("spardame", {"rounds": 2}), ("svarteper", {"pairs": "rank", "rounds": 2})],
)
def test_a_whole_match_by_keyboard_never_drops_the_focus(device, game, rules):
    page = device(size=DESKTOP)
    sit_down(page, game, [PERSON, *bots(3)], rules=rules)
    next_situation(page)
    page.keyboard.press("Tab")
    for asked in situations(page):
        if asked == "match-over":
            break
        assert not focused(page, "body")
        if asked == "pass":
            for _ in range(3):
                take(page, "hand")
            reach(page, "[data-action=pass]", "Tab")
            page.keyboard.press("Space")
        elif asked == "play":
            take(page, "hand")
        elif asked == "draw":
            take(page, "fan")
            page.keyboard.press("Enter")
        elif asked == "round-over":
            with leaving_the_scores(page):
                page.keyboard.press("Enter")
    assert len(page.locator("score-sheet").evaluate("sheet => sheet.data.rows")) == 2


def test_the_table_and_the_scores_can_be_asked_for(page):
    sit_down(page, "spardame", [PERSON, *bots(3)])
    next_situation(page)
    reach(page, "[data-group=hand]", "Tab")
    page.keyboard.press("t")
    expect(page.get_by_role("status").filter(has_text="Anne: 0 poeng.")).to_be_visible()
    page.keyboard.press("s")
    expect(page.get_by_role("dialog", name="Poengark")).to_be_visible()
    page.keyboard.press("Escape")
    assert focused(page, "[data-group=hand]")
