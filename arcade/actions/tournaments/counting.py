"""Counting a tournament's games as their tables finish."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.tables import store, wall_time
from arcade.tables.models import Room
from arcade.tables.table import Table
from arcade.tournaments import changes
from arcade.tournaments.models import MAX_GAMES_AT_ONCE, Entrant, Tournament, TournamentGame

_NO_SHOWS_BEFORE_A_PAUSE = MAX_GAMES_AT_ONCE + 1
"""One crash can cost an agent all its games at once, and must not pause it: nobody may be there to resume."""


class FinishedGame(NamedTuple):
    game: TournamentGame
    table: Table | None
    """None if its room has been deleted."""


def finished_games(tournament: Tournament) -> list[FinishedGame]:
    playing = tournament.games.filter(status=TournamentGame.Status.PLAYING)
    running = Room.objects.filter(code__in=playing.values("code")).exclude(status="finished")
    games = list(playing.exclude(code__in=running.values("code")))
    if not games:
        return []
    rooms = Room.objects.filter(match_id__in=[game.match_id for game in games])
    tables, stored = (
        {table.code: table for table in store.load_all(rooms)},
        {*rooms.values_list("code", flat=True)},
    )
    # A room that a newer release has stored cannot be loaded here, and is left for that release to count.
    return [
        FinishedGame(game, tables.get(game.code))
        for game in games
        if game.code in tables or game.code not in stored
    ]


def count(tournament: Tournament, finished: Sequence[FinishedGame]) -> None:
    """Store the results. Call it in one of the transactions of `changes`."""
    entrants = tournament.entrants.select_related("player").in_bulk()
    for game, table in finished:
        seated, result = game.playing_entrants, table.result if table else None
        game.code = ""
        if table is None or result is None or result.reason == "closed":
            game.status = TournamentGame.Status.VOID
        elif result.reason == "aborted":
            no_shows = [game.entrants[number] for number in table.clocks.yet_to_move]
            _after_abort(tournament, game, no_shows)
            for entrant_id in no_shows:
                _note_no_show(tournament, entrants[entrant_id])
        else:
            _after_play(game, table)
            tournament.entrants.filter(pk__in=seated).update(no_shows=0)
        game.save()
        tournament.entrants.filter(pk__in=seated).update(free_since=wall_time.now())


def _after_play(game: TournamentGame, table: Table) -> None:
    assert table.result
    ranks = {standing.seat: standing.rank for standing in table.result.standings}
    game.status, game.ranks = (
        TournamentGame.Status.COUNTED,
        [ranks.get(n, 1) for n in range(len(table.seats))],
    )
    for entrant_id, seat in zip(game.entrants, table.seats, strict=True):
        if seat.rating_flags.walked_out or (table.result.reason == "abandoned" and not seat.hosted):
            game.forfeited.append(entrant_id)


def _after_abort(tournament: Tournament, game: TournamentGame, no_shows: list[int]) -> None:
    """If two or more came, a league deals again with bots in the empty seats. An arena drops the game."""
    game.forfeited += no_shows
    if len(game.playing_entrants) < 2:
        award_by_default(game)
    elif tournament.format == "league":
        game.status = TournamentGame.Status.PENDING
    else:
        game.status = TournamentGame.Status.VOID
    game.match_id = ""


def award_by_default(game: TournamentGame) -> None:
    """Count a game that has at most one entrant left to play it."""
    game.status, game.ranks = TournamentGame.Status.COUNTED, [1] * len(game.entrants)


def _note_no_show(tournament: Tournament, entrant: Entrant) -> None:
    """A person who misses a live game has walked away, so they are paused at once."""
    entrant.refresh_from_db(fields=["no_shows"])
    entrant.no_shows += 1
    entrant.save(update_fields=["no_shows"])
    has_walked_away = entrant.is_person and not tournament.over_days
    should_pause = has_walked_away or entrant.no_shows >= _NO_SHOWS_BEFORE_A_PAUSE
    if should_pause and entrant.status == Entrant.Status.ACTIVE:
        changes.set_status(entrant, Entrant.Status.PAUSED, "noShow")
