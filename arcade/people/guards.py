"""The checks of sanctions and of the site's rules that an action makes before someone plays or talks."""

from collections.abc import Iterable, Sequence

from django.db.models import Q, QuerySet

from accounts.models import Player
from arcade.people import related_players, word_list
from arcade.people.models import Sanction, SiteRules
from arcade.tables import wall_time
from arcade.tables.refusal import bad_request, forbidden
from games.phrases import phrase

_REASONS = {
    "mute": phrase("A moderator has muted you"),
    "ban": phrase("A moderator has banned you"),
    "block": phrase("A moderator has blocked your address"),
}


def in_force() -> QuerySet[Sanction]:
    """The sanctions that have not run out."""
    return Sanction.objects.filter(Q(until=None) | Q(until__gt=wall_time.moment(wall_time.now())))


def _require_unsanctioned(player: Player | None, address: str, kinds: Iterable[str]) -> None:
    whom = Q(player__in=related_players.all_of_account(player) if player else ()) | Q(
        kind=Sanction.Kind.BLOCK, address=address
    )
    if sanction := in_force().filter(whom, kind__in=kinds).order_by("kind").first():
        reason = _REASONS[sanction.kind]
        if sanction.until:
            time = f"{sanction.until:%Y-%m-%d %H:%M}"
            reason = phrase("{sanction} until {time} UTC", sanction=reason, time=time)
        raise forbidden(reason)


def _player(player_id: str | None) -> Player | None:
    return Player.objects.select_related("successor").filter(pk=player_id).first() if player_id else None


def require_may_play(player: str | None, address: str, names: Sequence[str] = ()) -> None:
    """Refuse a banned player, a blocked address, and a name or label that has a word on the word list."""
    if in_force().exists():
        _require_unsanctioned(_player(player), address, (Sanction.Kind.BAN, Sanction.Kind.BLOCK))
    if any(names) and any(word_list.holds(SiteRules.current().words, text) for text in names if text):
        raise bad_request(phrase("That name has a word that this site does not allow"))


def require_may_talk(player: str | None, address: str, text: str = "") -> None:
    """Refuse anyone under a sanction, a guest where only accounts may talk, and a word on the word list."""
    speaker, rules = _player(player), SiteRules.current()
    _require_unsanctioned(speaker, address, Sanction.Kind.values)
    if text and rules.talk_needs_account and speaker and not (speaker.successor or speaker).owner_id:
        raise forbidden(phrase("On this site only accounts and their agents can talk"))
    if word_list.holds(rules.words, text):
        raise bad_request(phrase("That line has a word that this site does not allow, so it wasn't sent"))
