"""Makes the database ready for a command, and guards it while a server uses it."""

import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.db.migrations.executor import MigrationExecutor

_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]).resolve() if connection.vendor == "sqlite" else None


def is_damage(error: DatabaseError) -> bool:
    """The low byte of SQLite's error code is the kind of error."""
    return getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF in _DAMAGED


def lock(file: Path, *, shared: bool = False) -> BinaryIO:
    """Keep other servers and restores off a SQLite file, until the result is closed or the process ends."""
    held = file.with_name(f"{file.name}.lock").open("ab")
    if not locks.lock(held, (locks.LOCK_SH if shared else locks.LOCK_EX) | locks.LOCK_NB):
        held.close()
        raise CommandError(f"Another Arcade process is using {file}: stop it first.")
    return held


def lock_postgresql() -> Any:
    """Keep other servers off this database, until the connection that is returned closes."""
    # The lock belongs to its connection, so that connection cannot be one of the pool's.
    held = connection.Database.connect(**connection.get_connection_params(), autocommit=True)  # type: ignore[attr-defined]
    # If this machine loses power, PostgreSQL must notice soon, or the lock would refuse the next start.
    held.execute("SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5")
    if held.execute("SELECT pg_try_advisory_lock(hashtext('arcade serve'))").fetchone() != (True,):
        held.close()
        raise CommandError("Another Arcade process is using this database: stop it, or set REDIS_URL.")
    return held


def require_writable(file: Path) -> None:
    """SQLite opens a read-only file without complaint, and fails only at the first write."""
    for path in (file.parent, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise CommandError(f"{path} is read-only for this user.")


def prepare() -> None:
    """Migrate a SQLite file. PostgreSQL is shared by many processes, so its operator chooses the moment."""
    if file := sqlite_file():
        require_writable(file)
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if not file:
            raise CommandError("The database is not up to date: run `arcade migrate` first.")
        with lock(file):
            call_command("migrate", verbosity=0)


def _is_same_file(path: str, identity: os.stat_result) -> bool:
    try:
        return os.path.samestat(os.stat(path), identity)
    except OSError:
        return False


def guard(file: Path) -> None:
    """Refuse a damaged SQLite file now. From now on, treat its loss or damage as an outage.

    SQLite goes on writing to a file that has been deleted or replaced, so moves would be acknowledged and
    then lost. Each query therefore checks that the path still leads to the same file, and does the same for
    the write-ahead log. The caller's connection must stay open, as SQLite removes that log with the last one.
    """
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA quick_check(1)")
        if cursor.fetchone() != ("ok",):
            raise CommandError(f"{file} is damaged. Restore a backup into a new folder.")
    opened = {path: os.stat(path) for path in (str(file), f"{file}-wal")}

    def checked(execute: Callable[..., Any], *query: Any) -> Any:
        for path, identity in opened.items():
            if not _is_same_file(path, identity):
                raise OperationalError(f"{path} has been deleted, moved or replaced")
        try:
            return execute(*query)
        except DatabaseError as error:
            if is_damage(error):
                raise OperationalError(f"{file} is damaged") from error
            raise

    def check_queries(connection: BaseDatabaseWrapper, **_: object) -> None:
        if checked not in connection.execute_wrappers:
            connection.execute_wrappers.append(checked)

    connection_created.connect(check_queries, weak=False)
