"""Turning finished tables into matches, exactly once, and finding a match by its id."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Future
from uuid import UUID

from django.db.models import Prefetch, QuerySet

from accounts.models import Player
from arcade.background import cpu_jobs, threads
from arcade.background.cpu_jobs import Work
from arcade.matches import bot_players, careers, match_stats, ratings, running_totals
from arcade.matches.match_stats import Digest
from arcade.matches.models import Match, Placing, SeatedKinds
from arcade.tables import models as tables
from arcade.tables import store
from arcade.tables.records import PlayedMatch, StoredStep
from arcade.tables.refusal import not_found
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from games.dice import commitment
from games.phrases import phrase

_COMPANY = {"person": SeatedKinds.PERSON, "agent": SeatedKinds.AGENT, "model": SeatedKinds.MODEL, "house": 0}


def with_seats() -> QuerySet[Match]:
    """Matches with their placings and players, in two queries however many there are."""
    placings = Placing.objects.select_related("player").order_by("match_id", "seat")
    return Match.objects.defer("record").prefetch_related(Prefetch("placings", placings))


def stored(match_id: str) -> Match | None:
    """The match with that id, if its summary has been written."""
    return with_seats().filter(pk=match_id.strip().lower()).first()


async def find(match_id: str) -> Match:
    """The match with that id. One that ended a moment ago, and has no summary yet, is summarised now."""
    if match := await threads.run_for_page(stored, match_id):
        return match
    rooms = tables.Room.objects.filter(match_id=match_id.strip().lower(), status="finished")
    if ended := await threads.run_for_page(store.read_all, rooms):
        job = await threads.run_for_page(_start_replays, ended, Work.REPLAY_FOR_A_PAGE)
        await threads.run_for_page(keep, list(zip(ended, await asyncio.wrap_future(job), strict=True)))
        if match := await threads.run_for_page(stored, match_id):
            return match
    raise not_found(phrase("There is no finished match with that id"))


def summarise(ended: Sequence[Table]) -> None:
    """Replay these finished tables and store their matches. It blocks, so no page may call it."""
    if ended:
        digests = threads.wait_for(_start_replays(ended, Work.SUMMARIES))
        keep(list(zip(ended, digests, strict=True)))


def _start_replays(ended: Sequence[Table], work: Work) -> Future[list[Digest]]:
    logs: dict[str, list[StoredStep]] = defaultdict(list)
    entries = tables.Entry.objects.filter(room_id__in=[table.code for table in ended])
    for code, *step in entries.order_by("room_id", "seq").values_list("room_id", *StoredStep._fields):
        logs[code].append(StoredStep(*step))
    played = [PlayedMatch.at(table, logs[table.code]) for table in ended]
    return cpu_jobs.submit(work, match_stats.of_all, played)


def keep(batch: Sequence[tuple[Table, Digest]]) -> None:
    """Store, rate and award in one transaction. A match that is there already is left alone."""
    with running_totals.locked():
        # A seat may have been renamed while its match was replayed.
        revisions = store.revisions([table.code for table, _ in batch])
        by_id = {
            table.match.id: (
                store.read(table.code) if revisions.get(table.code, 0) > table.revision else table,
                digested,
            )
            for table, digested in batch
        }
        for known in Match.objects.filter(pk__in=by_id).values_list("pk", flat=True):
            del by_id[known]
        new = sorted(by_id.values(), key=lambda pair: pair[0].match.finished or 0)
        players = _players([seat for table, _ in new for seat in table.seats])
        credited = {player.successor or player for player in players.values()}
        totals = running_totals.RunningTotals(credited, {table.game_id for table, _ in new})
        matches, placings = [], []
        for table, digested in new:
            match = _match(table, digested)
            seated = [
                ratings.player_at_start(players.get(_player_id(seat)), match.started) for seat in table.seats
            ]
            seats = _placings(table, digested, match, seated)
            match.unrated = ratings.admit(totals, table, match, seated, seats) or ""
            if not match.unrated:
                ratings.rate(totals, table, match, seats)
            careers.count(totals, match, seats)
            matches.append(match)
            placings += seats
        Match.objects.bulk_create(matches)
        Placing.objects.bulk_create(placings)
        totals.save()


def _player_id(seat: Seat) -> UUID | None:
    if seat.hosted:
        return bot_players.player_of(seat.hosted).pk
    return UUID(seat.player) if seat.player else None


def _players(seats: Sequence[Seat]) -> dict[UUID | None, Player]:
    """Without those who have been erased. A bot or model gets its row at its first match."""
    ids = set(filter(None, map(_player_id, seats)))
    found = Player.objects.filter(pk__in=ids).select_related("successor", "adoption")
    players: dict[UUID | None, Player] = {
        player.pk: player
        for player in found
        if (player.successor or player).handle or (player.kind == Player.Kind.GUEST and not player.successor)
    }
    for hosted in {seat.hosted for seat in seats if seat.hosted}:
        bot_player = bot_players.player_of(hosted)
        if bot_player.pk not in players:
            bot_player.save()
            players[bot_player.pk] = bot_player
    return players


def _kind(seat: Seat) -> str:
    if seat.hosted:
        return "house" if bot_players.is_house(seat.hosted) else "model"
    return "person" if seat.kind == "human" else "agent"


def _match(table: Table, digested: Digest) -> Match:
    assert table.match.id
    assert table.match.seed
    assert table.match.started
    assert table.match.finished
    assert table.result
    retry_of = table.match.retry_of
    return Match(
        id=table.match.id,
        game=table.game_id,
        rules_version=table.rules,
        started=table.match.started,
        finished=table.match.finished,
        private=table.options.private or table.result.reason == "aborted",
        company=sum({int(_COMPANY[_kind(seat)]) for seat in table.seats}),
        outcome="win" if table.result.winners else "draw" if table.result.standings else "none",
        reason=table.result.reason,
        decided_by=table.decided_by or "",
        steps=table.seq,
        seed_commitment=commitment(table.match.seed),
        config=digested.config,
        chart=digested.chart,
        record=digested.record,
        origin_id=retry_of.match_id if retry_of else "",
        origin_seq=retry_of.seq if retry_of else None,
    )


def _outcome(table: Table, match: Match, seat: int, ranks: dict[int, int]) -> str:
    """A seated host who ends the game has resigned it, although the game itself names no winner.

    A player who left has lost, whatever the bot made of their seat. An aborted game counts for nobody.
    """
    if table.seats[seat].rating_flags.walked_out and match.reason != "aborted":
        return "loss"
    if 0 < len(table.match.ended_by) < len(table.seats):
        return "loss" if seat in table.match.ended_by else "win"
    return "loss" if match.outcome == "win" and ranks[seat] > 1 else match.outcome


def _placings(table: Table, digested: Digest, match: Match, seated: Sequence[Player | None]) -> list[Placing]:
    assert table.result
    ranks = {standing.seat: standing.rank for standing in table.result.standings}
    best_first = sorted(range(len(seated)), key=lambda number: ranks.get(number, 0))
    credited = [player and (player.successor or player) for player in seated]
    placings = []
    for number, (seat, player) in enumerate(zip(table.seats, credited, strict=True)):
        placings.append(
            Placing(
                match_id=match.pk,
                seat=number,
                player=player,
                kind=_kind(seat),
                name=(player and seat.name) or "",
                label=(player and seat.label) or "",
                rank=ranks.get(number),
                outcome=_outcome(table, match, number, ranks),
                coached=seat.rating_flags.coached,
                in_reclaim=seat.rating_flags.no_gain,
                left=seat.rating_flags.walked_out,
                sheet=digested.sheets[number],
                repeat=number != next(other for other in best_first if credited[other] == player),
                game=match.game,
                finished=match.finished,
                private=match.private,
                company=match.company,
            )
        )
    return placings
