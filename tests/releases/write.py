"""Has a release store a small site: `python -m tests.releases.write CHECKOUT VERSION`.

The release's own server and commands write everything. The folder VERSION gets its SQLite file, its secret
key, its backup, and `facts.json.gz`: the callers' secrets, and what the API told them.
"""

import gzip
import hashlib
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from games.registry import GAMES
from tests.releases.playing import play
from tests.support.clients import Caller, Room
from tests.support.servers import Server, environment
from tests.support.services import eventually

PASSWORD = "correct horse"


class Browser(Caller):
    def __init__(self, server, session=None):
        super().__init__(server.caller().client)
        self.client.get("/accounts/login/")
        if session:
            self.client.cookies.set("sessionid", session, domain="127.0.0.1")
        self.client.headers["X-CSRFToken"] = self.client.cookies["csrftoken"]

    def submit(self, path, **fields):
        reply = self.client.post(path, data=fields, follow_redirects=False)
        assert reply.status_code < 400, reply.text
        self.client.headers["X-CSRFToken"] = self.client.cookies["csrftoken"]
        return reply

    def sign_up(self, name):
        self.submit("/accounts/signup/", username=name, password1=PASSWORD)
        return self

    def new_agent(self, name):
        return re.search(r'id="key">(\S+)<', self.submit("/account", name=name).text)[1]


def against_bots(player, game, kind, **clock):
    seats = [kind, *["hosted"] * (game.seats[0] - 1)]
    config = {"botLevel": "low", "speed": "instant"} | (clock or {"turnSeconds": 900})
    room = Room.create(player, game=game.id, seats=seats, config=config)
    room.claim(by=player, kind=kind, name="Ада")
    return room.start()


def hold_a_league(organiser):
    """Returns the paths of a finished league between two house bots."""
    league = {"name": "Пятница", "game": "connect-four", "format": "league"}
    path = f"/api/tournaments/{organiser.ok('POST', '/api/tournaments', league)['id']}"
    for effort in ("low", "medium"):
        organiser.ok("POST", f"{path}/bots", {"effort": effort})
    organiser.ok("POST", f"{path}/start")
    eventually(lambda: organiser.ok("GET", path)["status"] == "finished", seconds=300)
    return [path, f"{path}/games"]


def review_and_retry(player, room):
    """Returns the path of the room's stored review, once a retry of it has been played out."""
    path = f"/api/matches/{room.view()['room']['matchId']}"
    eventually(lambda: player.get(f"{path}/review").status_code == 200, seconds=300)
    retry = player.ok("POST", f"{path}/retry", {"seq": 2, "seat": 0})
    retried = play(player.at(retry["code"], retry["token"]))["room"]["matchId"]
    eventually(lambda: player.get(f"/api/matches/{retried}").status_code == 200)
    return [f"{path}/review"]


def leave_things_open(ada, boris):
    ada.ok("POST", "/api/following", {"name": "Boris"})
    ada.ok("POST", "/api/blocks", {"name": "Troll"})
    ada.ok("POST", "/api/seeks", {"game": "checkers", "pace": "days"})
    boris.ok("POST", "/api/challenges", {"to": "Ada", "game": "reversi", "options": {"turnDays": 3}})


