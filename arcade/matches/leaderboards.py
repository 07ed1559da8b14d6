"""Each game's rated players, on one scale."""

from typing import Annotated, NamedTuple

from pydantic import Field

from arcade.matches.models import Career, Kind
from games.codec import frozen_dataclass
from games.contract import AnyGame


@frozen_dataclass
class Selection:
    kind: Kind | None = None
    after: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """How many places to skip: the `next` of the page before."""
    limit: Annotated[int, Field(ge=1, le=100)] = 50


class Page(NamedTuple):
    places: list[tuple[int, Career]]
    next: int | None


def page(game: AnyGame, selection: Selection) -> Page:
    """Ranked by the low end of each rating's range, so that one lucky win does not top the list."""
    careers = Career.objects.filter(game=game.id, floor__isnull=False)
    if selection.kind:
        careers = careers.filter(kind=selection.kind)
    careers = careers.select_related("player").defer("tally").order_by("-floor", "-player_id")
    end = selection.after + selection.limit
    found = list(careers[selection.after : end + 1])
    places = list(enumerate(found[: selection.limit], start=selection.after + 1))
    return Page(places, end if len(found) > selection.limit else None)
