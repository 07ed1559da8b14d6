"""Turns a failure that an operator can put right into one line, in place of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError, OperationalError

from arcade.operations import database
from arcade.operations.backups import BadBackup


@contextmanager
def in_one_line() -> Iterator[None]:
    try:
        yield
    except (OSError, BadBackup, ImproperlyConfigured) as error:
        raise CommandError(error) from None
    except DatabaseError as error:
        file, reason = database.sqlite_file(), str(error).partition("\n")[0]
        if database.is_damage(error):
            raise CommandError(f"{file} is damaged ({reason}). Restore a backup into a new folder.") from None
        if not isinstance(error, OperationalError):
            raise
        if file:
            database.require_writable(file)
        raise CommandError(f"{file or 'DATABASE_URL'}: cannot use the database ({reason})") from None
