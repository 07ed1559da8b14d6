import gc
import os
import shutil

import pytest
from django.db import connection, transaction

from arcade.cli import collect_garbage_less_often


@pytest.fixture(scope="session")
def server_url(django_db_setup, django_db_blocker):
    from tests.support.site import start_server

    yield start_server()
    if connection.vendor == "postgresql":  # The database cannot be dropped while the writer holds it.
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            cursor.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")


@pytest.fixture
def transactional_db(django_db_setup, django_db_blocker):
    """Deletes the test's rows. pytest-django's own truncates and refills every table, slowly."""
    with django_db_blocker.unblock():
        yield
        made_by_migrations = ("django_migrations", "django_content_type", "auth_")
        with transaction.atomic(), connection.cursor() as cursor:
            for table in connection.introspection.table_names():
                if not table.startswith(made_by_migrations):
                    cursor.execute(f"DELETE FROM {table}")


@pytest.fixture
def site(server_url, transactional_db, monkeypatch):
    """See tests/support/site.py."""
    from arcade.tables import store
    from tests.support.site import Site

    site = Site(server_url, monkeypatch)
    yield site
    site.close()
    store.forget_all()


@pytest.fixture(scope="session")
def new_data_folder(tmp_path_factory):
    """Makes a data folder whose SQLite file is ready. Copying one saves each server its migrations."""
    from tests.support.servers import arcade

    migrated = tmp_path_factory.mktemp("migrated")
    arcade("migrate", "--skip-checks", folder=migrated).check_returncode()
    return lambda: shutil.copytree(migrated, tmp_path_factory.mktemp("site") / "data")


@pytest.fixture
def folder(new_data_folder):
    return new_data_folder()


@pytest.fixture
def frozen(site):
    site.freeze()


def pytest_configure(config):
    collect_garbage_less_often()
    config.addinivalue_line("markers", "stored: uses the test database, so CI runs it again on PostgreSQL")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("stored")


def pytest_collection_finish():
    gc.freeze()  # What is loaded by now stays, so the collector need not walk it.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Nothing is skipped in CI: {report.longrepr}"
    return report
