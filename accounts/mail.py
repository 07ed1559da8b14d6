"""Sending mail, and what happens when that fails."""

import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from smtplib import SMTPResponseException
from ssl import SSLCertVerificationError

from django.core.mail import EmailMessage, get_connection
from django.utils.translation import gettext as _

_log = logging.getLogger("arcade.mail")
_sender = ThreadPoolExecutor(2, thread_name_prefix="mail")


class NotSent(Exception):
    """A mail could not be sent. The exception's text is shown to the person who asked for the mail."""


def _cause(error: Exception) -> str:
    """Describe a failure for the operator, without the mail server's words, which may quote an address."""
    if isinstance(error, SSLCertVerificationError):
        return f"the server's certificate was refused: {error.verify_message}"
    if isinstance(error, SMTPResponseException):
        return f"{type(error).__name__} {error.smtp_code}"
    return type(error).__name__


@contextmanager
def logging_failures() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:  # An address that SMTP cannot carry raises ValueError.
        _log.error("Mail could not be sent (%s)", _cause(error))
        raise NotSent(_("The mail could not be sent. Try again later.")) from None


def check_server() -> None:
    """Connects and signs in to the mail server, or raises `NotSent`."""
    connection = get_connection()
    with logging_failures():
        try:
            connection.open()
        finally:
            connection.close()


def send_later(message: EmailMessage) -> None:
    def send() -> None:
        with logging_failures():
            message.send()

    _sender.submit(send)
