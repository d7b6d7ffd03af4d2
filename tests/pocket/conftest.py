"""The built site on a web host, and browsers that visit it."""

import pytest

from tests.browser.conftest import running_browser
from tests.browser.pocket import new_pocket
from tests.pocket.web_host import WebHost


@pytest.fixture(scope="module")
def browser():
    yield from running_browser()


@pytest.fixture
def web_host(site):
    with WebHost(site, tags=False) as running:
        yield running


@pytest.fixture
def phone(browser, web_host):
    """A phone that has not been here. The address is 127.0.0.1, which a browser takes as HTTPS."""
    page = new_pocket(browser, web_host.url)
    yield page
    page.context.close()
    assert page.faults == []
