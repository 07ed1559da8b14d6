from importlib import import_module

import pytest

from games.checks import Laws, Sample
from games.registry import BUILT_IN


@pytest.fixture(params=BUILT_IN, scope="session")
def game(request):
    return BUILT_IN[request.param]


@pytest.fixture(scope="session")
def laws(game):
    """The game's `VARIANTS`, its `check(state)` and, if it has secrets, `disguise(state, viewer, random)`."""
    return import_module(f"tests.games.{game.folder.name}.laws")


@pytest.fixture(scope="session")
def sample(game, laws):
    given = {name: getattr(laws, name) for name in ("disguise", "can_play_disguised") if hasattr(laws, name)}
    return Sample(game, Laws(variants=laws.VARIANTS, check=laws.check, **given))
