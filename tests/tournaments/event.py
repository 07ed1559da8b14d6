"""A tournament on the test site, run through its API."""

from arcade.actions.tournaments import running
from arcade.tables import store
from tests.matches.club import FOUR_DOWN


class Event:
    def __init__(self, club, *members, by=None, start=True, **body):
        self.site, self.members = club.site, list(members)
        self.organiser = by or club.person("organiser")
        body = {"name": "Club night", "game": "connect-four", "format": "league", **body}
        created = self.organiser.post("/api/tournaments", body)
        assert created.status_code == 201, created.text
        self.id = created.json()["id"]
        self.path = f"/api/tournaments/{self.id}"
        for member in members:
            self.do(member, "join")
        if start:
            self.start()

    def do(self, member, action, **body):
        response = member.post(f"{self.path}/{action}", body)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, member, action, **body):
        return member.post(f"{self.path}/{action}", body).status_code

    def start(self):
        self.do(self.organiser, "start")
        self.tick()

    def tick(self, seconds=0):
        """Time passes, the members look at their inboxes, and the periodic jobs run once."""
        self.site.pass_time(seconds)
        for member in self.members:
            member.ok("GET", "/api/inbox", timeout=0)
        running.advance_live_tournaments()
        running.advance_tournaments_over_days()
        return self.show()

    def show(self, by=None):
        return (by or self.site).ok("GET", self.path)

    def games(self):
        return self.site.ok("GET", f"{self.path}/games")["games"]

    def scores(self):
        return {row["name"]: (row["points"], row["played"]) for row in self.show()["standings"]}

    def entrant(self, member):
        return self.show(member)["you"]["entrant"]

    def tables(self):
        """For each running game, its code and the names by seat."""
        codes = [game["code"] for game in self.show()["playing"]]
        return {code: tuple(seat.name for seat in store.read(code).seats) for code in codes}

    def seat(self, code, number):
        player = store.read(code).seats[number].player
        member = next(one for one in self.members if str(one.player.pk) == player)
        return member.at(code, member.token)

    def play(self, code, winner=0):
        """Play a game of Connect Four to its end."""
        for seq, column in enumerate(FOUR_DOWN if winner == 0 else (6, *FOUR_DOWN)):
            assert self.seat(code, seq % 2).act({"type": "drop", "column": column}, seq).status_code == 200

    def play_out(self):
        """Play every game, each won by the name that is first in the alphabet."""
        for _ in range(50):
            for code, names in self.tables().items():
                self.play(code, names.index(min(names)))
            if (shown := self.tick(9))["status"] == "finished":
                return shown
        raise AssertionError("The tournament did not finish")
