"""Saves a series' finished games, transcripts and spending, so that `--resume` can carry on from them."""

import gzip
import json
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from pydantic import ValidationError

from arcade.agents.data_folder import data_folder
from arcade.agents.match.plan import Plan
from arcade.agents.match.results import FinishedGame
from games.codec import Codec, Json

_GAME: Codec[FinishedGame] = Codec(FinishedGame)


@cache
def arcade_version() -> str:
    return version("arcade-tables")


def _series_id(plan: Plan, versions: Mapping[str, str]) -> str:
    """The id covers all that decides a game. It leaves out the number of games, so a series can grow."""
    players = [versions[name] for name in plan.players]
    identity = (
        arcade_version(),
        plan.game.rules_version,
        replace(plan, records=None, transcripts=False, review=False),
        players,
    )
    return sha256(repr(identity).encode()).hexdigest()[:16]


class SavedSeries:
    def __init__(self, plan: Plan, versions: Mapping[str, str], resume: bool) -> None:
        """`versions` has each player's. Without `resume`, what the same series saved before is discarded."""
        self.plan = plan
        self._games = data_folder("series") / f"{_series_id(plan, versions)}.jsonl"
        self._transcripts = self._games.with_suffix("")
        self.spend_log = self._games.with_suffix(".spent")
        for path in (self._games, self.spend_log):
            path.open("ab" if resume else "wb").close()
        if not resume and self._transcripts.exists():
            shutil.rmtree(self._transcripts)

    def games(self) -> dict[int, FinishedGame]:
        """The saved games, keyed by number. One that lacks a wanted transcript is played again."""
        games = {}
        for line in self._games.read_bytes().splitlines():
            with suppress(ValidationError):  # A run that was killed can leave half a line.
                game = _GAME.decode(line)
                games[game.number] = game
        if not self.plan.review:
            # An accuracy over only some of the games would pass for that of the whole series.
            for stats in (stats for game in games.values() for stats in game.stats):
                stats.review = None
        if self.plan.transcripts:
            return {number: game for number, game in games.items() if self._transcript(number).exists()}
        return games

    def add(self, game: FinishedGame) -> None:
        with self._games.open("ab") as file:
            file.write(b"\n" + _GAME.encode(game))

    def spent(self) -> int:
        """What this run and those that it resumes have spent, on unfinished and void games too."""
        return sum(map(int, self.spend_log.read_text().split()))

    def _transcript(self, number: int) -> Path:
        return self._transcripts / f"{number}.jsonl.gz"

    def add_transcript(self, number: int, rows: Iterable[Json]) -> None:
        self._transcripts.mkdir(exist_ok=True)
        unfinished = self._transcript(number).with_suffix(".part")
        with gzip.open(unfinished, "wt", encoding="utf-8") as file:
            file.writelines(f"{json.dumps(row)}\n" for row in rows)
        unfinished.replace(self._transcript(number))

    def transcript(self, number: int) -> bytes:
        """The game's decisions, as JSON Lines."""
        return gzip.decompress(self._transcript(number).read_bytes())
