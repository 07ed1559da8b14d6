"""The keys that sign sessions. A guest is known only by its session, so a lost key cuts every guest off.

A list of keys starts with the one that signs. The others came with a restored backup, and are still accepted.
"""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from arcade.environment_variables import setting, stop

_CURRENT = "secret-key"
_EARLIER = "earlier-secret-keys.json"
_KEYS = TypeAdapter(list[str])


@contextmanager
def _draft(folder: Path, content: bytes) -> Iterator[Path]:
    """A private file that is whole and on disk, ready to be given its real name."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        path = Path(scratch) / "draft"
        path.touch(0o600)
        with path.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield path


def _stored_key(folder: Path) -> str:
    """The key is made on first use. Processes that start together agree on it, as only one link succeeds."""
    path = folder / _CURRENT
    if not path.exists():
        with _draft(folder, secrets.token_urlsafe(48).encode()) as draft, suppress(FileExistsError):
            os.link(draft, path)
    key = path.read_text(errors="replace")
    if not key.strip():
        stop(str(path), "is empty. Put the key back, or delete the file, which cuts every guest off.")
    return key


def _earlier_keys(folder: Path) -> list[str]:
    path = folder / _EARLIER
    try:
        return _KEYS.validate_json(path.read_bytes()) if path.exists() else []
    except ValidationError:
        stop(str(path), "expected a JSON list of keys")


def load(folder: Path) -> list[str]:
    return [setting("ARCADE_SECRET_KEY", "") or _stored_key(folder), *_earlier_keys(folder)]


def adopt(folder: Path, restored: list[str]) -> None:
    """Accept a backup's keys from now on. Its first key also signs, unless ARCADE_SECRET_KEY is set.

    The folder's own key is still accepted, as it may have signed the sessions of another database.
    """
    configured = setting("ARCADE_SECRET_KEY", "")
    signing = configured or restored[0]
    earlier = [key for key in dict.fromkeys([*restored, *load(folder)]) if key != signing]
    if earlier:
        with _draft(folder, _KEYS.dump_json(earlier)) as draft:
            draft.replace(folder / _EARLIER)
    if not configured:
        with _draft(folder, signing.encode()) as draft:
            draft.replace(folder / _CURRENT)
