"""The periodic jobs that run tournaments: they count finished games, open new ones, and finish.

Everything is read from the database each time, and every write checks the tournament's revision. So any
number of processes can run these jobs, and one that is killed is simply replaced by the next.
"""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache

from django.conf import settings
from django.db import InterfaceError, OperationalError

from arcade.actions.opening import SERVER, NamedPlayer, open_table
from arcade.actions.tournaments import counting, hosted_entrants, readiness
from arcade.background import scheduler
from arcade.competition import arena, league
from arcade.hosted.seat_offers import house_seat
from arcade.matchmaking import game_events
from arcade.people import blocks
from arcade.tables import wall_time
from arcade.tables.models import Room
from arcade.tables.refusal import Refusal
from arcade.tournaments import arena_clock, changes, standings
from arcade.tournaments.models import MAX_GAMES, Entrant, Tournament, TournamentGame
from games.registry import GAMES

OPENED_A_SECOND = 5
"""It spreads out a tournament's start, and bounds how fast its agents can make the server work."""
_DAY = 24 * 3600
_EXPIRES_UNSTARTED = 30 * _DAY

_log = logging.getLogger(__name__)


@scheduler.every(1, roles=["matches"])
def advance_live_tournaments() -> None:
    _advance_all(over_days=False)


@scheduler.every(5, roles=["matches"])
def advance_tournaments_over_days() -> None:
    _advance_all(over_days=True)


@scheduler.every(3600, roles=["matches"])
def expire_unstarted_tournaments() -> None:
    waiting = Tournament.objects.filter(status=Tournament.Status.WAITING)
    for tournament in waiting.filter(created__lt=wall_time.now() - _EXPIRES_UNSTARTED):
        with suppress(changes.Outdated), changes.if_unchanged(tournament):
            changes.finish(tournament, "expiry")


def _advance_all(over_days: bool) -> None:
    running = Tournament.objects.filter(status=Tournament.Status.PLAYING, over_days=over_days, game__in=GAMES)
    for tournament_id in list(running.values_list("pk", flat=True)):
        try:
            advance(changes.find(tournament_id))
        except changes.Outdated:
            continue
        except (OperationalError, InterfaceError):
            raise
        except Exception:  # One broken tournament must not hold up the others.
            _log.exception("A tournament could not be advanced")


def advance(tournament: Tournament) -> None:
    if tournament.status != Tournament.Status.PLAYING:
        return
    if finished := counting.finished_games(tournament):
        with changes.if_unchanged(tournament):
            counting.count(tournament, finished)
    entrants = tournament.entrants.select_related("player").in_bulk()
    _drop_those_who_cannot_play(tournament, _still_in(entrants))
    playing = list(tournament.games.filter(status=TournamentGame.Status.PLAYING))
    ready = readiness.ready(tournament, _still_in(entrants))
    readiness.note_sightings(ready)
    if tournament.format == "arena":
        _advance_arena(tournament, entrants, ready, playing)
    else:
        _advance_league(tournament, entrants, ready, playing)


def _still_in(entrants: Mapping[int, Entrant]) -> list[Entrant]:
    return [entrant for entrant in entrants.values() if entrant.status in Entrant.STILL_IN]


def _drop_those_who_cannot_play(tournament: Tournament, entrants: Sequence[Entrant]) -> None:
    banned, models = readiness.banned(entrants), hosted_entrants.unable_to_go_on(tournament, entrants)
    if banned or models:
        with changes.if_unchanged(tournament):
            for entrant in banned:
                changes.set_status(entrant, Entrant.Status.REMOVED, "banned")
            for entrant, reason in models:
                changes.set_status(entrant, Entrant.Status.WITHDRAWN, reason)


def _advance_arena(
    tournament: Tournament,
    entrants: Mapping[int, Entrant],
    ready: Sequence[Entrant],
    playing: Sequence[TournamentGame],
) -> None:
    """House bots and models play each other only in an arena of their own, or they would win by speed."""
    if not arena_clock.seconds_left(tournament) or tournament.games.count() >= MAX_GAMES:
        if not playing:
            with changes.if_unchanged(tournament):
                changes.finish(tournament)
        return
    slots, seats = readiness.free_slots(tournament, ready, playing), tournament.table_size(len(ready))
    free = [entrant for entrant in ready if slots[entrant.pk] > 0]
    if len(free) < seats:
        return
    callers, now = [entrant for entrant in free if not entrant.hosted], wall_time.now()
    waits = {entrant.pk: now - entrant.free_since for entrant in callers}
    # People and agents choose their rivals first, because no hosted entrant has waited longer than they have.
    shortest = min(waits.values(), default=arena.REPEAT_AFTER_SECONDS)
    waits |= {
        entrant.pk: shortest for entrant in sorted(free, key=lambda one: one.free_since) if entrant.hosted
    }
    apart = blocks.kept_apart([entrant.player_id for entrant in callers])
    tables = arena.pair(
        waits,
        standings.results_of(standings.counted_games(tournament.pk)),
        seats,
        others_playing=bool(playing) or len(free) < len(ready),
        kept_apart={
            one.pk: [other.pk for other in callers if str(other.player_id) in apart[str(one.player_id)]]
            for one in callers
        },
    )
    # Someone who has left still has points to defend, so they count here too.
    if not all(entrant.hosted for entrant in entrants.values() if entrant.status != Entrant.Status.REMOVED):
        tables = [table for table in tables if not all(entrants[one].hosted for one in table)]
    _open_games(
        tournament, entrants, [TournamentGame(tournament=tournament, entrants=list(t)) for t in tables]
    )


