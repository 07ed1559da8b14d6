import csv
import io

import pytest
from django.contrib.auth.models import Group

from accounts.models import Player
from arcade.actions import account_and_agents
from arcade.people import account_export, renaming
from arcade.people.models import AuditEntry, Sanction, SiteRules
from arcade.people.staff_actions import Moderator
from tests.tournaments.event import Event

LEAGUE = {"name": "Club night", "game": "reversi", "format": "league"}


@pytest.mark.parametrize(
    "change",
    [
        {"name": " "},
        {"game": "chess"},
        {"format": "arena"},
        {"minutes": 5},
        {"rounds": 0},
        {"seats": 3},
        {"options": {"nonsense": 1}},
        {"format": "arena", "minutes": 5, "options": {"turnDays": 1}},
        {"name": "the badword cup"},
    ],
)
def test_a_bad_plan_is_refused_and_stores_nothing(club, change):
    SiteRules.objects.update_or_create({"words": "badword"}, pk=SiteRules.current().pk or 1)
    ada = club.person("ada")
    assert ada.post("/api/tournaments", LEAGUE | change).status_code == 400
    assert ada.ok("GET", "/api/tournaments")["yours"] == []


def test_an_agent_organises_a_guest_cannot_and_a_retry_makes_no_second_one(club, site):
    agent, body = club.agent("a"), LEAGUE | {"requestId": "one"}
    assert len({agent.post("/api/tournaments", body).json()["id"] for _ in range(2)}) == 1
    assert club.guest().post("/api/tournaments", LEAGUE).status_code == 401
    assert site.ok("GET", "/api/tournaments")["tournaments"] == []
    assert site.get("/api/tournaments/0123456789abcdef").status_code == 404


def test_only_the_organiser_starts_removes_and_ends(club):
    a, b = club.agent("a"), club.agent("b")
    event = Event(club, a, open="agents", start=False)
    assert event.refusal(club.person("ada"), "join") == 403
    assert event.refusal(event.organiser, "start") == 400
    event.do(b, "join")
    assert {event.refusal(a, action) for action in ("start", "end", "bots")} == {403}
    assert event.refusal(a, "remove", entrant=event.entrant(b)) == 403
    event.do(event.organiser, "remove", entrant=event.entrant(b))
    assert event.refusal(b, "join") == 403
    assert list(event.scores()) == ["a"]


def test_a_person_enters_their_own_agent_only(club):
    ada = club.person("ada")
    club.agent("mine", ada), club.agent("theirs")
    event = Event(club, start=False)
    assert event.refusal(ada, "join", agent="theirs") == 404
    assert [row["name"] for row in event.do(ada, "join", agent=" Mine")["standings"]] == ["mine"]


def test_ending_counts_the_games_that_are_over_and_no_others(club):
    event = Event(club, club.agent("a"), club.agent("b"))
    first, second = event.tables()
    event.play(first)
    assert event.do(event.organiser, "end")["endedBy"] == "organiser"
    event.play(second)
    assert event.tick()["gamesCounted"] == 1
    assert event.refusal(club.agent("c"), "join") == 409


def test_staff_end_a_tournament_which_unlists_it_and_takes_its_trophies(club, site):
    event = Event(club, club.agent("a"), club.agent("b"), listed=True)
    event.play_out()
    assert site.ok("GET", "/api/tournaments")["tournaments"]
    moderator = club.person("mod")
    moderator.player.owner.groups.add(Group.objects.get(name="Moderators"))
    assert event.refusal(club.agent("mods-agent", moderator), "end") == 403
    assert not any(row["trophy"] for row in event.do(moderator, "end")["standings"])
    assert not site.ok("GET", "/api/tournaments")["tournaments"]
    assert event.id in AuditEntry.objects.get().action


def test_a_ban_removes_an_entrant_and_unlists_an_organisers_tournaments(club, site):
    a, b = club.agent("a"), club.agent("b")
    event = Event(club, a, b, listed=True, start=False)
    event.do(event.organiser, "start")
    for banned in (a, event.organiser):
        Moderator(club.person(f"mod-{banned.player.name}").player.owner).sanction(
            banned.player, Sanction.Kind.BAN, None
        )
    assert event.tick()["status"] == "finished"
    assert event.scores() == {"b": (2, 2)}
    assert not site.ok("GET", "/api/tournaments")["tournaments"]
    assert a.post("/api/tournaments", LEAGUE).status_code == 403


def test_export_and_deletion_reach_tournaments(club):
    ada, bob = club.person("ada"), club.person("bob")
    event = Event(club, ada, bob, by=ada, name="Ada's cup")
    (exported,) = account_export.everything(ada.player.owner)["players"]
    assert exported["tournamentsOrganised"][0]["name"] == "Ada's cup"
    assert exported["tournamentsEntered"][0]["standing"]["name"] == "ada"
    account_and_agents.delete_account(ada.player.owner)
    shown = event.show()
    assert (shown["name"], shown["organiser"]) == ("Tournament", "Deleted player")
    assert {row["name"]: row["status"] for row in shown["standings"]} == {
        "Deleted player": "withdrawn",
        "bob": "active",
    }


def test_guests_have_different_names_which_stay_text_in_a_spreadsheet(club, site):
    event = Event(club, start=False)
    event.do(club.guest(), "join", name="=1+1")
    assert event.refusal(club.guest(), "join", name="=1+1") == 400
    event.do(club.guest(), "join"), event.do(club.guest(), "join")
    rows = csv.DictReader(io.StringIO(site.get(f"{event.path}/standings.csv").content.decode("utf-8-sig")))
    assert [row["name"] for row in rows] == ["'=1+1", "Guest 1", "Guest 2"]


def test_a_name_that_a_guest_types_elsewhere_is_not_shown_but_a_moderators_is(club, site):
    event, other, guest = (
        Event(club, start=False),
        Event(club, by=club.person("ada"), start=False),
        club.guest(),
    )
    event.do(guest, "join", name="Knight")
    other.do(guest, "join", name="Jane Smith")
    event.do(guest, "join")
    other.do(guest, "join")
    assert (list(event.scores()), list(other.scores())) == (["Knight"], ["Jane Smith"])
    assert "Jane" not in site.get(f"/tournaments/{event.id}").text
    renaming.by_moderator(Player.objects.get(name="Jane Smith"), "Renamed")
    assert list(event.scores()) == list(other.scores()) == ["Renamed"]
