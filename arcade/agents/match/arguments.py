"""The command-line arguments that `arcade match`, `arcade tournament` and `arcade bot` share."""

import codecs
import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from pydantic import ValidationError

from arcade.agents.match.plan import OnFailure, SeriesError
from arcade.agents.match.player_loader import load_player
from arcade.hosted.llm import money
from games.codec import Json, wire_name
from games.contract import AnyGame
from games.registry import GAMES, find_game

PLAYER_FORMS = "random, house:LEVEL, model:PROVIDER/MODEL or python:MODULE:FUNCTION"
_MOST = 10**6
_LONGEST_PROMPT = 100_000


def count(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= _MOST:
        raise ArgumentTypeError(f"expected a whole number from 1 to {_MOST}")
    return int(text)


def usd(text: str) -> money.Micros:
    try:
        if 0 <= (dollars := float(text.strip().removeprefix("$"))) <= _MOST:
            return money.micros(dollars)
    except ValueError:
        pass
    raise ArgumentTypeError("expected US dollars, such as 2.50")


def prompt_file(path: str) -> str:
    """The file's text. Windows editors add a byte order mark, and PowerShell writes UTF-16."""
    try:
        with Path(path).expanduser().open("rb") as file:
            raw = file.read(_LONGEST_PROMPT + 1)
        if len(raw) > _LONGEST_PROMPT:
            raise ArgumentTypeError(f"{path} is longer than {_LONGEST_PROMPT:,} bytes")
        text = raw.decode("utf-16" if raw.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-8-sig")
    except OSError as error:
        raise ArgumentTypeError(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise ArgumentTypeError(f"{path} is not UTF-8 text") from None
    if not text.strip():
        raise ArgumentTypeError(f"{path} is empty")
    return text.replace("\r\n", "\n").strip()


def add_series_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", metavar="S", default="1", help="the same seed gives the same deals; default 1")
    add("--option", metavar="K=V", action="append", default=[], help="one of the game's options")
    add("--jobs", metavar="N", type=count, help="games played at once; default one for each core")
    add("--max-cost", metavar="USD", type=usd, help="the most that this run may spend; paid models need it")
    add(
        "--on-failure",
        type=str.lower,
        choices=get_args(OnFailure),
        default="forfeit",
        help="what a crash or an illegal move gets: a loss (the default), a random move or the timeout move",
    )
    add(
        "--prompt",
        metavar="FILE",
        type=prompt_file,
        help="your own instructions for the models, which go ahead of the rules",
    )
    add("--resume", action="store_true", help="keep the games that this series has played already")
    add("--review", action="store_true", help="review every game, and report accuracy and blunder rate")
    add("--records", metavar="FOLDER", type=Path, help="write each game's record there")
    add("--transcripts", metavar="FILE", type=Path, help="write every decision there, as JSON Lines")
    add("--csv", metavar="FILE", type=Path, help="write a row there for each player in each game")
    add("--report", metavar="FILE.html", type=Path, help="write the ratings and plots there, as one page")
    add("--json", action="store_true", help="print the report as JSON")


def game_named(name: str) -> AnyGame:
    if game := find_game(name):
        return game
    raise SeriesError(f"There is no such game. The games are: {', '.join(GAMES)}")


def _value(text: str) -> Json:
    try:
        return json.loads(text.lower())
    except ValueError:
        return text.strip().lower()


def parse_options(games: Sequence[AnyGame], pairs: list[str]) -> tuple[list[Json], int | None]:
    """Each game's options, and the number of seats if it was given. An option applies where it exists."""
    known = [
        {wire_name(field).lower(): wire_name(field) for field in game.types.options.__dataclass_fields__}
        for game in games
    ]
    given, seats = {}, None
    for typed, equals, text in (pair.partition("=") for pair in pairs):
        name, value = typed.strip().lower(), _value(text)
        if name == "seats" and type(value) is int:
            seats = value
        elif equals and any(name in names for names in known):
            given[name] = value
        else:
            offered = (
                f"{game.id} has: {', '.join(names.values())}"
                for game, names in zip(games, known, strict=True)
            )
            raise SeriesError(f"Expected --option NAME=VALUE. {'. '.join(offered)}")
    options = [
        _checked_options(game, {names[name]: value for name, value in given.items() if name in names})
        for game, names in zip(games, known, strict=True)
    ]
    return options, seats


def _checked_options(game: AnyGame, given: Json) -> Json:
    try:
        return game.options_codec.dump(game.options_codec.parse(json.dumps(given)))
    except ValidationError as error:
        problem = error.errors()[0]
        raise SeriesError(f"--option {'.'.join(map(str, problem['loc'][:1]))}: {problem['msg']}") from None


def games_named(lists: Sequence[str]) -> list[AnyGame]:
    """The different games in these lists. Commas separate games, and so do spaces between ids."""
    items = [item for typed in lists for item in typed.split(",")]
    names = [name for item in items for name in ([item] if find_game(item) else item.split())]
    return list(dict.fromkeys(map(game_named, names or [""])))


def describe_seats(game: AnyGame) -> str:
    least, most = game.seats[0], game.seats[-1]
    return f"{game.id} takes {least if least == most else f'{least} to {most}'} players"


def require_loadable(players: Sequence[str], max_cost: money.Micros | None) -> None:
    if [name for name in players if load_player(name).paid] and max_cost is None:
        raise SeriesError("A paid model needs --max-cost USD: the most that this run may spend")
