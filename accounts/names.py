"""Public names: those of accounts and of their agents."""

import unicodedata
from datetime import timedelta

import regex
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import FormerName, Player, handle_of

_RESERVED_FOR = timedelta(days=30)
_MOST_RESERVED = 3
_SHAPE = regex.compile(r"[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}_.-]{1,23}")
_LOOKALIKE_SCRIPTS = [regex.compile(rf"\p{{{script}}}") for script in ("Latin", "Cyrillic", "Greek")]


def free_name(typed: str, but_for: Player | None = None) -> str:
    """Return the name in the form in which it is stored. Raise `ValidationError` if it cannot be had."""
    name = unicodedata.normalize("NFKC", typed).strip()
    if not _SHAPE.fullmatch(name) or regex.search(r"\p{Default_Ignorable_Code_Point}", name):
        raise ValidationError(
            _("Use 2 to 24 letters and digits. Dots, hyphens and underscores can follow the first.")
        )
    if sum(bool(script.search(name)) for script in _LOOKALIKE_SCRIPTS) > 1:
        raise ValidationError(_("Keep to one alphabet, so that the name cannot pass for another."))
    handle = handle_of(name)
    reserving = Player.objects.filter(former_names__in=_reserved().filter(handle=handle))
    if (Player.objects.filter(handle=handle).first() or reserving.first()) not in (None, but_for):
        raise ValidationError(_("That name is taken."))
    return name


def _reserved() -> QuerySet[FormerName]:
    return FormerName.objects.filter(reserved_until__gt=timezone.now())


def player_named(name: str) -> Player | None:
    """The player who has that name, or else the one who had it last."""
    handle = handle_of(name)
    current = Player.objects.filter(handle=handle).first()
    return current or Player.objects.filter(former_names__handle=handle).first()


def reserve_old_name(player: Player, new_name: str) -> None:
    """Call this in the transaction that renames the player. A change of letter case reserves nothing."""
    handle = handle_of(new_name)
    if handle == player.handle:
        return
    if _reserved().filter(player=player).exclude(handle=handle).count() >= _MOST_RESERVED:
        raise ValidationError(_("A name can be changed three times in 30 days."))
    FormerName.objects.filter(handle=handle).delete()
    FormerName.objects.update_or_create(
        {"name": player.name, "player": player, "reserved_until": timezone.now() + _RESERVED_FOR},
        handle=player.handle,
    )
