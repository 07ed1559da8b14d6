import pytest

from arcade.tables import presence
from tests.matches.club import Club


@pytest.fixture
def club(site, monkeypatch):
    monkeypatch.setattr(presence, "_seen", {})
    site.freeze()
    return Club(site)
