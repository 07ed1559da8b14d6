"""`arcade check-game NAME`: runs the contract suite on an installed game."""

import argparse
import sys
import traceback
from collections.abc import Sequence

from games import checks, registry
from games.admission import UnfitGame
from games.checks.other_processes import another_process_plays_the_same_games


def _say_why_it_is_missing(name: str) -> None:
    if error := registry.SKIPPED.get(name):
        if not isinstance(error, UnfitGame):
            traceback.print_exception(error)
        print(f"The game {name} is installed, but Arcade cannot use it. {error}", file=sys.stderr)
    else:
        print(
            f"No installed game is called {name!r}. Install its package first, with: pip install FOLDER\n"
            f"The games are: {', '.join(registry.GAMES)}",
            file=sys.stderr,
        )


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="arcade check-game",
        description="Play an installed game, and check that it is lawful, repeatable and keeps its secrets.",
    )
    parser.add_argument("name", metavar="NAME", help="the game's id")
    name = parser.parse_args(arguments).name.strip().rstrip("/")
    # A package that was skipped for taking another game's id must not pass as that game.
    game = None if name in registry.SKIPPED else registry.find_game(name)
    if game is None:
        _say_why_it_is_missing(name)
        return 1
    passed = failed = 0
    for outcome in checks.outcomes(game, also=[another_process_plays_the_same_games]):
        print(outcome, flush=True)
        passed, failed = passed + (not outcome.failure), failed + bool(outcome.failure)
    print(f"\n{game.id}: {passed} checks passed" + (f", and {failed} failed." if failed else "."))
    return 1 if failed else 0
