"""How this site signs people up and in, and which mail it sends them."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.sites.shortcuts import get_current_site
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import identity, mail, names
from accounts.models import Player, User, handle_of
from arcade.people import sanction_guards, sanctions, word_list
from arcade.people.models import SiteRules
from arcade.tables import rate_limit
from arcade.tables.refusal import Refusal

# allauth says this whether or not the mail went. `send_confirmation_mail` says what really happened.
_SENT_MESSAGE = "account/messages/email_confirmation_sent.txt"


def allowed_name(typed: str, but_for: Player | None = None) -> str:
    name = names.free_name(typed, but_for)
    if sanctions.is_barred_name(name):
        raise ValidationError(_("That name is taken."))
    if word_list.holds(SiteRules.current().words, name):
        raise ValidationError(_("That name has a word that this site does not allow."))
    return name


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        try:
            sanction_guards.require_may_play(
                identity.player_id(request), rate_limit.address_of(request.META["REMOTE_ADDR"])
            )
        except Refusal:
            return False
        return SiteRules.current().sign_ups_open

    def get_client_ip(self, request: HttpRequest) -> str:
        return rate_limit.address_of(request.META["REMOTE_ADDR"]).partition("/")[0]

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return allowed_name(username)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """Takes the name in any letter case, and limits wrong passwords.

        One browser uses up only half of what its address may try, and one address only half of what the
        account allows. So no one person's mistakes lock anyone else out.
        """
        typed = credentials.get("username", "")
        user = identity.account_named(typed)
        # Counting by the password's hash gives whoever has just reset it a fresh start.
        account = f"{user.pk} {user.password}" if user else handle_of(typed)
        limits = {
            "wrong_password_in_browser": f"{account} {identity.browser_id(request)}",
            "wrong_password_at_address": f"{account} {self.get_client_ip(request)}",
            "wrong_password_anywhere": account,
            "wrong_password_for_any_account": None,
        }
        if not all(
            ratelimit.consume(request, action=name, key=limits[name], dry_run=True) for name in limits
        ):
            raise self.validation_error("too_many_login_attempts")
        if user:
            credentials["username"] = user.username
        found = super().authenticate(request, **credentials)
        if found is None:
            for name, key in limits.items():
                ratelimit.consume(request, action=name, key=key)
        return found

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        """A confirmed address can only be replaced, which takes the password."""
        return not email_address.verified

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if message_template != _SENT_MESSAGE:
            super().add_message(request, level, message_template, *args, **kwargs)

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        user, address = emailconfirmation.email_address.user, emailconfirmation.email_address.email
        repeat = {"action": "repeated_confirmation", "key": str(emailconfirmation.email_address.pk)}
        if not ratelimit.consume(request, **repeat):
            messages.info(request, _("A link was sent a moment ago. Look for it in your spam folder too."))
            return
        if not ratelimit.consume(request, action="confirmation", user=user, key=address):
            messages.error(request, _("Too many links have been asked for. Try again in an hour."))
        else:
            try:
                with mail.logging_failures():
                    super().send_confirmation_mail(request, emailconfirmation, signup)
            except mail.NotSent as failure:
                messages.error(request, str(failure))
            else:
                messages.info(request, _("A link is on its way to %(address)s.") % {"address": address})
                return
        ratelimit.clear(request, **repeat)  # Nothing was sent, so the next try is no repeat.

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        """Send the mail in the background: a delay or a failure would show that the address is known."""
        if EmailAddress.objects.filter(user=user, email=email.lower(), verified=True).exists():
            context = {**context, "current_site": get_current_site(self.request)}
            mail.send_later(self.render_mail("account/email/password_reset_key", email, context))
