import pytest

from arcade.matches import tasks
from tests.matches.club import Club


@pytest.fixture
def club(site, monkeypatch):
    monkeypatch.setattr(tasks, "PACE", 0)
    return Club(site)
