import os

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


def pytest_configure(config):
    config.addinivalue_line("markers", "stored: uses the test database, so CI runs it again on PostgreSQL")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("stored")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Nothing is skipped in CI: {report.longrepr}"
    return report
