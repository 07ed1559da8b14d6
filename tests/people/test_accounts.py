import csv
import io
import json
import re

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from accounts.models import Player, User
from tests.support.clients import error_of

RESIGN = {"type": "resign"}


def new_agent(owner, name):
    return re.search(r'id="key">(\S+)<', owner.submit("/account", name=name).text)[1]


def test_signing_up_needs_no_mail_and_signing_in_takes_any_letter_case(visitor):
    first, second = visitor(), visitor()
    assert 'name="email"' not in first.get("/accounts/signup/").text
    assert first.sign_up(" Борис ").status_code == 302
    assert second.sign_in("борис", "wrong").status_code == 200
    assert second.sign_in("БОРИС").status_code == 302
    assert "Борис" in second.get("/account").text
    assert "sends no mail" in visitor().get("/accounts/password/reset/").text


@pytest.mark.parametrize(
    "name", ["ADA", "ａｄａ", "аda", "house/hard", "x", "x" * 25, "<b>", "a\u202eb", "..", "a\u3164"]
)
def test_a_name_that_is_taken_or_could_pass_for_another_is_refused(member, visitor, name):
    member("Ada")
    assert "errorlist" in visitor().sign_up(name).text
    assert User.objects.count() == 1


def test_an_admin_is_not_made_with_a_name_that_is_taken(member):
    member("Admin")
    with pytest.raises(CommandError, match="taken"):
        call_command("createsuperuser", username="admin", email="", interactive=False)


def test_guessing_a_password_is_cut_short(member, visitor):
    member("Ada")
    guesser = visitor()
    for _ in range(5):
        guesser.sign_in("ada", "wrong")
    assert guesser.sign_in("Ada").status_code != 302


def test_a_password_can_be_changed(member, visitor):
    fields = {"oldpassword": "correct horse", "password1": "battery staple", "password2": "battery staple"}
    ada = member("Ada")
    for _ in range(2):  # A form that is sent again is not an error.
        assert ada.submit("/accounts/password/change/", **fields).status_code == 302
    guess = {"oldpassword": "wrong", "password1": "another staple", "password2": "another staple"}
    assert ada.submit("/accounts/password/change/", **guess).status_code == 200
    assert visitor().sign_in("Ada", "battery staple").status_code == 302


def test_a_guest_keeps_finished_matches_and_a_live_seat_which_then_follows_the_account(site, visitor):
    guest = visitor()
    guest.sit(site).seats[0].act(RESIGN)
    site.settle()
    live = guest.sit(site)
    guest.sign_up("Ada")
    assert len(site.ok("GET", "/api/matches", player="ada")["matches"]) == 1
    phone = visitor()
    phone.sign_in("Ada")
    assert phone.at(live.code).act(RESIGN).is_success
    site.settle()
    assert len(site.ok("GET", "/api/matches", player="ada")["matches"]) == 2
    guest.submit("/accounts/logout/")
    assert guest.at(live.code).view()["you"] is None


def test_signing_in_never_gives_one_browser_two_seats(site, member, visitor):
    ada, guest = member("Ada"), visitor()
    room = site.open("war")
    room.claim(by=guest, kind="human"), room.claim(by=ada, kind="human")
    guest.sign_in("Ada")
    assert guest.at(room.code).view()["you"] == ada.at(room.code).view()["you"] == 1


def test_an_agents_key_is_shown_once_credits_its_seats_and_can_be_revoked(site, member):
    ada = member("Ada")
    key = new_agent(ada, "Deep-Ada")
    assert key not in ada.get("/account").text
    assert "That name is taken" in ada.submit("/account", name="ada").text
    room = site.open(opponent="houseBot")
    seat = room.claim(by=site.at(None, key))
    room.start()
    seat.act(RESIGN)
    site.settle()
    assert len(site.ok("GET", "/api/matches", player="deep-ada")["matches"]) == 1
    ada.submit(f"/account/agents/{Player.objects.get(kind='agent').pk}", do="revoke")
    refused = site.at(site.open().code, key).post("claim", {"kind": "agent", "name": "A"})
    assert error_of(refused) == (401, "UNAUTHORIZED")


def test_an_account_has_at_most_ten_agents(member):
    ada = member("Ada")
    for number in range(11):
        ada.submit("/account", name=f"agent{number}")
    assert Player.objects.filter(kind="agent").count() == 10


def test_the_export_has_the_matches_and_talk_and_no_formula_reaches_a_spreadsheet(site, member):
    ada = member("Ada")
    key = new_agent(ada, "Helper")
    room = ada.sit(site, name="=1+Ада")
    room.seats[0].ok("POST", "chat", {"text": "Hello"})
    room.seats[0].act(RESIGN)
    site.settle()
    exported = ada.get("/account/export.json")
    whole = exported.json()
    assert [(player["name"], len(player["matches"])) for player in whole["players"]] == [
        ("Ada", 1),
        ("Helper", 0),
    ]
    assert [line["text"] for line in whole["talk"]] == ["Hello"]
    assert key not in exported.text
    rows = list(csv.DictReader(io.StringIO(ada.get("/account/matches.csv").content.decode("utf-8-sig"))))
    assert [(row["name"], row["outcome"], row["game"]) for row in rows] == [
        ("'=1+Ада", "loss", "connect-four")
    ]


def everything_stored():
    return json.dumps([list(model.objects.values()) for model in apps.get_models()], default=str)


def test_deleting_an_account_removes_its_name_and_talk_everywhere_and_leaves_other_matches_whole(
    site, member
):
    zelda = member("Zelda")
    new_agent(zelda, "Zeldabot")
    over, live = (zelda.sit(site, name="Zelda", against="agent") for _ in range(2))
    for room in (over, live):
        room.seats[0].ok("POST", "chat", {"text": "Xyzzy"})
    live.ok("POST", "report", {"line": 1})
    match = over.seats[0].act(RESIGN).json()["view"]["room"]["matchId"]
    site.settle()
    log = site.ok("GET", f"/api/matches/{match}/record")["log"]
    assert "not your password" in zelda.submit("/account/delete", password="wrong").text
    with live.events() as frames:
        next(frames)
        assert zelda.submit("/account/delete", password="correct horse").status_code == 302
        assert next(frames)[1]["room"]["seats"][0]["name"] == "Deleted player"
        assert next(frames)[1]["removed"] is True
    del live.seats[0]
    site.finish(live)
    assert not re.search("zelda|xyzzy", everything_stored(), re.IGNORECASE)
    assert site.ok("GET", f"/api/matches/{match}/record")["log"] == log
    assert site.get(f"/matches/{match}").status_code == 200
    assert site.get("/api/players/zelda").status_code == 404
    member("Zelda")
