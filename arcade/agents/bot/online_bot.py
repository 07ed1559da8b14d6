"""Keeps one player online: it reads the inbox, answers challenges, seeks, and plays each game in a thread."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

import httpx

from arcade.agents import links
from arcade.agents.bot.seat_tokens import SeatTokens
from arcade.agents.bot.table_player import TablePlayer
from arcade.agents.connection import MAX_WAIT, Connection, Refused
from arcade.agents.match.player_loader import load_player
from arcade.agents.match.spend_cap import SpendCap
from games.agent_view import View
from games.registry import GAMES

USUAL_CONCURRENCY = 4
_PAUSE_AFTER_FAULT = 2
_LONGEST_WAIT_FOR_A_START = 300

_log = logging.getLogger(__name__)


class OnlineBot:
    """`concurrency` limits the live games that the bot agrees to. A game that has begun is always played."""

    def __init__(
        self,
        site: str,
        key: str,
        player: str,
        *,
        games: Collection[str] = tuple(GAMES),
        concurrency: int = USUAL_CONCURRENCY,
        seek: bool = False,
        max_cost: int = 0,
        play_forced: bool = False,
        fight_to_end: bool = False,
    ) -> None:
        self._site, self._server = links.site_address(site), Connection(links.site_address(site), key)
        self._player, self._spend_cap, self._tokens = load_player(player), SpendCap(max_cost), SeatTokens(key)
        self._games, self._concurrency, self._seek = games, concurrency, seek
        self._play_forced, self._fight_to_end = play_forced, fight_to_end
        self._lock = threading.Lock()
        self._tables: dict[str, bool] = {}
        """For each room that has a thread, whether its game is live."""
        self._offers: dict[str, dict[str, Any]] = {}
        """The challenges and invitations that have not been answered, oldest first."""
        self._seek_ids: list[str] = []
        self._has_news, self._stopped = threading.Event(), threading.Event()
        self._error: Exception | None = None

    def run(self) -> None:
        """Stay online until `stop` is called. A refused key, a wrong address or a spent budget raises."""
        try:
            if self._player.needs_warm_up:
                for game in self._games:
                    GAMES[game].warm_up()
            first_page = self._server.send("/api/inbox", timeout=0, turns=0)
            # Whoever asked for a rematch while the bot was offline is no longer waiting for it.
            first_page["events"] = [event for event in first_page["events"] if event["type"] != "rematch"]
            _log.info("Online at %s", self._site)
            self._in_thread(partial(self._read_inbox, first_page))
            self._in_thread(self._find_games)
            self._stopped.wait()
        finally:
            self.stop()
            for seek_id in self._seek_ids:  # Otherwise someone could be paired with a bot that has gone.
                with suppress(httpx.TransportError):
                    self._server.http.delete(f"/api/seeks/{seek_id}", timeout=2)
            self._server.http.close()
        if self._error:
            raise self._error

    def stop(self) -> None:
        """Go offline. The games go on at the server, and the next run takes them up."""
        self._stopped.set()
        self._has_news.set()

    def _in_thread(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            except Exception as error:
                if not self._stopped.is_set():
                    self._error = error
                    self.stop()

        threading.Thread(target=run, daemon=True).start()

    def _patiently(self, work: Callable[[], Any]) -> Any:
        """Try again for as long as the server is out of reach or failing."""
        while True:
            try:
                return work()
            except (ConnectionError, Refused) as error:
                is_final = isinstance(error, Refused) and error.status < 500 and error.code != "NOT_ARCADE"
                if is_final or self._stopped.wait(_PAUSE_AFTER_FAULT):
                    raise
                _log.warning("Trying again. %s", error)

    def _read_inbox(self, page: dict[str, Any]) -> None:
        while not self._stopped.is_set():
            for event in page["events"]:
                self._handle(event)
            self._has_news.set()
            read = partial(self._server.send, "/api/inbox", after=page["upTo"], timeout=MAX_WAIT, turns=0)
            page = self._patiently(read)

    def _handle(self, event: dict[str, Any]) -> None:
        match event["type"]:
            case "challenge" | "invitation":
                self._offers[event["challengeId"]] = event
            case "challengeEnded":
                self._offers.pop(event["challengeId"], None)
            case "gameStart" if event["paired"] or self._tokens.find(event["code"]):
                self._take_up(event["code"])
            case "gameOver":
                self._tokens.finish(event["code"])
            case "rematch" if self._has_room():
                if token := self._tokens.find(event["previousCode"]):
                    self._tokens.save(event["code"], token)
                self._take_up(event["code"])

    def _has_room(self) -> bool:
        with self._lock:
            return sum(self._tables.values()) < self._concurrency

    def _find_games(self) -> None:
        """This has its own thread, so that a wait for `Retry-After` never delays the start of a game."""
        while self._has_news.wait() and not self._stopped.is_set():
            self._has_news.clear()
            for offer in list(self._offers.values()):
                self._unless_refused(partial(self._answer, offer))
            if self._seek:
                self._unless_refused(self._update_seeks)

    def _unless_refused(self, work: Callable[[], None]) -> None:
        try:
            self._patiently(work)
        except Refused as refusal:
            _log.warning("%s", refusal)

    def _answer(self, offer: dict[str, Any]) -> None:
        """An offer that the bot has no room for stays open until a game ends."""
        wanted = offer["game"] in self._games
        if wanted and offer["pace"] == "live" and not self._has_room():
            return
        try:
            path = f"/api/challenges/{offer['challengeId']}/{'accept' if wanted else 'decline'}"
            code = self._server.send(path, {})["code"]
            if wanted and offer["type"] == "invitation":
                claim = {"kind": "agent", "name": "Agent", "claimId": secrets.token_hex(16)}
                self._tokens.save(code, self._server.send(f"/api/rooms/{code}/claim", claim)["token"])
        except Refused as refusal:
            if refusal.status < 500:
                self._offers.pop(offer["challengeId"], None)
            raise
        self._offers.pop(offer["challengeId"], None)
        _log.info("%s %s from %r", "Accepted" if wanted else "Declined", offer["game"], offer.get("from"))
        if wanted:
            self._take_up(code)

    def _update_seeks(self) -> None:
        listed = self._server.send("/api/seeks")["seeks"]
        waiting = {seek["game"]: seek["id"] for seek in listed if seek["pace"] == "live"}
        self._seek_ids = list(waiting.values())
        for game in self._games:
            if game not in waiting and self._has_room():
                wishes = {"game": game, "fillWithBots": True, "requestId": secrets.token_hex(8)}
                seek = self._server.send("/api/seeks", wishes)
                if seek["code"]:  # Being paired has ended the other seeks.
                    self._take_up(seek["code"])
                    return
                self._seek_ids.append(seek["id"])
        while self._seek_ids and not self._has_room():
            self._server.send(f"/api/seeks/{self._seek_ids.pop()}", method="DELETE")

    def _take_up(self, code: str) -> None:
        with self._lock:
            if code not in self._tables:
                self._tables[code] = True
                self._in_thread(partial(self._play, code))

    def _play(self, code: str) -> None:
        token = self._tokens.find(code)
        server = Connection(self._site, token, reached=True) if token else self._server
        try:
            self._patiently(partial(self._play_through, server, code))
        except Refused as refusal:
            _log.warning("%s: the game is given up. %s", code, refusal)
        finally:
            if token:
                server.http.close()
            with self._lock:
                del self._tables[code]
            self._has_news.set()

    def _play_through(self, server: Connection, code: str) -> None:
        view = self._started(server, f"/api/rooms/{code}/")
        if view is None or view["room"]["status"] == "finished":
            self._tokens.finish(code)
            return
        game = view["room"]["game"]
        if game not in GAMES:
            _log.warning("%s: %r is not installed here", code, game)
            return
        with self._lock:
            self._tables[code] = not view["room"]["config"].get("turnDays")
        _log.info("Playing %s at %s/r/%s", game, self._site, code)
        view = TablePlayer(self._player, self._spend_cap, server, code).play(
            view,
            play_forced=self._play_forced,
            fight_to_end=self._fight_to_end and GAMES[game].next_attack is not None,
        )
        result = view["state"]["result"]
        ranks = [f", rank {place['rank']}" for place in result["standings"] if place["seat"] == view["you"]]
        _log.info("%s is over: %s%s", code, result["reason"], "".join(ranks))

    def _started(self, server: Connection, room: str) -> View | None:
        """The view once the game is on. The bot leaves a room whose host does not start, and gives None."""
        view: View = server.send(f"{room}view", moves=1)
        give_up = time.monotonic() + _LONGEST_WAIT_FOR_A_START
        if view["you"] is None:
            return None
        if view["room"]["status"] == "waiting":
            server.send(f"{room}ready", {})
        while view["room"]["status"] == "waiting":
            if time.monotonic() > give_up:
                server.send(f"{room}leave", {})
                return None
            view = server.send(f"{room}wait", after=0, timeout=MAX_WAIT, moves=1)["view"]
        return view
