"""How long bots take to reply on a default site while 200 people play against Hard.

    python -m tests.bench.bot_crowd [GAME...] [--reviews] [--people N] [--seconds N]

People pause for 2 to 6 seconds, move at random, and start a new game when one ends. Each begins at a random
position of a finished match, so that a short run holds as many endgames as openings. A bystander plays Easy
Reversi meanwhile. A reply is the time from the step before a bot's move to that move, so it includes the
table's pause.
"""

import argparse
import itertools
import random
import sqlite3
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from games.registry import GAMES
from tests.support.clients import Room
from tests.support.servers import Server

PEOPLE, CROWD_SECONDS = 200, 15
QUIET_PEOPLE, QUIET_SECONDS = 1, 5
"""A second person would start another child process, and its loading would count as a quiet site's reply."""
WAITING_REVIEWS = 16
"""This many reviews of Reversi take longer than a crowd lasts, even with a core to themselves."""

_HUMAN_PAUSE, _SHORT_PAUSE = (2, 6), (0, 0.2)
_REPLIES = """
    SELECT step.room_id, step.at - before.at FROM tables_entry step JOIN tables_entry before
    ON before.room_id = step.room_id AND before.seq = step.seq - 1 WHERE step."by" = 'house' AND before.at > ?
"""
_UNSUMMARISED = """
    SELECT count(*) FROM tables_room
    WHERE status = 'finished' AND match_id NOT IN (SELECT id FROM matches_match)
"""
_REVIEW_PIECES = "SELECT coalesce(sum(pieces_done), 0) FROM matches_storedreview"
_WAITING_REVIEWS = "SELECT count(*) FROM matches_storedreview WHERE status = 'waiting'"


class Site:
    def __init__(self, server, folder):
        self.server, self.folder = server, folder
        self.addresses = (f"127.6.{n // 250}.{n % 250 + 1}" for n in itertools.count())

    def visitor(self):
        return self.server.caller(next(self.addresses))

    def rows(self, sql, *values):
        with closing(sqlite3.connect(self.folder / "arcade.sqlite3")) as database:
            return database.execute(sql, values).fetchall()

    def count(self, sql):
        return self.rows(sql)[0][0]


class Person:
    """Plays one game after another against bots of one level."""

    def __init__(self, caller, game, level):
        self.caller, self.game, self.level = caller, game, level
        self.random, self.codes = random.Random(), set()

    def start(self, speed="normal"):
        seats = ["human"] + ["hosted"] * (GAMES[self.game].seats[0] - 1)
        config = {"botLevel": self.level, "speed": speed}
        room = Room.create(self.caller, game=self.game, seats=seats, config=config)
        self.seat, self.host = room.claim(kind="human"), room.host
        self.codes.add(room.start().code)

    def start_at(self, match_id, seq):
        retry = self.caller.ok("POST", f"/api/matches/{match_id}/retry", {"seq": seq, "seat": 0})
        self.seat = self.host = self.caller.at(retry["code"], retry["token"])
        self.host.ok("POST", "speed", {"speed": "normal"})
        self.codes.add(retry["code"])

    def next_view(self):
        return self.seat.ok("GET", "wait", timeout=2, moves=1)["view"]

    def play_on(self, pause, stop):
        """Play until the game ends or `stop` is set. Returns the last view."""
        view = self.seat.view(moves=1)
        while view["room"]["status"] == "playing" and not stop.is_set():
            if view["moves"] and not stop.wait(self.random.uniform(*pause)):
                self.seat.act(self.random.choice(view["moves"]), seq=view["state"]["seq"])
            view = self.next_view()
        return view

    def play_until(self, stop, pause):
        while (view := self.play_on(pause, stop))["room"]["status"] != "playing" and not stop.is_set():
            self.start()
        # A reply that is still to come may be the slowest, so the person waits for it.
        seq = view["state"]["seq"]
        while view["room"]["status"] == "playing" and not view["moves"] and view["state"]["seq"] == seq:
            view = self.next_view()


def finished_match(site, game, level):
    """Play a match with no pauses, and return its id."""
    person = Person(site.visitor(), game, level)
    person.start("instant")
    return person.play_on((0, 0), threading.Event())["room"]["matchId"]


