"""Trying a finished match again from one of its positions, against bots."""

import asyncio
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from accounts.tokens import digest
from arcade.actions.opening import OpenedTable, open_table
from arcade.background import cpu_jobs, threads
from arcade.background.cpu_jobs import Work
from arcade.background.job_cache import JobCache, TooManyJobs
from arcade.hosted.seat_offers import house_seat
from arcade.matches import bot_players, profiles, replays, retry_jobs, summaries
from arcade.matches.models import Match, Placing
from arcade.people import renaming, sanction_guards
from arcade.tables import access, gameplay, rate_limit, rooms, seating
from arcade.tables.access import Caller
from arcade.tables.changes import Change, announce, in_order
from arcade.tables.refusal import bad_request, unavailable
from arcade.tables.retry_position import RetryPosition
from arcade.tables.values.seat import Seat
from games.options import Options
from games.phrases import phrase
from games.retry_origin import BadOrigin

MOST_RETRIES_IN_A_ROW = 20
"""A retry's record holds every match that led to it, so the chain has to end somewhere."""

_LEVELS = {bot_players.id_of(name): level for level, name in bot_players.HOUSE_NAMES.items()}
_set_ups: JobCache[RetryPosition] = JobCache(size=1, most_unfinished=32)


async def try_again(
    actor: Caller, match_id: str, seq: int, seat: int, name: str = "", request_id: str | None = None
) -> OpenedTable:
    """Open an unrated game that is running from the position after step `seq`, with the actor in `seat`.

    The host token of the table also holds that seat.
    """
    match = await summaries.find(match_id)
    if seat >= len(match.placings.all()):
        raise bad_request(f"Malformed request: seat: expected 0 to {len(match.placings.all()) - 1}")
    if seq >= match.steps:
        raise bad_request(phrase("The game is over by then: choose an earlier move"))
    if not await replays.is_replayable(match):
        raise replays.cannot_be_replayed(match)
    options = _practice_options(match)
    job = await threads.run_for_page(_start_set_up, actor, match, seq, seat, options)
    try:
        position = await asyncio.wrap_future(job)
    except BadOrigin:
        raise bad_request(phrase("That seat is out of the game by then: choose an earlier move")) from None
    if len(position.origin.history) > MOST_RETRIES_IN_A_ROW:
        raise bad_request(phrase("This game is a retry of too many retries: go back to an earlier match"))
    return await threads.run(_open, actor, match, position, options, name, request_id)


def _practice_options(match: Match) -> Options:
    """The match's own rules, at an unlisted table with at least the usual time for a move."""
    options: Options = match.rules.options_codec.load(match.config)
    usual = match.rules.types.options()
    return replace(
        options,
        turn_seconds=max(options.turn_seconds, usual.turn_seconds),
        turn_days=None,
        speed=None,
        listed=False,
        private=match.private,
    )


def _start_set_up(
    actor: Caller, match: Match, seq: int, seat: int, options: Options
) -> Future[RetryPosition]:
    # Opening the table runs these guards again. Here they spare the work for a caller who would be refused.
    sanction_guards.require_may_play(actor.player, actor.address)
    rooms.require_under_room_cap(actor.address)
    rate_limit.charge(actor.address, replays.cost_in_requests(match))
    arguments = (replays.packed_record(match.pk), match.pk, seq, seat, options, gameplay.new_seed())
    start = partial(cpu_jobs.submit, Work.REPLAY_FOR_A_PAGE, retry_jobs.set_up, *arguments)
    try:
        # No two retries share a job. The cache is here to bound how many wait.
        return _set_ups.get_or_start(object(), start)
    except TooManyJobs:
        raise unavailable(phrase("The server is very busy.")) from None


def _bot_for(placing: Placing, options: Options) -> Seat:
    """A house bot keeps the level that it had. Any other player is replaced by one of the room's level."""
    level = _LEVELS.get(placing.player_id) if placing.player_id else None
    return house_seat(level or options.bot_level)


def _open(
    actor: Caller, match: Match, position: RetryPosition, options: Options, name: str, request_id: str | None
) -> OpenedTable:
    player_id, own_seat = access.player_of(actor), position.origin.seat
    player = profiles.with_id(player_id)
    name = renaming.fixed_seat_name(player_id) or name or (player.name if player else "") or "Guest"
    sanction_guards.require_may_play(player_id, actor.address, [name])
    open_seat = Seat(kind="human", any_kind=True)
    seats = [open_seat if one.seat == own_seat else _bot_for(one, options) for one in match.placings.all()]
    notice = phrase(
        "This game goes on from move {number} of an earlier match. It is unrated.", number=position.origin.seq
    )

    def sit_and_start(host_token: str) -> Change:
        claim = seating.Claim(
            kind="human" if actor.browser else "agent",
            name=name,
            label=None,
            seat=own_seat,
            claim_id=None,
            token=digest(host_token),
            player=player_id,
        )
        holder = replace(actor, token=digest(host_token))
        return in_order(
            seating.claim(holder, claim),
            seating.ready(holder, True),
            gameplay.start(position),
            lambda table, now: announce(table, now, notice),
        )

    return open_table(actor, match.rules, options, seats, request_id=request_id, first_change=sit_and_start)
