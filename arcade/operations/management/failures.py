"""What stops a command that an operator can put right, said in one line."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import OperationalError

from arcade.operations.backups import BadBackup


@contextmanager
def in_one_line() -> Iterator[None]:
    try:
        yield
    except (OSError, BadBackup) as error:
        raise CommandError(error) from None
    except OperationalError as error:
        raise CommandError(f"DATABASE_URL: cannot use the database ({str(error).splitlines()[0]})") from None
