"""The checks of sanctions and of the site's rules that an action makes before someone plays or talks."""

from collections.abc import Collection, Sequence

from accounts.models import Player
from arcade.people import renaming, sanctions, word_list
from arcade.people.models import Sanction, SiteRules
from arcade.tables import access
from arcade.tables.access import Caller
from arcade.tables.refusal import bad_request, forbidden
from arcade.tables.table import Table
from games.phrases import phrase

_REASONS = {
    "mute": phrase("A moderator has muted you"),
    "ban": phrase("A moderator has banned you"),
    "block": phrase("A moderator has blocked your address"),
}


def _require_unsanctioned(player: str | None, address: str, kinds: Collection[str]) -> None:
    for sanction in sanctions.on(player, address):
        if sanction.kind in kinds:
            reason = _REASONS[sanction.kind]
            if sanction.until:
                time = f"{sanction.until:%Y-%m-%d %H:%M}"
                reason = phrase("{sanction} until {time} UTC", sanction=reason, time=time)
            if sanction.shown_reason:
                reason = phrase("{sanction}. Reason: {reason}", sanction=reason, reason=sanction.shown_reason)
            raise forbidden(reason)


def _player(player_id: str | None) -> Player | None:
    return Player.objects.select_related("successor").filter(pk=player_id).first() if player_id else None


def require_may_play(player: str | None, address: str, names: Sequence[str] = ()) -> None:
    """Refuse a banned player or name, a blocked address, and a name or label with a word on the word list."""
    if sanctions.in_force().exists():
        _require_unsanctioned(player, address, (Sanction.Kind.BAN, Sanction.Kind.BLOCK))
        if any(sanctions.is_banned_name(name) for name in names if name):
            raise bad_request(phrase("That name is not available. Choose another"))
    if any(names) and any(word_list.holds(SiteRules.current().words, text) for text in names if text):
        raise bad_request(phrase("That name has a word that this site does not allow"))


def require_may_talk(player: str | None, address: str, text: str = "") -> None:
    """Refuse anyone under a sanction, a guest where only accounts may talk, and a word on the word list."""
    speaker, rules = _player(player), SiteRules.current()
    _require_unsanctioned(player, address, Sanction.Kind.values)
    if text and rules.talk_needs_account and speaker and not (speaker.successor or speaker).owner_id:
        raise forbidden(phrase("On this site only accounts and their agents can talk"))
    if word_list.holds(rules.words, text):
        raise bad_request(phrase("That line has a word that this site does not allow, so it wasn't sent"))


def require_may_rename(player: str | None, address: str) -> None:
    """A name is public text, so a muted player cannot change it. Nor can one whom a moderator has renamed."""
    require_may_talk(player, address)
    if renaming.imposed_name(player) is not None:
        raise forbidden(phrase("A moderator chose this name, so it cannot be changed for 30 days"))


def require_may_host(actor: Caller, table: Table) -> None:
    """Refuse the host's rights to a banned player, whether they come by cookie or with the host token."""
    players = {actor.player}
    if access.is_creator(table, actor):
        players |= table.host_players
    elif (number := access.seat_held(table, actor)) is not None:
        players |= {table.seats[number].player}
    for player in filter(None, players):
        _require_unsanctioned(player, "", (Sanction.Kind.BAN,))
