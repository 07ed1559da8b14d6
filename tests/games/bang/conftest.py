import pytest

from games.bang.characters import CHARACTERS, Character
from games.phrases import phrase
from tests.games.bang.scene import PLAIN, Scene


@pytest.fixture
def scene(monkeypatch):
    """Stages positions. Unless a test says otherwise, everyone is a 17th character with no ability."""
    monkeypatch.setitem(
        CHARACTERS, PLAIN, Character(name=phrase("Plain"), ability=phrase("None."), tip=phrase("None."))
    )
    return Scene
