import pytest

from tests.support import services


@pytest.fixture(autouse=True, scope="session")
def _needs_services():
    if not services.available():
        pytest.skip("PostgreSQL and Redis are not installed")
