import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Matches are saved here, and never in the real data folder."""
    monkeypatch.setattr("kortbord.terminal.saves._folder", lambda: tmp_path / "matches")
    monkeypatch.setenv("KORTBORD_LANG", "en")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return tmp_path / "matches"
