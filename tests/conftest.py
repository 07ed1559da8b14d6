import pytest


@pytest.fixture(scope="session")
def server_url(django_db_setup):
    from tests.support.site import start_server

    return start_server()


@pytest.fixture
def site(server_url, transactional_db, monkeypatch):
    """See tests/support/site.py."""
    from arcade.tables import store
    from tests.support.site import Site

    site = Site(server_url, monkeypatch)
    yield site
    site.close()
    store.forget_all()


@pytest.fixture
def frozen(site):
    site.freeze()
