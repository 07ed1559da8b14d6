"""Asking the coach, which is the hard bot advising a person from that person's own view."""

from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from arcade.background import cpu_jobs
from arcade.background.cpu_jobs import Work
from arcade.background.job_cache import JobCache
from arcade.hosted import bot_jobs
from arcade.tables import access, gameplay, rate_limit, store, writer
from arcade.tables.access import Caller
from arcade.tables.changes import ChangeResult, announce
from arcade.tables.refusal import Refusal, forbidden
from arcade.tables.table import Table
from arcade.tables.values.clocks import Decision
from arcade.tables.values.time_and_presence import Now
from games import play
from games.phrases import Phrase, phrase, who

# One search for each decision, so that asking again and again cannot starve the bots.
_advice: JobCache[tuple[Any, Phrase]] = JobCache(size=256)


def _decision_to_advise_on(table: Table, caller: Caller) -> Decision:
    number = access.require_seat(table, caller)
    if table.seats[number].kind != "human":
        raise forbidden(phrase("The coach is for people"))
    if table.tournament_id:
        raise forbidden(phrase("There is no coach in a tournament"))
    if not table.chat.policy.coach_live:
        raise forbidden(phrase("The host has turned the coach off"))
    gameplay.require_playing(table)
    decision = table.decision_of(number)
    if decision is None:
        raise Refusal(409, "NOT_YOUR_TURN", phrase("The coach advises on your own decision"))
    return decision


def ask_coach(caller: Caller, code: str) -> tuple[Table, Future[tuple[Any, Phrase]]]:
    """Start the search for advice. The table is told first, so that nobody gets advice unseen."""
    table = store.read(code)
    decision = _decision_to_advise_on(table, caller)
    if (table.match.id, decision.seat, decision.id) not in _advice:
        rate_limit.require_search(caller.address, table.seats[decision.seat].player)

    def change(table: Table, now: Now) -> ChangeResult | Table:
        number = _decision_to_advise_on(table, caller).seat
        seat = table.seats[number]
        if seat.rating_flags.coached:
            return table
        table = table.with_seat(number, replace(seat, rating_flags=replace(seat.rating_flags, coached=True)))
        return announce(table, now, phrase("{who} is using the coach.", who=who(number)))

    table = writer.write(code, change).table
    decision = _decision_to_advise_on(table, caller)
    number = decision.seat

    def search() -> Future[tuple[Any, Phrase]]:
        rate_limit.charge_search(caller.address, table.seats[number].player)
        view = play.view(table.game, table.state, number)
        return cpu_jobs.submit(Work.SEARCH, bot_jobs.advise, table.game_id, view)

    return table, _advice.get_or_start((table.match.id, number, decision.id), search)
