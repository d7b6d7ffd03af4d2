"""Several devices at one table."""

import re
import time

from playwright.sync_api import expect

from tests.browser.company import join, press, table_of
from tests.browser.tables import PERSON, act, sit_down, situation


def gather(host, guests, game, **setup):
    """Seat each guest's device after the host's, through the lobby, and deal."""
    sit_down(host, game, [PERSON], start=False, **setup)
    for guest, name in zip(guests, ("Bjørn", "Åse", "Ole"), strict=False):
        join(guest, table_of(host)["code"], name)
    expect(host.locator("li[data-player]")).to_have_count(len(guests) + 1)
    press(host, re.compile("Del ut"))
    for page in (host, *guests):
        expect(page.locator("#board")).to_be_visible()


def play_together(pages, until):
    """Let each device do what it is asked, until `until(page, situation)` is true for one."""
    deadline = time.monotonic() + 150
    while time.monotonic() < deadline:
        for page in pages:
            asked = situation(page)
            if until(page, asked):
                return page
            if asked not in ("match-over", "skip"):
                act(page, asked)
    raise AssertionError("the table has stalled")
