"""A running server, and devices that browse it."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import HOST, find_chromium, launch, new_device
from tests.browser.hosts import hosts_of
from tests.browser.pocket import new_pocket
from tests.pocket.web_host import WebHost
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


def pytest_generate_tests(metafunc):
    if "edition" in metafunc.fixturenames and len(hosts := hosts_of(metafunc)) > 1:
        metafunc.parametrize("edition", hosts)


@pytest.fixture
def edition():
    """The host that `page` visits. A test with one device runs once on each."""
    return "server"


@pytest.fixture(scope="module")
def pockets(browser, site):
    """The pocket edition's address, and a tab that a test has left with Python running."""
    with WebHost(site) as host:
        yield host.url.replace("127.0.0.1", HOST), []


@pytest.fixture
def page(request, browser, edition):
    """A Norwegian phone."""
    if edition == "server":
        yield request.getfixturevalue("device")()
        return
    address, spare = request.getfixturevalue("pockets")
    page = spare.pop() if spare else new_pocket(browser, address)
    yield page
    if page.is_reusable and not page.faults and page.url != "about:blank":
        page.forget()
        spare.append(page)
    else:
        page.context.close()
    assert page.faults == []
