from importlib import import_module

import pytest

from games.registry import GAMES


@pytest.fixture(params=GAMES, scope="session")
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="session")
def laws(game):
    """The game's `VARIANTS`, its `check(state)` and, if it has secrets, `disguise(state, viewer, random)`."""
    return import_module(f"tests.games.{game.folder.name}.laws")
