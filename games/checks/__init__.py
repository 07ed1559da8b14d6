"""The contract suite: what every game must do, whether it comes with Arcade or in a package of its own.

A check is a function that takes a `Sample` of played matches, and raises `CheckFailed` with what to fix.
The suite needs no test framework, so `arcade check-game` can run it from an installed wheel.
"""

import textwrap
import traceback
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias
from unittest.mock import patch

from games.checks import bots_and_review, rules, secrecy, showing
from games.checks.sample import CheckFailed, Laws, Sample
from games.contract import AnyGame
from games.registry import GAMES

__all__ = ["CHECKS", "CheckFailed", "Laws", "Sample", "check_game", "outcomes"]

Check: TypeAlias = Callable[[Sample], None]

CHECKS: tuple[Check, ...] = (
    *rules.FIRST_CHECKS,
    *rules.CHECKS,
    *secrecy.CHECKS,
    *showing.CHECKS,
    *bots_and_review.CHECKS,
)


class Outcome(NamedTuple):
    """What one check found. `failure` is empty if it passed."""

    name: str
    failure: str

    def __str__(self) -> str:
        if self.failure:
            return f"FAIL  {self.name}\n{textwrap.indent(self.failure, ' ' * 6)}"
        return f"ok    {self.name}"


def outcomes(game: AnyGame, laws: Laws | None = None, also: Sequence[Check] = ()) -> Iterator[Outcome]:
    """Run each check in turn. The game need not be installed."""
    sample = Sample(game, laws or Laws())
    for check in (*CHECKS, *also):
        failure = _failure_of(check, sample)
        yield Outcome(check.__name__.replace("_", " "), failure)
        if failure and check in rules.FIRST_CHECKS:
            return


def _failure_of(check: Check, sample: Sample) -> str:
    try:
        # A record finds its game in the registry.
        with patch.dict(GAMES, {sample.game.id: sample.game}):
            check(sample)
    except CheckFailed as failure:
        return str(failure)
    except Exception:
        return traceback.format_exc().rstrip()
    return ""


def check_game(game: AnyGame, laws: Laws | None = None) -> None:
    """The whole suite as one test. It raises `CheckFailed` with every failure."""
    if failures := [str(outcome) for outcome in outcomes(game, laws) if outcome.failure]:
        raise CheckFailed("\n".join([f"The game {game.id} breaks the contract.", *failures]))
