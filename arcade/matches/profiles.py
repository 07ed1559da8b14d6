"""One player's results."""

from typing import NamedTuple

from django.db.models import QuerySet

from accounts.models import Player
from accounts.names import player_named
from arcade.matches import running_totals
from arcade.matches.models import ALL_GAMES, Career, Placing, Rivalry
from arcade.tables import user_text
from arcade.tables.refusal import not_found
from games.phrases import phrase
from games.registry import GAMES

_RIVALS = 10
_AGENTS = 50
_RATINGS = 100
_ACCURACIES = 50


class Profile(NamedTuple):
    player: Player
    overall: Career
    careers: dict[str, Career]
    """The games that it has played, in the site's order."""
    rivalries: list[Rivalry]
    owner: Player | None
    """An agent's."""
    agents: list[Player]


def named(name: str) -> Player:
    player = player_named(user_text.plain(name))
    if player is None:
        raise not_found(phrase("There is no player with that name"))
    return player


def with_id(player_id: str | None) -> Player | None:
    return Player.objects.filter(pk=player_id).first() if player_id else None


def is_own(player: Player, viewer: Player | None) -> bool:
    if viewer is None:
        return False
    owns = viewer.kind == Player.Kind.PERSON and viewer.owner_id is not None
    return viewer == player or (owns and viewer.owner_id == player.owner_id)


def of(player: Player) -> Profile:
    careers = {career.game: career for career in player.careers.all()}
    household = Player.objects.filter(owner__in=filter(None, [player.owner_id]), handle__isnull=False)
    if player.kind == Player.Kind.AGENT:
        owner, agents = household.filter(kind=Player.Kind.PERSON).first(), []
    else:
        owner, agents = None, list(household.filter(kind=Player.Kind.AGENT).order_by("handle")[:_AGENTS])
    return Profile(
        player=player,
        overall=careers.get(ALL_GAMES) or running_totals.new_career(player, ALL_GAMES),
        careers={game: careers[game] for game in GAMES if game in careers and careers[game].played},
        rivalries=list(player.rivalries.select_related("rival").order_by("-played", "-rival_id")[:_RIVALS]),
        owner=owner,
        agents=agents,
    )


class History(NamedTuple):
    """A player's latest figures in one game, each with its match's time, oldest first."""

    ratings: list[tuple[float, int]]
    """The rating after each rated match, led by the rating before them."""
    accuracies: list[tuple[float, float]]
    """The accuracy in each reviewed match that was not a retry."""


def _latest(seats: QuerySet[Placing], count: int) -> QuerySet[Placing]:
    """The seats of the latest matches. It uses a subquery, because SQLite cannot unite sliced queries."""
    return seats.filter(finished__in=seats.order_by("-finished").values("finished")[:count])


def history(player: Player, game: str) -> History:
    seats = Placing.objects.filter(player=player, game=game)
    rated = _latest(seats.filter(rating_after__isnull=False), _RATINGS)
    reviewed = _latest(seats.filter(accuracy__isnull=False, match__origin_id=""), _ACCURACIES)
    columns = ("finished", "rating_before", "rating_after", "accuracy")
    rows = list(rated.values_list(*columns).union(reviewed.values_list(*columns)).order_by("finished"))
    # A bot in several seats of one match has one rating.
    changes = list(dict.fromkeys(row[:3] for row in rows if row[2] is not None))[-_RATINGS:]
    start = [(moment, before or 0) for moment, before, _ in changes[:1]]
    return History(
        ratings=start + [(moment, after or 0) for moment, _, after in changes],
        accuracies=[(moment, value) for moment, _, _, value in rows if value is not None][-_ACCURACIES:],
    )
