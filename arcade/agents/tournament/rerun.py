"""All that someone needs to play the same tournament again."""

import platform
import shlex
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from arcade.agents.match.player_loader import load_player
from arcade.agents.match.run import PlayedTable, Run
from arcade.agents.match.saved_series import arcade_version
from arcade.hosted.llm import prompts
from games import rules_page
from games.codec import Json


class GameDetails(TypedDict):
    game: str
    rulesVersion: str
    promptVersion: str
    seats: int
    options: Json


class PlayerDetails(TypedDict):
    name: str
    version: str | None
    """A hash of a Python player's code, or of a model's address and settings."""
    sampling: Json


class Rerun(TypedDict):
    command: str
    arcadeVersion: str
    pythonVersion: str
    seed: str
    onFailure: str
    games: list[GameDetails]
    players: list[PlayerDetails]


def _short_hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _game_details(table: PlayedTable) -> GameDetails:
    game = table.plan.game
    # A prompt is written by the prompts module and by the game's own code and rules page.
    sources = [
        Path(prompts.__file__),
        Path(rules_page.__file__),
        *game.folder.glob("rules.md"),
        *sorted(game.folder.glob("*.py")),
    ]
    instructions = (table.plan.instructions or "").encode()
    return {
        "game": game.id,
        "rulesVersion": game.rules_version,
        "promptVersion": _short_hash(b"".join(file.read_bytes() for file in sources) + instructions),
        "seats": len(table.entrants),
        "options": table.plan.options,
    }


def rerun_details(run: Run) -> Rerun:
    plan, games = run.tables[0].plan, {table.plan.game_id: table for table in run.tables}
    return {
        "command": shlex.join(run.command),
        "arcadeVersion": arcade_version(),
        "pythonVersion": platform.python_version(),
        "seed": plan.seed,
        "onFailure": plan.on_failure,
        "games": [_game_details(table) for table in games.values()],
        "players": [
            {
                "name": name,
                # A model's address may hold a password, so only the hash is shown.
                "version": _short_hash(run.versions[name].encode()) if run.versions[name] else None,
                "sampling": load_player(name).sampling,
            }
            for name in run.players
        ],
    }
