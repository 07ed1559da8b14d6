"""Players with accounts, and quick ways to finish matches between them."""

from django.test import Client

from accounts.models import AgentKey, Player, User
from accounts.tokens import digest, new_token
from arcade.tables import store
from tests.support.clients import Caller


class Member(Caller):
    """Claims seats as `player`, by cookie or by agent key."""

    def __init__(self, caller, player, kind):
        super().__init__(caller.client, token=caller.token)
        self.player, self.kind = player, kind


class Club:
    def __init__(self, site):
        self.site = site

    def person(self, name):
        user = User.objects.create(username=name)
        session, browser = Client(), self.site.browser()
        session.force_login(user, "django.contrib.auth.backends.ModelBackend")
        browser.client.cookies.set("sessionid", session.cookies["sessionid"].value, domain="127.0.0.1")
        player, _ = Player.objects.get_or_create({"name": name}, owner=user, kind="person")
        return Member(browser, player, "human")

    def agent(self, name, owner=None):
        user = owner.player.owner if owner else User.objects.create(username=f"owner-of-{name}")
        player, key = Player.objects.create(kind="agent", name=name, owner=user), new_token("agent")
        AgentKey.objects.create(agent=player, digest=digest(key))
        return Member(self.site.stranger().at(None, key), player, "agent")

    def guest(self):
        return Member(self.site.browser(), None, "human")

    def sit(self, *members, game="connect-four", host=None, **config):
        """A started room. None is an easy bot. In Connect Four seat 0 goes first."""
        first = {"first": 0} if game == "connect-four" else {}
        kinds = [member.kind if member else "hosted" for member in members]
        config = {"botLevel": "low", "speed": "instant", **first, **config}
        room = self.site.open(game, by=host or self.site.stranger(), seats=kinds, config=config)
        for number, member in enumerate(members):
            if member:
                room.claim(by=member, kind=member.kind, seat=number)
                member.player = Player.objects.get(pk=store.read(room.code).seats[number].player)
        return room.start()

    def open_play(self, room):
        """Every player makes a move, without which the match would be unrated."""
        waiting = set(room.seats)
        while waiting:
            self.site.settle()
            asked = room.view()["room"]["waitingOn"]
            seat = next((seat for seat in asked if seat in waiting), asked[0])
            room.seats[seat].move()
            waiting.discard(seat)
        self.site.settle()
        return room

    def summary(self, room):
        self.site.settle()
        return self.site.ok("GET", f"/api/matches/{room.view()['room']['matchId']}")

    def beat(self, winner, loser, **config):
        """The loser resigns once both have moved. Returns the summary."""
        room = self.open_play(self.sit(winner, loser, **config))
        resign(room, 1)
        return self.summary(room)

    def profile(self, name):
        return self.site.ok("GET", f"/api/players/{name}")

    def listed(self, by=None, **query):
        return [match["id"] for match in (by or self.site).ok("GET", "/api/matches", **query)["matches"]]


def resign(room, seat):
    assert room.seats[seat].act({"type": "resign"}).status_code == 200


def drop(room, *columns):
    """Seats 0 and 1 take turns."""
    for seq, column in enumerate(columns):
        assert room.seats[seq % 2].act({"type": "drop", "column": column}, seq).status_code == 200


FOUR_DOWN = (3, 0, 3, 0, 3, 1, 3)
"""Seat 0 wins."""


def change(seat):
    return seat["rating"] and seat["rating"]["after"] - seat["rating"]["before"]


def earned(profile):
    return {achievement["id"] for achievement in profile["achievements"] if achievement["earnedAt"]}