def starting_positions(site, game):
    """Each position in which the person was to move, in two matches against Hard."""
    return [
        (match_id, entry["seq"] - 1)
        for match_id in (finished_match(site, game, "high") for _ in range(2))
        for entry in site.visitor().ok("GET", f"/api/matches/{match_id}/record")["log"]
        if entry["seat"] == 0
    ]


def ask_for_reviews(site):
    count = WAITING_REVIEWS - site.count(_WAITING_REVIEWS)
    for match_id in [finished_match(site, "reversi", "low") for _ in range(count)]:
        site.visitor().ok("GET", f"/api/matches/{match_id}/review")


class Measured(NamedTuple):
    hard_replies: list[float]
    bystander_replies: list[float]
    unsummarised: int
    """The finished matches that had no summary two seconds after play stopped."""
    review_pieces: int


def measure(site, game, positions, count, pause, seconds):
    crowd = [Person(site.visitor(), game, "high") for _ in range(count)]
    bystander, stop = Person(site.visitor(), "reversi", "low"), threading.Event()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda person: person.start_at(*random.choice(positions)), crowd))
    bystander.start()
    started, pieces_before = time.time(), site.count(_REVIEW_PIECES)
    with ThreadPoolExecutor(count + 1) as pool:
        playing = [pool.submit(person.play_until, stop, pause) for person in crowd]
        playing.append(pool.submit(bystander.play_until, stop, _SHORT_PAUSE))
        time.sleep(seconds)
        stop.set()
        pieces = site.count(_REVIEW_PIECES) - pieces_before
        time.sleep(2)
        unsummarised = site.count(_UNSUMMARISED)
    for person in playing:
        person.result()
    rows = site.rows(_REPLIES, started)
    for person in (*crowd, bystander):
        person.host.post("end")
    while site.count(_UNSUMMARISED):
        time.sleep(0.2)
    groups = {code for person in crowd for code in person.codes}, bystander.codes
    return Measured(
        *([reply for code, reply in rows if code in codes] for codes in groups), unsummarised, pieces
    )


def show(who, alone, in_crowd):
    print(
        f"{who}: {median(alone):.2f} s quiet; in the crowd {median(in_crowd):.2f} s"
        f" ({median(in_crowd) / median(alone):.1f}x), 95% within"
        f" {quantiles(in_crowd, n=20, method='inclusive')[-1]:.2f} s, of {len(in_crowd)} replies"
    )


def run(games, people=PEOPLE, seconds=CROWD_SECONDS, with_reviews=False):
    with tempfile.TemporaryDirectory() as name, Server(folder := Path(name)) as server:
        site = Site(server, folder)
        positions = {game: starting_positions(site, game) for game in games}
        # All the quiet figures come first, because reviews go on after the crowd that they were asked in.
        quiet = {
            game: measure(site, game, positions[game], QUIET_PEOPLE, _SHORT_PAUSE, QUIET_SECONDS)
            for game in games
        }
        for game in games:
            if with_reviews:
                ask_for_reviews(site)
            busy = measure(site, game, positions[game], people, _HUMAN_PAUSE, seconds)
            show(f"Hard {game}", quiet[game].hard_replies, busy.hard_replies)
            show("  The bystander's Easy reversi", quiet[game].bystander_replies, busy.bystander_replies)
            print(f"  Finished matches with no summary two seconds later: {busy.unsummarised}", flush=True)
            if with_reviews:
                waiting = site.count(_WAITING_REVIEWS)
                print(f"  Reviews: {busy.review_pieces} pieces worked out meanwhile, {waiting} still waiting")


def every_game(rig):
    run(GAMES)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="*", help=f"any of: {', '.join(GAMES)}")
    parser.add_argument("--reviews", action="store_true", help="have reviews worked out during each crowd")
    parser.add_argument("--people", type=int, default=PEOPLE)
    parser.add_argument("--seconds", type=float, default=CROWD_SECONDS, help="how long each crowd plays")
    arguments = parser.parse_args()
    if unknown := set(arguments.game) - set(GAMES):
        parser.error(f"no such game: {', '.join(unknown)}")
    run(arguments.game or GAMES, arguments.people, arguments.seconds, arguments.reviews)


if __name__ == "__main__":
    main()
