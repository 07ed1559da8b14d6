import sys

import pytest

from arcade.agents.match import player_loader
from tests.hosted.fixtures import configure, provider, tables  # noqa: F401


@pytest.fixture(autouse=True)
def scratch_series(tmp_path, monkeypatch):
    """A series keeps its games in the test's folder, and its players are loaded afresh."""
    monkeypatch.setenv("ARCADE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(sys, "path", list(sys.path))
    player_loader.load_player.cache_clear()


@pytest.fixture(autouse=True)
def _log_levels_are_restored(caplog):
    """The commands set these for their whole process, which here goes on to run other tests."""
    for name in ("arcade.hosted.llm", "arcade.agents.bot"):
        caplog.set_level("NOTSET", name)
