"""Signing in, exporting and deleting reach all that matchmaking stores."""

from django.apps import apps
from django.db.models import Q

from accounts.models import Player
from arcade.actions import account_and_agents
from arcade.matchmaking.models import NoShow
from arcade.people import account_export
from tests.matchmaking.calls import challenge, events, inbox, room_of, seek


def busy_player(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    seek(ada), challenge(ada, "Bob"), challenge(bob, "Ada")
    ada.ok("POST", "/api/following", {"name": "Bob"}), bob.ok("POST", "/api/following", {"name": "Ada"})
    ada.ok("POST", "/api/challenges/settings", {"challengers": "following"})
    NoShow.objects.create(player=ada.player, at=0)
    return ada, bob


def test_the_export_holds_every_kind_of_row(club):
    ada, _ = busy_player(club)
    [exported] = account_export.everything(ada.player.owner)["players"]
    assert [len(exported[part]) for part in ("seeks", "challenges", "noShows", "inbox")] == [1, 2, 1, 1]
    assert (exported["following"], exported["challengers"]) == (["Bob"], "following")


def test_deletion_leaves_no_row_that_points_at_the_player(club):
    ada, bob = busy_player(club)
    account_and_agents.delete_account(ada.player.owner)
    for model in apps.get_app_config("matchmaking").get_models():
        for field in model._meta.fields:
            if field.related_model is Player:
                assert not model.objects.filter(Q((field.name, ada.player))).exists(), field
    assert [event["type"] for event in inbox(bob)["events"]] == ["challengeEnded"] * 2


def test_a_guest_who_signs_up_keeps_their_seek_challenge_and_follows(club):
    guest, bob = club.guest(), club.person("Bob")
    sought = seek(guest)
    challenge(guest, "Bob"), guest.ok("POST", "/api/following", {"name": "Bob"})
    form = {"username": "Kim", "password1": "a long enough password"}
    assert guest.request("POST", "/accounts/signup/", data=form).status_code == 302
    guest.client.headers["X-CSRFToken"] = guest.client.cookies["csrftoken"]
    assert [told["from"] for told in events(bob, "challenge")] == ["Kim"]
    assert [one["name"] for one in guest.ok("GET", "/api/following")["players"]] == ["Bob"]
    assert seek(bob)["code"] == room_of(guest, sought) == events(guest, "gameStart")[0]["code"]
