from contextlib import contextmanager

import pytest
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper
from psycopg import RawCursor


@pytest.fixture
def outage(monkeypatch):
    def fail(*_, **__):
        raise OperationalError("the database is down")

    @contextmanager
    def down():
        with monkeypatch.context() as broken:
            broken.setattr(CursorWrapper, "execute", fail)
            broken.setattr(RawCursor, "execute", fail)  # On PostgreSQL a move goes past Django's cursor.
            yield

    return down
