"""Hex Island's bots and rules, measured: `python -m tests.bench.strength.hex_island [--against CHECKOUT]`."""

import argparse
from random import Random

from games import play
from games.dice import Dice
from games.hex_island.game import GAME
from games.hex_island.state import IslandOptions
from games.selfplay import house_bot, random_player, seed_from
from tests.bench.strength.other_checkout import bot_of
from tests.bench.strength.series import Timed, random_play, series, show

SEATS = 4


def levels():
    easy, medium, hard = (house_bot(GAME, level) for level in ("low", "medium", "high"))
    random_play(GAME, seats=SEATS)
    series("Hard against three Medium", GAME, hard, medium, 100, seats=SEATS)
    series("Hard against three random players", GAME, hard, random_player(GAME), 100, seats=SEATS)
    series("Medium against three Easy", GAME, medium, easy, 200, seats=SEATS)
    series("Easy against three random players", GAME, easy, random_player(GAME), 100, seats=SEATS)


def game_against(hard, other, deal, hard_seat):
    """This checkout's share of the win, with the other checkout's Hard in every other seat."""
    dice, random = Dice(seed_from(f"measure:{deal}")), Random(deal)
    state = GAME.setup(IslandOptions(), SEATS, dice).state
    while asked := play.prompts(GAME, state):
        seat = min(asked)
        if seat == hard_seat:
            action = hard(GAME.view(state, seat), random)
        else:
            action = other.choose(state, seat, "high", random.getrandbits(32))
        state = play.step(GAME, state, seat, action, dice).state
    first = [standing.seat for standing in state.result.standings if standing.rank == 1]
    return (hard_seat in first) / len(first)


def against_checkout(checkout, deals):
    hard = Timed(house_bot(GAME, "high"))
    with bot_of(checkout, GAME) as other:
        points = [game_against(hard, other, deal, seat) for deal in range(deals) for seat in range(SEATS)]
    cost = " against ".join(f"{1000 * bot.seconds / bot.moves:.2f} ms" for bot in (hard, other))
    show(f"{GAME.id}: Hard against three of the Hard of {checkout} [{cost} a move]", points)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", metavar="CHECKOUT", help="play the Hard of another checkout")
    parser.add_argument("--deals", type=int, default=250, help="each is played from every seat")
    arguments = parser.parse_args()
    GAME.warm_up()
    if arguments.against:
        against_checkout(arguments.against, arguments.deals)
    else:
        levels()
