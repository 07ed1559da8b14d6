"""What may be said, and how a line is tidied before it is stored."""

import regex

from accounts.tokens import digest
from arcade.tables import user_text
from arcade.tables.refusal import bad_request, mistyped
from arcade.tables.table import Table
from games.phrases import phrase

MAX_LENGTH = 280
TOO_LONG = f"a line is at most {MAX_LENGTH} characters"
TOO_LONG_REASON = phrase("A line is at most {most} characters.", most=MAX_LENGTH)
NO_LINK = "[link removed]"

_RUN = regex.compile(r"(\X)\1{6,}")
_TOP_DOMAINS = "com|net|org|info|biz|io|gg|ai|app|dev|xyz|co|me|ly|tv|ru|su|uk|de|cn|top|site|online|link|рф"
_LINK = regex.compile(
    r"(?:(?<![a-z0-9+])[a-z][a-z0-9+]*://|\bwww\.)\S+"
    rf"|(?<![\w.-])(?:[\w-]+\.)+(?:(?:{_TOP_DOMAINS})\b(?:[:/?#]\S+)?|[a-z]{{2,}}/\S*)",
    regex.IGNORECASE,
)


def _holds_a_token(table: Table, text: str) -> bool:
    """Keys that players make up themselves need not look like secrets."""
    held = [
        table.host,
        *(s.credentials.current for s in table.seats),
        *(r.credentials for r in table.reclaims),
    ]
    hashes = {
        table.host.second_token,
        *(access.token for access in held),
        *(s.credentials.claim_id for s in table.seats),
    }
    return any(digest(word) in hashes for word in {*user_text.long_words(text), *text.split()})


def clean_line(table: Table, typed: str) -> str:
    """The text to store for what was typed, or a refusal if it is empty, too long or holds a secret."""
    text = user_text.plain(typed)
    if not text:
        raise mistyped("text: expected something to say", phrase("Write something to say."))
    kept = text if table.chat.policy.links else _LINK.sub(NO_LINK, text)
    if user_text.looks_secret(kept) or _holds_a_token(table, text):
        raise bad_request(
            phrase("That looks like a secret key, so it wasn't sent. Keep your seat token private.")
        )
    if len(text) > MAX_LENGTH:
        raise mistyped(f"text: {TOO_LONG}", TOO_LONG_REASON)
    return _RUN.sub(lambda run: run[1] * 6, kept)[:MAX_LENGTH]
