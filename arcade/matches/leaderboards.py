"""Each game's rated players, on one scale."""

from typing import Annotated, NamedTuple

from pydantic import Field

from arcade.matches.models import Career, Kind
from games.codec import frozen_dataclass
from games.contract import AnyGame

_PROVISIONAL_SHOWN = 20


@frozen_dataclass
class Selection:
    kind: Kind | None = None
    after: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """How many places to skip: the `next` of the page before."""
    limit: Annotated[int, Field(ge=1, le=100)] = 50


class Page(NamedTuple):
    places: list[tuple[int, Career]]
    next: int | None
    provisional: list[Career]
    """The rated players who are closest to earning a place."""


def page(game: AnyGame, selection: Selection) -> Page:
    """Ranked by the low end of each rating's range, so that one lucky win does not top the list."""
    careers = Career.objects.filter(game=game.id).select_related("player").defer("tally")
    if selection.kind:
        careers = careers.filter(kind=selection.kind)
    end = selection.after + selection.limit
    ranked = careers.filter(floor__isnull=False).order_by("-floor", "-player_id")
    found = list(ranked[selection.after : end + 1])
    places = list(enumerate(found[: selection.limit], start=selection.after + 1))
    unranked = careers.filter(floor__isnull=True, mu__isnull=False).order_by(
        "-qualifying", "-mu", "-player_id"
    )
    return Page(places, end if len(found) > selection.limit else None, list(unranked[:_PROVISIONAL_SHOWN]))


def best_agent_or_model(game: AnyGame) -> Career | None:
    """Of the agents and models, the one with the highest place on the game's leaderboard."""
    placed = Career.objects.filter(game=game.id, kind__in=["agent", "model"], floor__isnull=False)
    return placed.select_related("player").defer("tally").order_by("-floor", "-player_id").first()
