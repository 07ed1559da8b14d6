"""One move, at one of the three levels."""

from random import Random

from games.hex_island.actions import Action
from games.hex_island.bot import bargaining, placing, spending
from games.hex_island.bot.position import Position
from games.hex_island.bot.style import STYLES, Style
from games.hex_island.view import BoardView
from games.options import Level


def choose(board_view: BoardView, level: Level, random: Random) -> Action:
    return choose_in_style(board_view, STYLES[level], random)


def choose_in_style(board_view: BoardView, style: Style, random: Random) -> Action:
    position = Position(board_view, style)
    match board_view.state.phase:
        case "setupSettlement":
            return placing.opening_settlement(position, random)
        case "setupRoad":
            return placing.opening_road(position)
        case "freeRoad":
            return placing.free_road(position)
        case "robber":
            return placing.robbery(position, random)
        case "roll":
            return spending.before_roll(position)
        case "discard":
            return bargaining.discard(position)
        case "answer":
            return bargaining.answer(position)
        case "confirm":
            return bargaining.close_offer(position)
        case _:
            return spending.after_roll(position, random)
