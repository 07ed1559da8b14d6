"""Saves a series' finished games and its spending, so that `--resume` can carry on from them."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import platformdirs
from pydantic import ValidationError

from arcade.agents.match.plan import Plan
from arcade.agents.match.player_loader import load_player
from arcade.agents.match.results import FinishedGame
from arcade.environment import setting
from games.codec import Codec

_GAME: Codec[FinishedGame] = Codec(FinishedGame)


def _series_id(plan: Plan) -> str:
    """The id covers all that decides a game. It leaves out the number of games, so a series can grow."""
    players = [load_player(name).version() for name in plan.players]
    identity = (version("arcade-tables"), plan.game.rules_version, replace(plan, records=None), players)
    return sha256(repr(identity).encode()).hexdigest()[:16]


class SavedSeries:
    def __init__(self, plan: Plan, resume: bool) -> None:
        """Without `resume`, whatever the same series saved before is discarded."""
        folder = setting("ARCADE_DATA_DIR", platformdirs.user_data_path("arcade"), Path).expanduser()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "series").mkdir(exist_ok=True)
        self._games = folder / "series" / f"{_series_id(plan)}.jsonl"
        self.spend_log = self._games.with_suffix(".spent")
        for path in (self._games, self.spend_log):
            path.open("ab" if resume else "wb").close()

    def games(self) -> dict[int, FinishedGame]:
        """The saved games, keyed by number."""
        games = {}
        for line in self._games.read_bytes().splitlines():
            with suppress(ValidationError):  # A run that was killed can leave half a line.
                game = _GAME.decode(line)
                games[game.number] = game
        return games

    def add(self, game: FinishedGame) -> None:
        with self._games.open("ab") as file:
            file.write(b"\n" + _GAME.encode(game))
