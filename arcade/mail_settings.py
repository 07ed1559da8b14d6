"""Turns ARCADE_MAIL_URL into Django's mail settings."""

from urllib.parse import unquote

from pydantic import AnyUrl

from arcade.environment_variables import stop

_USUAL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def mail_settings(url: AnyUrl) -> dict[str, object]:
    host = (url.host or "").strip("[]")
    user, password = unquote(url.username or ""), unquote(url.password or "")
    if not host or url.path not in (None, "/") or url.query or url.fragment:
        stop(
            "ARCADE_MAIL_URL", "expected SCHEME://USER:PASSWORD@HOST:PORT, with / ? # written as %2F %3F %23"
        )
    if not (user + password).isascii():
        stop("ARCADE_MAIL_URL", "the user and the password can hold only ASCII characters")
    if password and url.scheme == "smtp" and host not in _THIS_MACHINE:
        stop("ARCADE_MAIL_URL", "smtp:// would send the password unencrypted: use smtp+tls:// or smtp+ssl://")
    return {
        "EMAIL_HOST": host,
        "EMAIL_PORT": url.port or _USUAL_PORTS[url.scheme],
        "EMAIL_HOST_USER": user,
        "EMAIL_HOST_PASSWORD": password,
        "EMAIL_USE_TLS": url.scheme == "smtp+tls",
        "EMAIL_USE_SSL": url.scheme == "smtp+ssl",
    }