def _advance_league(
    tournament: Tournament,
    entrants: Mapping[int, Entrant],
    ready: Sequence[Entrant],
    playing: Sequence[TournamentGame],
) -> None:
    pending = list(tournament.games.filter(status=TournamentGame.Status.PENDING).order_by("pk"))
    out = {entrant.pk for entrant in entrants.values() if entrant.status not in Entrant.STILL_IN}
    ready_ids = {entrant.pk for entrant in ready}
    if not playing and not any(set(game.playing_entrants) - out <= ready_ids for game in pending):
        out |= _absent(tournament, _still_in(entrants), ready_ids)
    pending = _forfeit(tournament, pending, out)
    if not pending and not playing:
        with changes.if_unchanged(tournament):
            changes.finish(tournament)
        return
    slots = readiness.free_slots(tournament, ready, playing)
    openable = _openable(tournament, entrants, pending)
    chosen = league.startable([game.playing_entrants for game in openable], slots)
    _open_games(tournament, entrants, [openable[index] for index in chosen])


def _openable(
    tournament: Tournament, entrants: Mapping[int, Entrant], games: Sequence[TournamentGame]
) -> list[TournamentGame]:
    """Leave out the games that wait for money or a table of bots, so their players can play others."""

    @cache
    def can_open(hosted: frozenset[int], has_others: bool) -> bool:
        return _can_open(tournament, [entrants[one] for one in hosted], has_others)

    hosted = frozenset(entrant.pk for entrant in entrants.values() if entrant.hosted)
    seated = [(game, frozenset(game.playing_entrants)) for game in games]
    return [game for game, ids in seated if can_open(ids & hosted, bool(ids - hosted))]


def _can_open(tournament: Tournament, hosted: Sequence[Entrant], has_others: bool) -> bool:
    """`hosted` are a game's bots and models, and `has_others` says that a person or an agent is in it too."""
    return (has_others or _has_room_for_bots()) and hosted_entrants.can_pay_for(tournament, hosted)


def _absent(tournament: Tournament, entrants: Sequence[Entrant], ready: set[int]) -> set[int]:
    """Those who have kept the others waiting too long. While nobody is waiting, they have a day."""
    allowed = (tournament.table_options.turn_days or 0) * _DAY or (
        readiness.ABSENT_AFTER_SECONDS if ready else _DAY
    )
    return {one.pk for one in entrants if one.pk not in ready and readiness.seconds_away(one) > allowed}


def _forfeit(tournament: Tournament, pending: list[TournamentGame], out: set[int]) -> list[TournamentGame]:
    """Take these entrants out of their games. Returns the games that are still to be played."""
    affected = [game for game in pending if out.intersection(game.playing_entrants)]
    if affected:
        for game in affected:
            game.forfeited += [entrant for entrant in game.playing_entrants if entrant in out]
            if len(game.playing_entrants) < 2:
                counting.award_by_default(game)
        with changes.if_unchanged(tournament):
            TournamentGame.objects.bulk_update(affected, ["forfeited", "status", "ranks"], batch_size=100)
    return [game for game in pending if game.status == TournamentGame.Status.PENDING]


def _open_games(
    tournament: Tournament, entrants: Mapping[int, Entrant], games: Sequence[TournamentGame]
) -> None:
    opened = 0
    for game in games:
        seated = [entrants[entrant] for entrant in game.playing_entrants]
        hosted = [entrant for entrant in seated if entrant.hosted]
        if _can_open(tournament, hosted, has_others=len(hosted) < len(seated)):
            # A player who has just been banned, or reached the cap on games over days, is refused.
            with suppress(Refusal):
                _open_game(tournament, entrants, game)
                opened += 1
        if opened == OPENED_A_SECOND:
            return


def _has_room_for_bots() -> bool:
    """Tournaments leave half of the site's tables of bots to those who want to watch one."""
    running = Room.objects.filter(bots_only=True, game__in=GAMES).exclude(status="finished").count()
    return 2 * running < int(settings.ARCADE_BOT_TABLES)


def _open_game(tournament: Tournament, entrants: Mapping[int, Entrant], game: TournamentGame) -> None:
    """A house bot takes the seat of an entrant who has forfeited."""
    options = tournament.table_options
    seats = [
        house_seat(options.bot_level)
        if entrant.pk in game.forfeited
        else hosted_entrants.seat_of(entrant) or NamedPlayer(str(entrant.player_id), entrant.name)
        for entrant in map(entrants.__getitem__, game.entrants)
    ]
    with changes.if_unchanged(tournament):
        table = open_table(
            SERVER, tournament.rules, options, seats, start=True, tournament_id=tournament.pk
        ).table
        hosted_entrants.give_credit(tournament, table)
        game.status, game.code, game.match_id = (
            TournamentGame.Status.PLAYING,
            table.code,
            table.match.id or "",
        )
        game.save()
        game_events.announce([table])
