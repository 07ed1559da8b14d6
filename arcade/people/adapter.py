"""How this site signs people up and in."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import identity, names
from accounts.models import Player, handle_of
from arcade.people import guards, word_list
from arcade.people.models import SiteRules
from arcade.tables import budget
from arcade.tables.refusal import Refusal

_log = logging.getLogger(__name__)


def allowed_name(typed: str) -> str:
    name = names.free_name(typed)
    if word_list.holds(SiteRules.current().words, name):
        raise ValidationError(_("That name has a word that this site does not allow."))
    return name


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        try:
            guards.admit(identity.player_id(request), budget.address_of(request.META["REMOTE_ADDR"]), ())
        except Refusal:
            return False
        return SiteRules.current().sign_ups_open

    def get_client_ip(self, request: HttpRequest) -> str:
        return budget.address_of(request.META["REMOTE_ADDR"]).partition("/")[0]

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return allowed_name(username)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """In any letter case, in any script."""
        people = Player.objects.filter(
            kind=Player.Kind.PERSON, handle=handle_of(credentials.get("username", ""))
        )
        if username := people.values_list("owner__username", flat=True).first():
            credentials["username"] = username
        return super().authenticate(request, **credentials)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            _log.error("Mail could not be sent (%s)", type(error).__name__)
            messages.error(self.request, _("The mail could not be sent. Try again later."))
