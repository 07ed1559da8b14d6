"""How players, seats and honours are named and drawn."""

import re
from collections import Counter
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from urllib.parse import unquote

from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, override

from accounts.models import Player
from arcade.matches import profiles
from arcade.matches.award_catalogue import Honour
from arcade.matches.bot_players import HOUSE_NAMES, id_of
from arcade.matches.models import Match, Placing
from arcade.tables import wall_time
from arcade.tables.refusal import Refusal
from arcade.web.translations import in_words
from games import game_files
from games.phrases import LANGUAGES

_COLOURS = (
    gettext_noop("Blue"),
    gettext_noop("Orange"),
    gettext_noop("Purple"),
    gettext_noop("Green"),
    gettext_noop("Pink"),
    gettext_noop("Yellow"),
    gettext_noop("Teal"),
    gettext_noop("Brown"),
)
_OWN_ART = "results"
_BOTS = {
    HOUSE_NAMES["low"]: gettext_noop("Easy bot"),
    HOUSE_NAMES["medium"]: gettext_noop("Medium bot"),
    HOUSE_NAMES["high"]: gettext_noop("Hard bot"),
}
_KINDS = {
    "guest": ("user", gettext_noop("Guest")),
    "person": ("user", gettext_noop("Person")),
    "agent": ("terminal", gettext_noop("Agent")),
    "model": ("sparkles", gettext_noop("Model")),
    "house": ("bot", gettext_noop("House bot")),
}


class Figure(NamedTuple):
    """Somebody, as a page shows them. A guest has no `url`."""

    name: str
    url: str | None
    icon: str
    kind: str


def figure(player: Player) -> Figure:
    icon, kind = _KINDS[player.kind]
    if not player.handle:
        return Figure(_(kind), None, icon, _(kind))
    name = _(_BOTS[player.name]) if player.name in _BOTS else player.name
    return Figure(name, reverse("player", args=[player.name]), icon, _(kind))


def player_called(typed: str) -> Player:
    """Takes a name as any page writes it, such as "Easy bot" in either language, or a link to a profile."""

    def comparable(name: str) -> str:
        return " ".join(name.casefold().replace("ё", "е").split())

    with suppress(Refusal):
        return profiles.named(typed)
    for language in LANGUAGES:
        with override(language):
            for name, title in _BOTS.items():
                if comparable(_(title)) == comparable(typed):
                    return Player.objects.filter(pk=id_of(name)).first() or Player(pk=id_of(name), name=name)
    link = re.search(r"/players/([^?#]+)", typed)
    return profiles.named(unquote(link[1]) if link else typed.strip().removeprefix("@"))


def seated(seat: Placing) -> Figure:
    if seat.player and seat.player.handle:
        return figure(seat.player)
    icon, kind = _KINDS[seat.kind]
    if not seat.player:
        return Figure(_("Deleted player"), None, icon, _(kind))
    return Figure(seat.name, None, icon, _("Guest agent") if seat.kind == "agent" else _("Guest"))


def at_table(match: Match) -> list[Figure]:
    """By seat, and called as at the table: seats that share a name are told apart by their colour."""
    figures = []
    for seat in match.placings.all():
        who = seated(seat)
        figures.append(who._replace(name=who.kind, kind=who.name) if seat.kind == "house" else who)
    counts = Counter(who.name for who in figures)
    return [
        who if counts[who.name] == 1 else who._replace(name=f"{who.name} ({_(colour)})")
        for who, colour in zip(figures, _COLOURS, strict=False)
    ]


class Emblem(NamedTuple):
    name: str
    description: str
    art: str


def emblem(honour: Honour) -> Emblem:
    game = honour.game
    sprite = (
        game_files.static_file(game, "icons.svg") if game and not honour.icon.startswith("site:") else None
    )
    art = f"{static(sprite or f'{_OWN_ART}/icons.svg')}#{honour.icon.removeprefix('site:')}"
    if game:
        return Emblem(in_words(game, honour.name), in_words(game, honour.description), art)
    return Emblem(_(honour.name.text), _(honour.description.text), art)


def rating_change(seat: Placing) -> str:
    """A bot in several seats has one rating, which is shown at its best seat."""
    if seat.repeat or seat.rating_before is None or seat.rating_after is None:
        return ""
    change = seat.rating_after - seat.rating_before
    return f"{change:+}".replace("-", "−") if change else "±0"


def place(match: Match, seat: Placing) -> int | None:
    """The seat's rank, where that says more than winning or losing does."""
    ranks = {other.rank for other in match.placings.all()}
    return seat.rank if len(ranks) > 2 and not seat.left else None


class Listing(NamedTuple):
    """A row of a list of matches. `own` is the seat of the player whose list it is."""

    match: Match
    finished: datetime
    seats: list[tuple[Placing, Figure]]
    own: Placing | None = None
    place: int | None = None
    change: str = ""


def listing(match: Match, player: Player | None) -> Listing:
    seats = sorted(match.placings.all(), key=lambda seat: seat.rank or 0)
    own = next((seat for seat in seats if player and seat.player_id == player.pk), None)
    figures = [(seat, seated(seat)) for seat in seats]
    personal = (own, place(match, own), rating_change(own)) if own else ()
    return Listing(match, wall_time.moment(match.finished), figures, *personal)
