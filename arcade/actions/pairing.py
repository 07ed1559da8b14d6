"""Opening the tables that the server pairs: when a seek arrives, and each second as the rating gaps widen."""

import random
from collections.abc import Sequence

from django.conf import settings

from accounts.models import Player
from arcade.actions.opening import SERVER, NamedPlayer, open_table
from arcade.background import scheduler
from arcade.hosted.seat_offers import house_seat
from arcade.matchmaking import game_events, online, seek_queue
from arcade.matchmaking.grouping import Queue, Seeker
from arcade.matchmaking.lock import locked
from arcade.matchmaking.models import Seek
from arcade.people import blocks, sanction_guards
from arcade.tables import over_days, rooms, wall_time
from arcade.tables.models import Room
from arcade.tables.refusal import Refusal, rate_limited
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from games.contract import AnyGame
from games.options import Options
from games.phrases import phrase
from games.registry import GAMES

_TURN_DAYS = 3


def options_for(game: AnyGame, pace: str) -> Options:
    """The options of a game that comes from seeks. A live one is listed, so that others can watch it."""
    options: Options = game.options_codec.load(
        {"turnDays": _TURN_DAYS} if pace == "days" else {"listed": True}
    )
    rooms.require_valid_setup(game, options, game.seats[0])
    return options


def require_room_for_a_game(player: Player, pace: str) -> None:
    """A table with no host is outside the cap on an address's rooms, so each player has a cap instead."""
    if pace == "days":
        over_days.require_may_join(str(player.pk))
        return
    running = Room.objects.filter(status="playing", over_days=False, address="", seats__player=player)
    if running.filter(game__in=GAMES).count() >= settings.ARCADE_OPEN_ROOMS:
        reason = phrase(
            "You are in {limit} games already: finish one first.", limit=settings.ARCADE_OPEN_ROOMS
        )
        raise rate_limited(reason, 60)


def start_game(
    game: AnyGame, options: Options, players: Sequence[str], seat_count: int, from_seeks: bool = False
) -> Table:
    """Open and start a table with no host, and post its `gameStart`. Bots take the seats that are left."""
    bots = [house_seat(options.bot_level)] * (seat_count - len(players))
    seats: list[Seat | NamedPlayer] = [*map(NamedPlayer, players), *bots]
    table = open_table(SERVER, game, options, seats, start=True, from_seeks=from_seeks).table
    game_events.announce([table])
    return table


def _queue(game: str, pace: str, seekers: Sequence[Seeker]) -> Queue:
    is_quiet = seek_queue.is_quiet(game, pace)
    return Queue(seekers, GAMES[game].seats, wall_time.now(), is_quiet, blocks.kept_apart)


def pair_newcomer(seek: Seek) -> str | None:
    """Start a game for the seek if its opponents are waiting, and return the room's code."""
    seekers = seek_queue.seekers_near(seek)
    newcomer = next((seeker for seeker in seekers if seeker.seek_id == seek.pk), None)
    group = newcomer and _queue(seek.game, seek.pace, seekers).group_for(newcomer)
    return _seat_group(GAMES[seek.game], seek.pace, group) if group else None


@scheduler.every(1, roles=["matches"])
def pair_waiting_seeks() -> None:
    pools = seek_queue.waiting().filter(game__in=GAMES).values_list("game", "pace").distinct()
    for game, pace in list(pools):
        seekers = seek_queue.seekers(seek_queue.ready(game, pace), online.players())
        for group in _queue(game, pace, seekers).groups():
            _seat_group(GAMES[game], pace, group)


def _seat_group(game: AnyGame, pace: str, group: Sequence[Seeker]) -> str | None:
    """The room, its events and the seeks' new state commit together, so no seek is paired twice or lost."""
    seeks = Seek.objects.filter(pk__in=[seeker.seek_id for seeker in group])
    players = random.sample([seeker.player for seeker in group], len(group))
    with locked():
        # A seek may have been withdrawn, changed or paired elsewhere since the group was chosen.
        if set(seek_queue.seekers(seeks.filter(room=None), players)) != set(group):
            return None
        if refused := [player for player in players if not may_be_seated(player, pace)]:
            seek_queue.end(seeks.filter(player__pk__in=refused), "refused")
            return None
        seat_count = len(group) if len(group) in game.seats else len(game.default_plan)
        table = start_game(game, options_for(game, pace), players, seat_count, from_seeks=True)
        seeks.update(room=table.code, paired_at=wall_time.now())
        if pace == "live":
            seek_queue.end(Seek.objects.filter(player__pk__in=players, pace="live"), "playing")
    return table.code


def may_be_seated(player_id: str, pace: str) -> bool:
    """False if the player has been banned, lost its key or reached its cap on games while it was waiting."""
    player = Player.objects.get(pk=player_id)
    try:
        sanction_guards.require_may_play(player_id, player.address)
        require_room_for_a_game(player, pace)
    except Refusal:
        return False
    return player.kind != Player.Kind.AGENT or player.keys.exists()
