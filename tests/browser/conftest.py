"""A running server, and devices that browse it."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium, launch, new_device
from tests.servers import SteeredServer

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with SteeredServer(
        tmp_path_factory.mktemp("browser") / "kortbord.sqlite3", away_seconds=1
    ) as running:
        yield running


# Playwright keeps an event loop in this thread, so it must not outlive the tests that use it.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            missing = "Chromium is not installed. Run: python -m playwright install chromium"
            if os.environ.get("CI"):
                pytest.fail(missing)
            pytest.skip(missing)
        running = launch(playwright, path)
        yield running
        running.close()


@pytest.fixture
def device(browser, server):
    """Makes pages that share nothing: `device(size=TABLET, lang="en")`. See `new_device`."""
    server.reseed()
    pages = []

    def make(*, port=server.port, **options):
        pages.append(new_device(browser, port, **options))
        return pages[-1]

    yield make
    for page in pages:
        page.context.close()
    assert [fault for page in pages for fault in page.faults] == []


@pytest.fixture
def page(device):
    """A Norwegian phone."""
    return device()
