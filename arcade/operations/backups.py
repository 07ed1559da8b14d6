"""A copy of the whole database in one file, which either kind of database can be restored from.

The file is gzipped JSON lines: a header with the migrations applied and the secret keys, then for each table
a line that names it and its columns, and its rows; then a last line, so that a cut file is noticed.
"""

import base64
import gzip
import os
import zlib
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any, BinaryIO

import orjson
from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from pydantic import BaseModel, ValidationError

from arcade import secret_keys

_FORMAT = 2
_LONGEST_HEADER = 2**20
_ROWS_AT_ONCE = 1000
_IN_USE = ("accounts_user", "tables_room", "matches_match")


class BadBackup(Exception):
    pass


class _Header(BaseModel):
    format: int
    migrations: list[tuple[str, str]]
    secret_keys: list[str] = []
    """Format 1 has none."""


def _plain(value: object) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _models(executor: MigrationExecutor, migrations: list[tuple[str, str]]) -> dict[str, type[Model]]:
    """By table, as they were after those migrations."""
    state = executor.loader.project_state(migrations)
    found = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in found if not model._meta.proxy}


def write(target: BinaryIO) -> int:
    """One consistent moment of a site that goes on running. Returns the number of rows."""
    executor = MigrationExecutor(connection)
    migrations = sorted(executor.loader.applied_migrations)
    if not migrations:
        raise BadBackup("The database is empty: check ARCADE_DATA_DIR and DATABASE_URL.")
    rows = 0
    with gzip.open(target, "wb", compresslevel=3) as file, connection.cursor() as cursor:

        def line(value: object) -> None:
            file.write(orjson.dumps(value, default=_plain, option=orjson.OPT_APPEND_NEWLINE))

        # Not `atomic`, which on SQLite would hold the write lock throughout.
        cursor.execute(
            "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ"
        )
        try:
            keys = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
            line({"format": _FORMAT, "migrations": migrations, "secret_keys": keys})
            for table, model in _models(executor, migrations).items():
                columns = [field.attname for field in model._meta.concrete_fields]
                line({"table": table, "columns": columns})
                for row in model._base_manager.order_by().values_list(*columns).iterator(_ROWS_AT_ONCE):
                    line(row)
                    rows += 1
            line({"rows": rows})
        finally:
            cursor.execute("ROLLBACK")
    return rows


def _header(source: Path) -> _Header:
    """Only the first line is read, and only so much of it, as the file may be anything."""
    try:
        with gzip.open(source) as file:
            return _Header.model_validate_json(file.readline(_LONGEST_HEADER))
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError):
        raise BadBackup(f"{source} is not a backup made by `arcade backup`.") from None


def _body(source: Path) -> Iterator[Any]:
    with gzip.open(source) as file:
        yield from map(orjson.loads, islice(file, 1, None))


def require_replaceable(file: Path) -> None:
    """A slip of the shell's completion must not overwrite, say, the database or an archive of photos."""
    if file.exists() and not (file.is_file() and _is_empty_or_backup(file)):
        raise BadBackup(f"{file} exists and is not a backup: choose another name.")
    if not os.access(file.parent, os.W_OK):
        raise BadBackup(f"{file.parent} is not a folder that this user can write to.")


def _is_empty_or_backup(file: Path) -> bool:
    try:
        return file.stat().st_size == 0 or bool(_header(file))
    except BadBackup:
        return False


def _require_unused() -> None:
    with connection.cursor() as cursor:
        for table in set(_IN_USE) & set(connection.introspection.table_names()):
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                raise BadBackup("The database is in use. Restore into a new one, so that nothing is lost.")


def _insert(model: type[Model], columns: list[str], rows: Iterator[list[Any]]) -> None:
    fields: list[Any] = [model._meta.get_field(column) for column in columns]
    names = ", ".join(connection.ops.quote_name(field.column) for field in fields)
    target, database = f"{model._meta.db_table} ({names})", connections["default"]
    values = (
        [f.get_db_prep_save(f.to_python(v), database) for f, v in zip(fields, row, strict=True)]
        for row in rows
    )
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in values:
                    copy.write_row(row)
        else:
            while batch := list(islice(values, _ROWS_AT_ONCE)):
                cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(fields))})", batch)


def _load(lines: Iterator[Any], models: dict[str, type[Model]]) -> int:
    """Insert each table's rows. Returns the number of rows, from the last line."""
    heading: dict[str, Any] = {}
    try:
        for is_heading, group in groupby(lines, key=lambda line: isinstance(line, dict)):
            if is_heading:
                *_, heading = group
            else:
                _insert(models[heading["table"]], heading["columns"], group)
    except (gzip.BadGzipFile, EOFError, zlib.error, KeyError, ValueError) as error:
        raise BadBackup(f"The backup is damaged: {error}") from None
    if "rows" not in heading:
        raise BadBackup("The backup is cut short.")
    return int(heading["rows"])


def restore(source: Path) -> int:
    """Into an unused database, which is then migrated to this release. Returns the number of rows."""
    header = _header(source)
    _require_unused()
    executor = MigrationExecutor(connection)
    migrations = header.migrations
    if header.format > _FORMAT or not set(migrations) <= set(executor.loader.graph.nodes):
        raise BadBackup("The backup was made by a newer release.")
    if not set(executor.loader.applied_migrations) <= set(migrations):
        raise BadBackup("The backup is of an earlier release: restore it into a database with no tables.")
    for app, name in dict(migrations).items():
        call_command("migrate", app, name, verbosity=0)
    models = _models(executor, migrations)
    with transaction.atomic(), connection.cursor() as cursor:
        # What the migrations put in, such as permissions, is in the backup under its own ids.
        for sql in connection.ops.sql_flush(no_style(), list(models)):
            cursor.execute(sql)
        rows = _load(_body(source), models)
        for sql in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(sql)
        # The keys are stored before the commit, so that a restore that cannot store them can be tried again.
        if header.secret_keys:
            secret_keys.adopt(settings.DATA_DIR, header.secret_keys)
    call_command("migrate", verbosity=0)
    return rows
