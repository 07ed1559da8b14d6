import pytest

from tests.matches.club import Club


@pytest.fixture
def club(site):
    return Club(site)
