from contextlib import closing

import pytest

from tests.app.paper import Home


@pytest.fixture
def home():
    with closing(Home()) as home:
        yield home
