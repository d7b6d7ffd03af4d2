import httpx
import pytest

from tests.servers import SteeredServer


@pytest.fixture(scope="package")
def running_server(tmp_path_factory):
    database = tmp_path_factory.mktemp("server") / "kortbord.sqlite3"
    with SteeredServer(database, away_seconds=0.3) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def http(running_server):
    """A client of a real server that many tests share, for tests that need real sockets."""
    running_server.reseed()
    with httpx.Client(base_url=running_server.url, trust_env=False, timeout=30) as client:
        yield client
