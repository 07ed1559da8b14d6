"""One move, at one of the three levels."""

from importlib import import_module
from random import Random
from typing import NamedTuple

from games.hex_island.actions import Action, Roll
from games.hex_island.bot import bargaining, placing, spending
from games.hex_island.bot.position import Position
from games.hex_island.view import BoardView
from games.options import Level


class Skill(NamedTuple):
    blur: float
    """By how much the bot may misjudge a corner, in pips."""
    oversight: float
    """How often it fails to notice a trade with the bank, or a card that it could play."""


_SKILLS = {"low": Skill(blur=8, oversight=0.6), "medium": Skill(blur=2, oversight=0)}


def warm_up() -> None:
    import_module("games.hex_island.bot.forecast")


def choose(board_view: BoardView, level: Level, random: Random) -> Action:
    if level == "high":
        # Hard needs numba, which takes seconds to load, so it is imported only when it plays.
        from games.hex_island.bot import hard

        return hard.choose(board_view, random)
    return _follow_goals(Position(board_view), _SKILLS[level], random)


def _follow_goals(position: Position, skill: Skill, random: Random) -> Action:
    match position.visible.phase:
        case "setupSettlement":
            return placing.opening_settlement(position, skill.blur, random)
        case "setupRoad":
            return placing.opening_road(position)
        case "freeRoad":
            return placing.free_road(position)
        case "robber":
            return placing.robbery(position, skill.blur, random)
        case "roll":
            return Roll()
        case "discard":
            return bargaining.discard(position)
        case "answer":
            return bargaining.answer(position)
        case "confirm":
            return bargaining.close_offer(position)
        case _:
            return spending.after_roll(position, attentive=random.random() >= skill.oversight)
