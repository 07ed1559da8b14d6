"""Django on a database that is thrown away: SQLite, or the PostgreSQL server of TEST_DATABASE_URL."""

import os
from contextlib import contextmanager

import django
from django.test.utils import setup_databases, teardown_databases


@contextmanager
def scratch_database():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    databases = setup_databases(verbosity=0, interactive=False)
    try:
        yield
    finally:
        teardown_databases(databases, verbosity=0)
