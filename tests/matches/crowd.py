"""Many matches, quickly: a few really played ones, stored again and again under other players and times."""

import secrets
from dataclasses import replace
from functools import cache
from random import Random

from accounts.models import Player
from arcade.matches import exhibition, summaries
from arcade.matches.models import Match
from arcade.tables import clock
from arcade.tables.table import Hosted, Seat
from games.registry import GAMES

START = 1_700_000_000.0
GAME_IDS = ("bang", "war", "battleship")
BOT = Seat(kind="hosted", name="House bot", hosted=Hosted(provider="house", model="", effort="low"))


@cache
def _played(game_id):
    return exhibition.stage(game_id, [(BOT, "low")] * GAMES[game_id].seats[0], START)


def _seat(name):
    player, _ = Player.objects.get_or_create({"name": name, "kind": "agent"}, handle=name)
    return Seat(kind="agent", name=name, player=str(player.pk))


def grow(to):
    """A tenth of the matches are those of `star`. There is a player for every fifty matches, and 200 more."""
    random = Random(to)
    others = [_seat(f"player-{n}") for n in range(to // 50 + 200)]
    star, numbers = _seat("star"), range(Match.objects.count(), to)
    for first in range(0, len(numbers), 200):
        batch = []
        for number in numbers[first : first + 200]:
            table, digest = _played(GAME_IDS[number % len(GAME_IDS)])
            seats = random.sample(others, len(table.seats))
            seats[0] = star if number % 10 == 0 else seats[0]
            seats[1] = BOT if number % 4 == 0 else seats[1]
            random.shuffle(seats)
            finished = START + 600 * number
            match_id = secrets.token_hex(8) if number else "0" * 16
            moved = replace(
                table, seats=tuple(seats), match_id=match_id, started=finished - 300, finished=finished
            )
            batch.append((moved, digest))
        summaries.keep(batch)


def pages():
    """With filters that most matches pass, that only the oldest do, and that none does."""
    early = clock.iso(START + 600 * 100)[:10]
    filters = (
        "",
        "game=war",
        "kind=model",
        "result=none",
        "game=reversi&kind=person&result=draw",
        f"until={early}",
        f"after={START + 600 * 100}-{'f' * 16}",
        "player=star",
        "player=star&game=war&result=win",
        "player=star&kind=model",
        "player=star&result=none",
        "player=house/easy&game=reversi",
    )
    both = (
        "players/star",
        "players/house/easy",
        "leaderboards/war",
        "leaderboards/war?kind=house",
        f"matches/{'0' * 16}",
    )
    return [
        *(f"{root}/matches?{query}" for root in ("", "/api") for query in filters),
        *(f"{root}/{path}" for root in ("", "/api") for path in both),
        f"/matches/{'0' * 16}/replay",
        f"/api/matches/{'0' * 16}/record",
    ]
