"""The matchmaking calls that several test files make."""

from arcade.actions import matchmaking_expiry, pairing
from arcade.matchmaking import game_events


def run_jobs():
    """One round of the periodic jobs, which the test site does not run by itself."""
    game_events.announce_changed_rooms()
    matchmaking_expiry.expire_seeks()
    matchmaking_expiry.expire_challenges()
    pairing.pair_waiting_seeks()


def seek(member, game="connect-four", **body):
    response = member.post("/api/seeks", {"game": game, **body})
    assert response.status_code == 201, response.text
    return response.json()


def room_of(member, sought):
    return member.ok("GET", f"/api/seeks/{sought['id']}")["code"]


def challenge(member, to, game="connect-four", **options):
    response = member.post("/api/challenges", {"to": to, "game": game, "options": options})
    assert response.status_code == 201, response.text
    return response.json()["id"]


def inbox(member, after=0, timeout=0):
    return member.ok("GET", "/api/inbox", after=after, timeout=timeout)


def events(member, kind, after=0):
    return [event for event in inbox(member, after)["events"] if event["type"] == kind]


def at(member, code):
    return member.at(code, member.token)


def start(one, other, game="connect-four", **options):
    """A game from a challenge. Returns its code."""
    offer = challenge(one, other.player.name, game, **options)
    return other.ok("POST", f"/api/challenges/{offer}/accept")["code"]
