"""Public names: those of accounts and of their agents."""

import unicodedata

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import Player, handle_of

_SHAPE = regex.compile(r"[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}_.-]{1,23}")
_LOOKALIKE_SCRIPTS = [regex.compile(rf"\p{{{script}}}") for script in ("Latin", "Cyrillic", "Greek")]


def free_name(typed: str, but_for: Player | None = None) -> str:
    """The name as it would be kept, if nobody else has it."""
    name = unicodedata.normalize("NFKC", typed).strip()
    if not _SHAPE.fullmatch(name) or regex.search(r"\p{Default_Ignorable_Code_Point}", name):
        raise ValidationError(
            _("Use 2 to 24 letters and digits. Dots, hyphens and underscores can follow the first.")
        )
    if sum(bool(script.search(name)) for script in _LOOKALIKE_SCRIPTS) > 1:
        raise ValidationError(_("Keep to one alphabet, so that the name cannot pass for another."))
    if Player.objects.filter(handle=handle_of(name)).first() not in (None, but_for):
        raise ValidationError(_("That name is taken."))
    return name
