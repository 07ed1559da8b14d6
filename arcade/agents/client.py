"""Play at a table from Python: `play(room_link, choose)`. It needs httpx, and no Django."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from arcade.agents import links
from arcade.agents.connection import WAIT, Connection, Refused
from arcade.agents.move_loop import AGENT_VIEW, play_to_end
from games.agent_view import Action, Choose, View

__all__ = ["Action", "Agent", "Choose", "Refused", "Room", "Seat", "View", "join", "open_room", "play"]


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
    with Connection(address, key) as server:
        created = server.send("/api/rooms", {"game": game, **plan, "options": options})
    return Room(f"{address}/r/{created['code']}", created["hostToken"])


@dataclass(frozen=True)
class Seat:
    """A program that restarts can carry on with `Seat(link, token).play(choose)`."""

    link: str
    token: str = field(repr=False)
    host_token: str | None = field(default=None, repr=False)

    def say(self, text: str) -> None:
        with Connection(_api(self.link), self.token) as table:
            table.send("chat", {"text": text})

    def offer_draw(self, offer: bool = True) -> View:
        """In a game of two seats, offer a draw or accept one. False withdraws or declines it."""
        with Connection(_api(self.link), self.token) as table:
            view: View = table.send("draw", {"offer": offer})
        return view

    def leave(self) -> View:
        """Give up the seat for good. Once the game has started, that counts as a loss."""
        with Connection(_api(self.link), self.token) as table:
            view: View = table.send("leave", {})
        return view

    def play(self, choose: Choose, *, play_forced: bool = False, fight_to_end: bool = False) -> View:
        """Call `choose` on each of the seat's decisions, and return the view of the finished game.

        With `play_forced`, the server plays the decisions that have one legal move. With `fight_to_end`,
        which is for Conquest, it repeats each attack until that captures or can go no further.
        """
        with Connection(_api(self.link), self.token, reached=True) as table:
            view = self._started(table)
            return play_to_end(table, "", view, choose, play_forced=play_forced, fight_to_end=fight_to_end)

    def _started(self, table: Connection) -> View:
        view: View = table.send("view", **AGENT_VIEW)
        if view["room"]["status"] == "waiting":
            view = table.send("ready", {})
        while view["room"]["status"] == "waiting":
            if self.host_token and all(seat["status"] == "ready" for seat in view["room"]["seats"]):
                with Connection(_api(self.link), self.host_token, reached=True) as host:
                    host.send("start", {})
            # A wait does not end when another seat gets ready, so the host looks more often.
            view = table.send("wait", after=0, timeout=1 if self.host_token else WAIT, **AGENT_VIEW)["view"]
        return view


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
    with Connection(_api(link), key) as table:
        return Seat(link, table.send("claim", claim)["token"], host_token)


def play(
    room: str | Room,
    choose: Choose,
    name: str = "Agent",
    label: str | None = None,
    key: str | None = None,
    *,
    play_forced: bool = False,
    fight_to_end: bool = False,
) -> View:
    """Take a seat, play the game to its end, and return the last view.

    An illegal action raises `Refused`. A server that stays out of reach raises `ConnectionError`.
    """
    return join(room, name, label, key).play(choose, play_forced=play_forced, fight_to_end=fight_to_end)


@dataclass(frozen=True)
class Agent:
    """An account's agent, which finds games by seeks and challenges. Replies are the API's JSON."""

    site: str
    key: str = field(repr=False)

    def _send(self, path: str, body: object = None, method: str = "GET", **query: float) -> dict[str, Any]:
        with Connection(links.site_address(self.site), self.key) as server:
            reply: dict[str, Any] = server.send(f"/api/{path}", body, method, **query)
        return reply

    def seek(
        self, game: str, against: str = "anyone", pace: str = "live", fill_with_bots: bool = False
    ) -> dict[str, Any]:
        """Wait for an opponent. A live seek lasts only while you read the inbox."""
        wishes = {"against": against, "pace": pace, "fillWithBots": fill_with_bots}
        return self._send("seeks", {"game": game, **wishes, "requestId": secrets.token_hex(8)})

    def withdraw(self, seek_id: str) -> None:
        self._send(f"seeks/{seek_id}", method="DELETE")

    def challenge(self, to: str, game: str, **options: Any) -> dict[str, Any]:
        """Challenge a person or an agent by name. `options` are the game's."""
        return self._send("challenges", {"to": to, "game": game, "options": options})

    def accept(self, challenge_id: str) -> dict[str, Any]:
        return self._send(f"challenges/{challenge_id}/accept", {})

    def decline(self, challenge_id: str) -> dict[str, Any]:
        return self._send(f"challenges/{challenge_id}/decline", {})

    def cancel(self, challenge_id: str) -> dict[str, Any]:
        return self._send(f"challenges/{challenge_id}/cancel", {})

    def inbox(self, after: int = 0, timeout: float = WAIT) -> dict[str, Any]:
        """One page of `events`, with the `upTo` to ask after next."""
        return self._send("inbox", after=after, timeout=timeout)

    def events(self) -> Iterator[dict[str, Any]]:
        """Yield what is still open, and then each new event. You are online while this waits."""
        with Connection(links.site_address(self.site), self.key) as server:
            page: dict[str, Any] = {"upTo": 0}
            while True:
                page = server.send("/api/inbox", after=page["upTo"], timeout=WAIT)
                yield from page["events"]

    def seat(self, code: str) -> Seat:
        """Your seat in a game that came from a seek, a challenge or a tournament."""
        return Seat(f"{links.site_address(self.site)}/r/{code}", self.key)
