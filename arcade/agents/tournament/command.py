"""The command line of `arcade tournament`."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence

from arcade.agents.match.arguments import (
    PLAYER_FORMS,
    add_series_arguments,
    count,
    describe_seats,
    games_named,
    parse_options,
)
from arcade.agents.match.plan import Plan, SeriesError
from arcade.agents.match.run import TablePlan
from arcade.agents.match.series_command import run_command
from arcade.agents.tournament.display import print_report
from arcade.agents.tournament.report import build_report
from arcade.competition import league
from games.codec import Json
from games.contract import AnyGame
from games.registry import GAMES

_USUAL_DEALS = 20
_MOST_PLAYERS = 100
_MOST_GAMES = 10**6


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "arcade tournament",
        description="Rate players over one or more games, with no server and no clocks.",
    )
    add = parser.add_argument
    add("players", metavar="PLAYER", nargs="+", help=PLAYER_FORMS)
    add("--game", metavar="G", action="append", required=True, help=f"can be repeated: {', '.join(GAMES)}")
    add(
        "--deals",
        metavar="N",
        type=count,
        default=_USUAL_DEALS,
        help=f"each table plays each deal from every seat; default {_USUAL_DEALS}",
    )
    add_series_arguments(parser)
    return parser


def _told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The second copy of `random` becomes `random#2`."""
    players: list[str] = []
    copies = Counter[str]()
    for name in names:
        copies[name] += 1
        players.append(name if copies[name] == 1 else f"{name}#{copies[name]}")
    if len(set(players)) < len(players):
        raise SeriesError("Two players have the same name and number")
    return tuple(players)


def _seat_count(game: AnyGame, players: int, wanted: int | None) -> int:
    """By default a table is as full as can be. A game of a fixed size ignores `--option seats`."""
    seats = wanted if wanted is not None and len(game.seats) > 1 else min(players, game.seats[-1])
    if seats not in game.seats:
        advice = "" if wanted else ". Add others, such as house:low"
        raise SeriesError(describe_seats(game) + advice)
    if seats > players:
        raise SeriesError(f"{players} players cannot fill {seats} seats of {game.id}")
    return seats


def _tables_of(
    game: AnyGame, options: Json, seats: int, players: tuple[str, ...], arguments: Namespace
) -> Iterator[TablePlan]:
    seed = arguments.seed.strip()
    for group in next(league.rounds_of_groups(len(players), seats, seed)):
        # A pair is put in the players' order, so that its saved games are found after a player is added.
        entrants = tuple(sorted(group)) if seats == 2 else group
        plan = Plan(
            game_id=game.id,
            players=tuple(players[index] for index in entrants),
            seed=seed,
            options=options,
            on_failure=arguments.on_failure,
            instructions=arguments.prompt,
            records=arguments.records and arguments.records / "-".join(str(one + 1) for one in entrants),
            transcripts=bool(arguments.transcripts),
            review=arguments.review,
        )
        yield TablePlan(plan, entrants, arguments.deals * seats)


def _plan_tables(arguments: Namespace) -> tuple[tuple[str, ...], list[TablePlan]]:
    games, players = games_named(arguments.game), _told_apart([name.strip() for name in arguments.players])
    if not 2 <= len(players) <= _MOST_PLAYERS:
        raise SeriesError(f"A tournament takes 2 to {_MOST_PLAYERS} players")
    options, seats = parse_options(games, arguments.option)
    tables = [
        table
        for game, own in zip(games, options, strict=True)
        for table in _tables_of(game, own, _seat_count(game, len(players), seats), players, arguments)
    ]
    if (total := sum(table.game_count for table in tables)) > _MOST_GAMES:
        raise SeriesError(f"That would be {total} games, and the most is {_MOST_GAMES}. Use fewer --deals.")
    return players, tables


def main(command_line: list[str]) -> int:
    return run_command(_parser(), command_line, _plan_tables, build_report, print_report)
