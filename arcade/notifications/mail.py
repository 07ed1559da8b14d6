"""Sends notices by mail: one letter for all that is due, and at most one an hour."""

import logging
import smtplib
from collections.abc import Sequence

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage, get_connection
from django.db.models import Q
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from arcade.notifications import due_notices, wording
from arcade.notifications.collecting import MAIL_AFTER
from arcade.notifications.models import Notice, Subscriber
from arcade.tables import wall_time

_BETWEEN_LETTERS = 3600
_STOP_SALT = "stop mail"

_log = logging.getLogger(__name__)


def confirmed_address(account: int) -> str | None:
    """The account's address, if its owner has confirmed it and the site can send mail."""
    addresses = EmailAddress.objects.filter(user=account, verified=True).order_by("-primary")
    return addresses.values_list("email", flat=True).first() if settings.ARCADE_MAIL else None


def account_to_stop(token: str) -> int | None:
    """The account that a stop link is for. The link does nothing else, so it needs no sign-in."""
    try:
        return int(signing.Signer(salt=_STOP_SALT).unsign(token))
    except signing.BadSignature:
        return None


def send_due() -> None:
    """If the mail server cannot be reached, this raises, and the notices wait for the next run."""
    due, now = due_notices.due("mail_at"), wall_time.now()
    due_notices.drop("mail_at", due.filter(subscriber__wants_mail=False))
    rested = due.filter(subscriber__mailed_at__lte=now - _BETWEEN_LETTERS)
    for subscriber in due_notices.absent_subscribers("mail_at", rested):
        address = confirmed_address(subscriber.pk)
        if address is None:
            due_notices.drop("mail_at", due.filter(subscriber=subscriber))
            continue
        # The letter also takes the notices that are only waiting for others to join them.
        ready = due_notices.due("mail_at", MAIL_AFTER).filter(Q(is_reminder=False) | Q(mail_at__lte=now))
        with get_connection() as server:
            unchanged = Subscriber.objects.filter(
                pk=subscriber.pk, mailed_at=subscriber.mailed_at, wants_mail=True
            )
            if not unchanged.update(mailed_at=now):  # Another process has just sent the letter.
                continue
            if notices := due_notices.take("mail_at", ready.filter(subscriber=subscriber)):
                try:
                    server.send_messages([_letter(subscriber, address, notices)])
                except OSError as error:
                    _log.warning("A letter could not be sent: %s", type(error).__name__)
                    if _asks_to_try_later(error):
                        Notice.objects.filter(pk__in=[notice.pk for notice in notices]).update(mail_at=now)


def _asks_to_try_later(error: OSError) -> bool:
    """Whether the server surely did not take the letter, and may take it another time."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(400 <= code < 500 for code, _reason in error.recipients.values())
    return isinstance(error, smtplib.SMTPResponseException) and 400 <= error.smtp_code < 500


def _letter(subscriber: Subscriber, address: str, notices: Sequence[Notice]) -> EmailMessage:
    site = wording.site_url(subscriber)
    stop_link = site + reverse("stop-mail", args=[signing.Signer(salt=_STOP_SALT).sign(str(subscriber.pk))])
    with translation.override(subscriber.language):
        messages = wording.messages(notices)
        paragraphs = [
            "\n".join(filter(None, [one.headline, one.detail, site + one.path])) for one in messages
        ]
        footer = _("You asked Arcade for mail about your games over days. To stop it:")
        return EmailMessage(
            subject=wording.headline_of_all(messages),
            body="\n\n".join([*paragraphs, f"-- \n{footer}\n{stop_link}\n"]),
            to=[address],
            headers={
                "List-Unsubscribe": f"<{stop_link}>",
                "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
                "Auto-Submitted": "auto-generated",
            },
        )
