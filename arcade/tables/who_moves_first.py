"""Who moves first in a two-seat game, so that its rematches take turns at it."""

from dataclasses import replace
from hashlib import sha256

from arcade.tables.table import Table
from games.dice import Dice
from games.options import TwoPlayerOptions


def _first_seat(table: Table, seed: str) -> int | None:
    """The seat that moves first with this seed, or None in a game where both move at once."""
    if isinstance(table.options, TwoPlayerOptions):
        return table.options.first_seat(Dice(seed))
    asked = list(table.game.prompts(table.game.setup(table.options, 2, Dice(seed)).state))
    return asked[0] if len(asked) == 1 else None


def alternated(rematch: Table, before: Table) -> Table:
    """The rematch with the other seat moving first, unless the host chose who does."""
    assert before.match.seed
    options = before.options
    chosen = isinstance(options, TwoPlayerOptions) and options.first != "random" and before.first_seat is None
    first = None if chosen or len(before.seats) != 2 else _first_seat(before, before.match.seed)
    if first is None:
        return rematch
    if isinstance(options, TwoPlayerOptions):
        options = replace(options, first=1 if first == 0 else 0)
    return replace(rematch, options=options, first_seat=1 - first)


def seed_for(table: Table, seed: str) -> str:
    """A seed that gives the first move to `table.first_seat`, in a game whose order comes from its dice."""
    if table.first_seat is None or len(table.seats) != 2 or isinstance(table.options, TwoPlayerOptions):
        return seed
    while _first_seat(table, seed) == 1 - table.first_seat:
        seed = sha256(seed.encode()).hexdigest()
    return seed
