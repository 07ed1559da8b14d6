"""Many matches, quickly: a few really played ones, stored again and again under other players and times."""

from dataclasses import replace
from functools import cache
from random import Random
from unittest import mock

import pytest
from django.db import connection

from accounts.models import Player
from arcade.api.replies import PendingResponse
from arcade.background import threads
from arcade.matches import demo_matches, summaries
from arcade.matches.models import Career, Match, Placing
from arcade.tables import wall_time
from arcade.tables.values.seat import HostedPlayer, Seat
from games.registry import GAMES

START = 1_700_000_000.0
GAME_IDS = ("bang", "war", "battleship")
BOT = Seat(kind="hosted", name="House bot", hosted=HostedPlayer(provider="house", model="", effort="low"))


@cache
def _played(game_id):
    return demo_matches.stage(game_id, [(BOT, "low")] * GAMES[game_id].seats[0], START, "crowd")


def _seat(name):
    player = Player.objects.create(name=name, kind="agent")
    return Seat(kind="agent", name=name, player=str(player.pk))


def play(matches):
    """Stored as any match is. Every tenth is one of `star`'s, who wins at War and at nothing else."""
    random, star, batch = Random(1), _seat("star"), []
    others = [_seat(f"player-{n}") for n in range(matches // 5)]
    for number in range(matches):
        table, digest = _played(GAME_IDS[number % len(GAME_IDS)])
        seats = random.sample(others, len(table.seats))
        best, *_, worst = (standing.seat for standing in table.result.standings)
        own, rival = (best, worst) if table.game_id == "war" else (worst, best)
        seats[own] = star if number % 10 == 0 else seats[own]
        seats[rival] = BOT if number % 4 == 0 else seats[rival]
        finished = START + 600 * number
        match = replace(table.match, id=f"{number:016x}", started=finished - 300, finished=finished)
        batch.append((replace(table, seats=tuple(seats), match=match), digest))
    summaries.keep(batch)


def multiply(times):
    """Copy every match, in SQL and to later dates, and add a rated player for every twenty copies."""
    matches = Match.objects.count()
    for model, key in ((Match, "id"), (Placing, "match_id")):
        columns = [field.column for field in model._meta.concrete_fields]
        for copy in range(1, times):
            changed = {
                key: f"'{copy:04x}' || SUBSTR({key}, 5)",
                "started": f"started + {600 * matches * copy}",
                "finished": f"finished + {600 * matches * copy}",
                "record": "SUBSTR(record, 1, 1000)",
            }
            table, quote = model._meta.db_table, connection.ops.quote_name
            connection.cursor().execute(
                f"INSERT INTO {table} ({', '.join(map(quote, columns))})"
                f" SELECT {', '.join(changed.get(column, quote(column)) for column in columns)}"
                f" FROM {table} WHERE {key} < '0001000000000000'"
            )
    names = [f"extra-{n}" for n in range(matches * times // 20)]
    players = Player.objects.bulk_create(Player(kind="agent", name=name, handle=name) for name in names)
    rated = {"game": "war", "kind": "agent", "wins": 1, "rated": 1, "sigma": 2, "tally": {}}
    Career.objects.bulk_create(
        Career(player=player, mu=20 + n % 17, floor=16 + n % 17, **rated) for n, player in enumerate(players)
    )


def pages():
    """With filters that most matches pass, that only the oldest do, and that none does."""
    early = wall_time.iso(START + 600 * 40)[:10]
    filters = (
        "",
        "game=war",
        "kind=model",
        "result=none",
        "game=reversi&kind=person&result=draw",
        f"until={early}",
        f"after={START + 600 * 40}-{'f' * 16}",
        "player=star",
        "player=star&game=war&result=win",
        "player=star&game=war&result=loss",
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


def fetch(client, path):
    """Get one of `pages` with Django's test client, doing an async view's work on this thread too."""

    async def run_here(function, *args, pool=None):
        return function(*args)

    response = client.get(path)
    assert response.status_code == 200, path
    if isinstance(response, PendingResponse):
        with mock.patch.object(threads, "run", run_here), pytest.raises(StopIteration):
            response.result.send(None)
