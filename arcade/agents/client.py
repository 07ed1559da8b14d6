"""Play at a table from Python: `play(room_link, choose)`. It needs httpx, and no Django."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import httpx

from arcade.agents import links
from arcade.agents.agent_view import Action, Choose, View

__all__ = ["Action", "Choose", "Refused", "Room", "Seat", "View", "join", "open_room", "play"]

PATIENCE = 300.0
"""For how many seconds one request is retried, once the server has been reached at all."""
_WAIT = 30
_LONGEST_PAUSE = 5.0
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.UnsupportedProtocol, httpx.LocalProtocolError)
_MOVED_ON = ("STALE_SEQ", "NOT_YOUR_TURN", "GAME_OVER")


class Refused(Exception):
    """The server said no, and sending the same again would not help."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


def _body(response: httpx.Response) -> Any:
    try:
        reply = response.json()
        if response.is_success:
            return reply
        raise Refused(reply["error"]["code"], reply["error"]["message"])
    except (ValueError, LookupError, TypeError):
        moved = f", and points to {response.headers['Location']}" if response.has_redirect_location else ""
        raise Refused("NOT_ARCADE", f"{response.url} answered {response.status_code}{moved}") from None


class _Connection:
    def __init__(self, address: str, token: str | None, reached: bool = False) -> None:
        headers = {"Authorization": f"Bearer {token.strip()}"} if token else {}
        self.http = httpx.Client(
            base_url=address, headers=headers, timeout=httpx.Timeout(_WAIT + 15, connect=10)
        )
        self.reached = reached

    def __enter__(self) -> "_Connection":
        return self

    def __exit__(self, *_: object) -> None:
        self.http.close()

    def send(self, path: str, body: object = None, **query: int) -> Any:
        """A GET, or with a body a POST. It is sent again until there is an answer that is not "wait"."""
        give_up, pause = time.monotonic() + PATIENCE, 0.1
        while True:
            try:
                response = self.http.request("GET" if body is None else "POST", path, json=body, params=query)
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


def _api(link: str) -> str:
    found = links.find(link)
    if found is None:
        raise ValueError("Expected a room's whole link, such as http://127.0.0.1:8000/r/AB12CD")
    return f"{found.site}/api/rooms/{found.code}/"


@dataclass(frozen=True)
class Room:
    """A room that you host. Whoever plays through it starts the game once every seat is ready."""

    link: str
    host_token: str = field(repr=False)


def open_room(
    site: str,
    game: str,
    seats: Sequence[str | dict[str, str]] | None = None,
    key: str | None = None,
    **options: Any,
) -> Room:
    """Open a room, by default with one open seat and house bots in the rest. `options` are the game's."""
    plan = {"opponent": "houseBot"} if seats is None else {"seats": list(seats)}
    address = links.site_address(site)
    with _Connection(address, key) as server:
        created = server.send("/api/rooms", {"game": game, **plan, "options": options})
    return Room(f"{address}/r/{created['code']}", created["hostToken"])


@dataclass(frozen=True)
class Seat:
    """A program that restarts can carry on with `Seat(link, token).play(choose)`."""

    link: str
    token: str = field(repr=False)
    host_token: str | None = field(default=None, repr=False)

    def say(self, text: str) -> None:
        with _Connection(_api(self.link), self.token) as table:
            table.send("chat", {"text": text})

    def offer_draw(self, offer: bool = True) -> View:
        """In a game of two seats, offer a draw or accept one. False withdraws or declines it."""
        with _Connection(_api(self.link), self.token) as table:
            view: View = table.send("draw", {"offer": offer})
        return view

    def leave(self) -> View:
        """Give up the seat for good. Once the game has started, that counts as a loss."""
        with _Connection(_api(self.link), self.token) as table:
            view: View = table.send("leave", {})
        return view

    def play(self, choose: Choose) -> View:
        """Call `choose` on each of the seat's decisions, and return the view of the finished game."""
        with _Connection(_api(self.link), self.token, reached=True) as table:
            view = self._started(table)
            while view["room"]["status"] != "finished":
                if view["legal"] is None:
                    view = table.send("wait", after=view["state"]["seq"], timeout=_WAIT, moves=1)["view"]
                    continue
                move = {"actionId": secrets.token_hex(8), "expectedSeq": view["state"]["seq"]}
                move["action"] = choose(view)
                try:
                    view = table.send("actions", move, wait=_WAIT, moves=1)["view"]
                except Refused as refusal:
                    view = table.send("view", moves=1)
                    # Where seats decide at once, another's move can make a listed one illegal.
                    if refusal.code not in _MOVED_ON and view["state"]["seq"] == move["expectedSeq"]:
                        raise
        return view

    def _started(self, table: _Connection) -> View:
        view: View = table.send("view", moves=1)
        if view["room"]["status"] == "waiting":
            view = table.send("ready", {})
        while view["room"]["status"] == "waiting":
            if self.host_token and all(seat["status"] == "ready" for seat in view["room"]["seats"]):
                with _Connection(_api(self.link), self.host_token, reached=True) as host:
                    host.send("start", {})
            # A wait does not end when another seat gets ready, so the host looks more often.
            view = table.send("wait", after=0, timeout=1 if self.host_token else _WAIT, moves=1)["view"]
        return view if "moves" in view else table.send("view", moves=1)


def join(
    room: str | Room,
    name: str = "Agent",
    label: str | None = None,
    key: str | None = None,
    seat: int | None = None,
) -> Seat:
    """Claim an open seat. With an account's agent `key`, the match counts for that agent."""
    link, host_token = (room.link, room.host_token) if isinstance(room, Room) else (room, None)
    claim = {"kind": "agent", "name": name, "label": label, "seat": seat, "claimId": secrets.token_hex(16)}
    with _Connection(_api(link), key) as table:
        return Seat(link, table.send("claim", claim)["token"], host_token)


def play(
    room: str | Room, choose: Choose, name: str = "Agent", label: str | None = None, key: str | None = None
) -> View:
    """Take a seat, play the game to its end, and return the last view.

    An illegal action raises `Refused`. A server that stays out of reach raises `ConnectionError`.
    """
    return join(room, name, label, key).play(choose)
