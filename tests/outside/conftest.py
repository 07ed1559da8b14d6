import pytest

from arcade.authoring.starter.game import GAME as STARTER
from games.registry import GAMES
from tests.outside.high_card import GAME as HIGH_CARD
from tests.people.conftest import club, member, visitor  # noqa: F401


@pytest.fixture
def installed(monkeypatch):
    """The tutorial's two games, as the site in this process would have them once they were installed."""
    for game in (STARTER, HIGH_CARD):
        monkeypatch.setitem(GAMES, game.id, game)
