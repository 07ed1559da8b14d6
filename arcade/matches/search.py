"""Lists of matches, newest first.

Every filter is a short list of values, and a query names the list even when it allows them all. The
database can then go straight to each combination in one index, so a rare one costs no more than a common one.
PostgreSQL may walk back through time instead, by an index that also has every filter's column.
"""

from datetime import date, datetime, time
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args
from zoneinfo import ZoneInfo, available_timezones

from django.db.models import Q, QuerySet
from pydantic import Field, StringConstraints

from accounts.models import Player
from arcade.matches import profiles, summaries
from arcade.matches.models import Match, Outcome, Placing, SeatedKinds
from arcade.tables.refusal import bad_request
from games.codec import frozen_dataclass
from games.registry import GAMES, find_game

_COMPANIES = range(sum(SeatedKinds) + 1)
_CALLERS = SeatedKinds.PERSON | SeatedKinds.AGENT


@frozen_dataclass
class Search:
    game: str | None = None
    player: Annotated[str, StringConstraints(max_length=200)] | None = None
    kind: Literal["person", "agent", "model", "bots", "all"] | None = None
    """Who was at the table. `bots` asks for tables of bots and models alone, and `all` includes them."""
    result: Outcome | None = None
    """The player's. Without a player, `win` and `loss` both mean that somebody won."""
    since: date | None = None
    until: date | None = None
    zone: Annotated[str, StringConstraints(max_length=64)] | None = None
    """The time zone of `since` and `until`, such as `Europe/Berlin`. The default is UTC."""
    after: Annotated[str, StringConstraints(pattern=r"^[0-9]{1,12}\.[0-9]{1,9}-[0-9a-f]{16}$")] | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Field(ge=1, le=100)] = 20


class Page(NamedTuple):
    matches: list[Match]
    next: str | None


def _companies(kind: str | None, player: Player | None) -> list[int]:
    if kind == "all":
        return list(_COMPANIES)
    if kind == "bots":
        return [company for company in _COMPANIES if not company & _CALLERS]
    if kind:
        return [company for company in _COMPANIES if company & SeatedKinds[kind.upper()]]
    return [company for company in _COMPANIES if player or company & _CALLERS]


@cache
def _zone_names() -> dict[str, str]:
    """By their lower case, in which a query's values arrive."""
    return {name.lower(): name for name in available_timezones()}


def _timestamp(day: date, time_of_day: time, zone: str | None) -> float:
    name = _zone_names().get((zone or "UTC").lower())
    if name is None:
        raise bad_request("Malformed request: zone: expected a time zone, such as Europe/Berlin")
    return datetime.combine(day, time_of_day, ZoneInfo(name)).timestamp()


def _candidates(search: Search, player: Player | None, own: bool) -> QuerySet[Any]:
    outcomes = [search.result] if search.result else get_args(Outcome)
    if player:
        privacy = [False, True] if own else [False]
        # With `repeat=False`, SQLite would take `placing_by_time` even for a filter that nothing passes.
        # PostgreSQL sees through the list, and has the statistics to choose.
        placings = Placing.objects.filter(
            player=player, repeat__in=[False], outcome__in=outcomes, private__in=privacy
        )
        # An aborted match is stored as private, and is not listed even to its own players.
        return placings.exclude(outcome="none", match__reason="aborted") if own else placings
    return Match.objects.filter(private=False, outcome__in={"win" if o == "loss" else o for o in outcomes})


def page(search: Search, viewer: Player | None, player: Player | None = None) -> Page:
    """A private match is listed only to its own player, or to that agent's owner."""
    game = find_game(search.game) if search.game else None
    if search.game and game is None:
        raise bad_request(f"Malformed request: game: expected one of {', '.join(GAMES)}")
    if search.player:
        player = profiles.named(search.player)
    key = "match_id" if player else "id"
    rows = _candidates(search, player, own=player is not None and profiles.is_own(player, viewer)).filter(
        game__in=[game.id] if game else GAMES, company__in=_companies(search.kind, player)
    )
    if search.since:
        rows = rows.filter(finished__gte=_timestamp(search.since, time.min, search.zone))
    latest = [_timestamp(search.until, time.max, search.zone)] if search.until else []
    if search.after:
        moment, match_id = search.after.split("-")
        latest.append(float(moment))
        rows = rows.filter(Q(finished__lt=float(moment)) | Q(**{f"{key}__lt": match_id}))
    if latest:
        rows = rows.filter(finished__lte=min(latest))
    found = list(rows.order_by("-finished", f"-{key}").values_list("finished", key)[: search.limit + 1])
    shown = found[: search.limit]
    matches = summaries.with_seats().defer("chart", "config").in_bulk([match_id for _, match_id in shown])
    after = "{!r}-{}".format(*shown[-1]) if len(found) > len(shown) else None
    return Page([matches[match_id] for _, match_id in shown], after)
