"""The games of a series that have been played, kept so that `--resume` need not play them again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import platformdirs
from pydantic import ValidationError

from arcade.agents.match.plan import Plan, Played
from arcade.environment import setting
from games.codec import Codec

_PLAYED: Codec[Played] = Codec(Played)


def _path(plan: Plan) -> Path:
    """The number of games is no part of its name, so a series can be made longer."""
    folder = setting("ARCADE_DATA_DIR", platformdirs.user_data_path("arcade"), Path).expanduser()
    name = sha256(repr((plan.game.rules_version, replace(plan, records=None))).encode()).hexdigest()[:16]
    return folder / "series" / f"{name}.jsonl"


def read(plan: Plan) -> dict[int, Played]:
    played = {}
    with suppress(FileNotFoundError):
        for line in _path(plan).read_bytes().splitlines():
            with suppress(ValidationError):  # A run that was killed can leave half a line.
                game = _PLAYED.decode(line)
                played[game.number] = game
    return played


@contextmanager
def writing(plan: Plan, resume: bool) -> Iterator[Callable[[Played], object]]:
    path = _path(plan)
    path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.parent.mkdir(exist_ok=True)
    with path.open("ab" if resume else "wb", buffering=0) as file:
        yield lambda played: file.write(b"\n" + _PLAYED.encode(played))
