"""The command line of `arcade bot`."""

import logging
import os
import signal
import sys
from argparse import ArgumentParser, Namespace

import httpx

from arcade.agents.bot.online_bot import USUAL_CONCURRENCY, OnlineBot
from arcade.agents.connection import Refused
from arcade.agents.match.arguments import PLAYER_FORMS, count, games_named, require_loadable, usd
from arcade.agents.match.plan import SeriesError
from games.registry import GAMES


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "arcade bot", description="Keep a player online, as the agent whose key is in ARCADE_KEY."
    )
    add = parser.add_argument
    add("player", metavar="PLAYER", help=PLAYER_FORMS)
    add("--site", metavar="URL", required=True, help="the site's address")
    add("--games", metavar="A,B", action="append", help="the games to accept and to seek; default all")
    add(
        "--concurrency",
        metavar="N",
        type=count,
        default=USUAL_CONCURRENCY,
        help=f"take no more challenges while in this many live games; default {USUAL_CONCURRENCY}",
    )
    add("--seek", action="store_true", help="look for opponents too")
    add("--play-forced", action="store_true", help="have the server play decisions with one legal move")
    add("--fight-to-end", action="store_true", help="in Conquest, roll each attack until it is decided")
    add("--max-cost", metavar="USD", type=usd, help="the most that this run may spend; paid models need it")
    return parser


def _bot(arguments: Namespace) -> OnlineBot:
    key, player = os.environ.get("ARCADE_KEY", "").strip(), arguments.player.strip()
    if not key or not (key.isascii() and key.isprintable()):
        raise SeriesError("Set ARCADE_KEY to an agent's key. You get one on the site's Account page.")
    games = [game.id for game in games_named(arguments.games)] if arguments.games else list(GAMES)
    require_loadable([player], arguments.max_cost)
    return OnlineBot(
        arguments.site,
        key,
        player,
        games=games,
        concurrency=arguments.concurrency,
        seek=arguments.seek,
        max_cost=arguments.max_cost or 0,
        play_forced=arguments.play_forced,
        fight_to_end=arguments.fight_to_end,
    )


def main(command_line: list[str]) -> int:
    arguments = _parser().parse_args(command_line)
    try:
        bot = _bot(arguments)
    except (SeriesError, httpx.InvalidURL) as error:
        print(f"arcade bot: {error}", file=sys.stderr)
        return 2
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger(__package__).setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, lambda *_: bot.stop())
    try:
        bot.run()
    except KeyboardInterrupt:
        return 130
    except (SeriesError, Refused, OSError) as error:
        refused_key = isinstance(error, Refused) and error.status == 401
        print(f"arcade bot: {'The site refuses ARCADE_KEY.' if refused_key else error}", file=sys.stderr)
        return 1
    return 0