def fill(server, folder):
    """Returns the facts."""
    nobody, guest, admin = server.caller(), Browser(server), Browser(server)
    ada, troll = Browser(server).sign_up("Ada"), Browser(server).sign_up("Troll")
    key = ada.new_agent("Deep-Ada")
    agent = nobody.at(None, key)

    finished = [against_bots(agent, game, "agent") for game in GAMES.values()]
    finished.append(against_bots(guest, GAMES["reversi"], "human"))
    for room in finished:
        play(room.seats[0])

    duel = Room.create(ada, game="connect-four", seats=["human", "human"], config={"first": 0})
    duel.claim(by=ada, kind="human", name="Ada"), duel.claim(by=troll, kind="human", name="Troll")
    duel.start()
    for column in (3, 0, 3, 0, 3, 1, 3):
        duel.asked().act({"type": "drop", "column": column}).raise_for_status()
    duel.seats[0].ok("POST", "chat", {"text": "Хорошая игра"})
    rude = duel.seats[1].ok("POST", "chat", {"text": "You only got lucky"})["message"]
    duel.seats[0].ok("POST", "report", {"line": rude["id"], "reason": "Rude"})
    finished.append(duel)

    running = [against_bots(agent, game, "agent") for game in GAMES.values()]
    running.append(against_bots(agent, GAMES["reversi"], "agent", turnDays=3))
    for room in running:
        assert play(room.seats[0], moves=2)["room"]["status"] == "playing"
    guests = against_bots(guest, GAMES["checkers"], "human")
    play(guests.seats[0], moves=2)
    guests.seats[0].ok("POST", "chat", {"text": "Back in a moment"})
    waiting = Room.create(ada, game="war", seats=["human", "agent"])
    waiting.claim(by=ada, kind="human", name="Ada")

    admin.submit("/accounts/login/", login="Admin", password=PASSWORD)
    with closing(sqlite3.connect(folder / "arcade.sqlite3")) as database:
        (troll_id,) = database.execute("SELECT id FROM accounts_player WHERE handle = 'troll'").fetchone()
    admin.submit(f"/admin/people/member/{troll_id}/change/", ban=0, reason="Abuse")
    words = "bad egg\nidiot\nspam*"
    previewed = hashlib.sha256(words.encode()).hexdigest()
    admin.submit("/admin/people/siterules/1/change/", sign_ups_open="on", words=words, previewed=previewed)

    eventually(lambda: len(nobody.ok("GET", "/api/matches")["matches"]) == len(finished))
    public = hold_a_league(ada) + review_and_retry(agent, duel)
    leave_things_open(ada, Browser(server).sign_up("Boris"))
    matches = [match["id"] for match in nobody.ok("GET", "/api/matches", kind="all", limit=100)["matches"]]
    public += [f"/api/matches/{match}{part}" for match in matches for part in ("", "/record")]
    public += [f"/api/players/{name}" for name in ("Ada", "Troll", "Deep-Ada")]
    replies = [{"path": path, "token": None, "reply": nobody.ok("GET", path)} for path in public]
    for room in (*finished, *running, guests, waiting):
        room.host.view()  # After a restart every host counts as present, so nobody may be standing in now.
        seat = room.seats[0]
        for part in ("view", "chat"):
            replies.append({"path": seat.path(part), "token": seat.token, "reply": seat.ok("GET", part)})
    for path in ("/api/following", "/api/blocks"):
        replies.append({"path": path, "browser": "ada", "reply": ada.ok("GET", path)})
    browsers = {"ada": ada, "troll": troll, "guest": guest, "admin": admin}
    return {
        "password": PASSWORD,
        "agentKey": key,
        "sessions": {name: browser.client.cookies["sessionid"] for name, browser in browsers.items()},
        "running": {room.code: room.seats[0].token for room in running},
        "guestRoom": guests.code,
        "waitingRoom": waiting.code,
        "replies": replies,
    }


def main(checkout, version):
    target, program = Path(__file__).parent / version, [sys.executable, str(Path(checkout) / "manage.py")]
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def command(*arguments):
            settings = environment(folder) | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}
            subprocess.run([*program, *arguments], env=settings, check=True)

        with Server(folder, program=program, ARCADE_REQUEST_BURST=10**6) as server:
            command("createsuperuser", "--noinput", "--username", "Admin", "--email", "")
            facts = fill(server, folder)
        command("backup", target / "backup.gz")
        with closing(sqlite3.connect(folder / "arcade.sqlite3")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (target / "arcade.sqlite3.gz").write_bytes(gzip.compress((folder / "arcade.sqlite3").read_bytes()))
        shutil.copyfile(folder / "secret-key", target / "secret-key")
    (target / "facts.json.gz").write_bytes(gzip.compress(json.dumps(facts).encode()))


if __name__ == "__main__":
    main(*sys.argv[1:])
