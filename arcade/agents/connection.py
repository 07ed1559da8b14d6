"""Sends a client's requests, and sends them again while the server is busy or restarting."""

import time
from typing import Any

import httpx

PATIENCE = 300.0
"""For how many seconds one request is retried, once the server has been reached at all."""
WAIT = 30
"""The seconds for which the server is asked to hold a reply."""
MAX_WAIT = 60
_LONGEST_PAUSE = 5.0
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.UnsupportedProtocol, httpx.LocalProtocolError)


class Refused(Exception):
    """The server said no, and sending the same again would not help."""

    def __init__(self, code: str, message: str, status: int = 0) -> None:
        super().__init__(code, message)
        self.code, self.message, self.status = code, message, status

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


def _body(response: httpx.Response) -> Any:
    try:
        reply = response.json()
        if response.is_success:
            return reply
        raise Refused(reply["error"]["code"], reply["error"]["message"], response.status_code)
    except (ValueError, LookupError, TypeError):
        moved = f", and points to {response.headers['Location']}" if response.has_redirect_location else ""
        raise Refused("NOT_ARCADE", f"{response.url} answered {response.status_code}{moved}") from None


class Connection:
    """Several threads can send through one connection."""

    def __init__(self, address: str, token: str | None, reached: bool = False) -> None:
        headers = {"Authorization": f"Bearer {token.strip()}"} if token else {}
        self.http = httpx.Client(
            base_url=address,
            headers=headers,
            timeout=httpx.Timeout(MAX_WAIT + 15, connect=10),
            limits=httpx.Limits(max_connections=None),  # A bot holds a reply open for each of its games.
        )
        self.reached = reached

    def __enter__(self) -> "Connection":
        return self

    def __exit__(self, *_: object) -> None:
        self.http.close()

    def send(self, path: str, body: object = None, method: str = "GET", **query: float) -> Any:
        """A GET, or with a body a POST. It is sent again until there is an answer that is not "wait"."""
        give_up, pause = time.monotonic() + PATIENCE, 0.1
        while True:
            try:
                response = self.http.request(
                    method if body is None else "POST", path, json=body, params=query
                )
            except httpx.TransportError as error:
                wrong_address = not self.reached and isinstance(error, _NEVER_SENT)
                if wrong_address or time.monotonic() > give_up:
                    raise ConnectionError(f"Cannot reach {self.http.base_url}: {error}") from None
                asked = ""
            else:
                asked = response.headers.get("Retry-After", "")
                if response.status_code not in (429, 502, 503, 504) or time.monotonic() > give_up:
                    self.reached = True
                    return _body(response)
                if asked.isdigit() and int(asked) > PATIENCE:
                    return _body(response)
            self.reached = True
            time.sleep(int(asked) if asked.isdigit() else pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
