"""Sessions, names, keys and recovery codes, with every form sent twice."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from accounts.models import Player, User
from arcade.matches import account_changes
from arcade.people.models import Sanction
from tests.people.conftest import PASSWORD
from tests.people.test_accounts import RESIGN, everything_stored, new_agent


@pytest.fixture
def days_pass(monkeypatch):
    def jump(days):
        before = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: before() + timedelta(days))

    return jump


def shown(page, what):
    return re.search(rf'id="{what}">(\S+)<', page.text)[1]


def twin_of(browser, visitor):
    """The same browser, as it is when the reply to a first tap has not arrived."""
    twin = visitor()
    for name, value in browser.client.cookies.items():
        twin.client.cookies.set(name, value, domain="127.0.0.1")
    twin.client.headers["X-CSRFToken"] = browser.client.headers["X-CSRFToken"]
    return twin


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_session_in_use_never_expires_and_is_written_once_a_day(site, visitor, days_pass, signed_in):
    browser = visitor()
    room = browser.sit(site)
    if signed_in:
        browser.sign_up("Ada")
    for _ in range(3):
        days_pass(300)
        assert "sessionid" in browser.get("/").cookies
        expiry = Session.objects.get().expire_date
        assert "sessionid" not in browser.get("/").cookies
        assert Session.objects.get().expire_date == expiry
        assert room.seats[0].view()["you"] == 0
    days_pass(366)
    assert room.seats[0].view()["you"] is None


def test_a_passer_by_gets_no_session(visitor):
    assert "sessionid" not in visitor().get("/").cookies


@pytest.mark.parametrize("leaving", ["/accounts/logout/", "/account/delete"])
def test_a_table_name_outlives_neither_signing_in_nor_leaving(visitor, leaving):
    browser = visitor()

    def name_at_next_table():
        room = browser.submit("/new/war").headers["Location"].rpartition("/")[2]
        return browser.at(room).view()["room"]["seats"][0]["name"]

    browser.submit("/new/war", name="Nick")
    assert name_at_next_table() == "Nick"
    browser.sign_up("Ada")
    browser.submit("/new/war", name="Ada")
    assert name_at_next_table() == "Ada"
    browser.client.cookies.set("name", "Ada", domain="127.0.0.1")  # As the table's script does.
    browser.submit(leaving, password=PASSWORD)
    assert name_at_next_table() == "Guest"


def test_a_guests_matches_take_their_place_in_the_streak_by_date(club):
    ada, guest, bo = club.person("ada"), club.guest(), club.agent("bo")
    for winner, loser in [(ada, bo), (bo, guest), (ada, bo), (guest, bo), (bo, guest), (ada, bo)]:
        club.beat(winner, loser)
    account_changes.adopt(guest.player, ada.player)
    profile = club.profile("ada")
    assert [profile[figure] for figure in ("wins", "losses", "streak", "bestStreak")] == [4, 2, 1, 2]


@pytest.mark.parametrize("at_once", [False, True])
def test_a_sign_up_sent_twice_makes_one_account_and_signs_in(visitor, at_once):
    first = visitor()
    second = twin_of(first, visitor)
    with ThreadPoolExecutor(2 if at_once else 1) as taps:
        replies = list(taps.map(lambda browser: browser.sign_up("Ada"), (first, second)))
    assert [reply.status_code for reply in replies] == [302, 302]
    assert second.get("/account").status_code == 200
    assert User.objects.count() == 1
    assert "That name is taken" in visitor().sign_up("Ada").text


def test_a_sign_up_sent_again_after_its_reply_leads_on(visitor):
    browser = visitor()
    token = browser.client.headers["X-CSRFToken"]
    browser.sign_up("Ada")
    browser.client.headers["X-CSRFToken"] = token
    assert browser.sign_up("Ada").status_code == 302
    browser.client.headers["X-CSRFToken"] = token
    assert browser.submit("/account", name="forged").status_code == 403


def test_a_key_form_sent_again_shows_the_same_key_and_never_revives_an_old_one(site, member):
    ada = member("Ada")

    def works(key):
        return site.at(site.open().code, key).post("claim", {"kind": "agent", "name": "A"}).is_success

    with ThreadPoolExecutor(2) as taps:
        (first,) = set(taps.map(lambda _: shown(ada.submit("/account", name="bot", nonce="a"), "key"), "12"))
    page = f"/account/agents/{Player.objects.get(kind='agent').pk}"
    (second,) = {shown(ada.submit(page, do="key", nonce="b"), "key") for _ in range(2)}
    assert (works(first), works(second)) == (False, True)
    assert second not in everything_stored()
    ada.submit(page, do="revoke")
    assert ada.submit(page, do="key", nonce="b").status_code == 302
    assert not works(second)
    assert [ada.submit(page, do="delete").status_code for _ in range(2)] == [302, 302]


def test_a_new_name_keeps_the_record_and_the_old_one_redirects_and_is_reserved(
    site, member, visitor, days_pass
):
    ada = member("Ada")
    match = ada.sit(site).seats[0].act(RESIGN).json()["view"]["room"]["matchId"]
    site.settle()
    assert [ada.submit("/account/name", name=" Grace ").status_code for _ in range(2)] == [302, 302]
    assert site.ok("GET", f"/api/matches/{match}")["seats"][0]["name"] == "Grace"
    assert site.get("/players/ada", game="war").headers["Location"] == "/players/Grace?game=war"
    assert site.ok("GET", "/api/players/ada")["name"] == "Grace"
    assert visitor().sign_in("grace").status_code == 302
    assert "That name is taken" in visitor().sign_up("ADA").text
    assert ada.get("/account/export.json").json()["players"][0]["formerNames"] == ["Ada"]
    days_pass(31)
    member("Ada")
    assert site.get("/players/ada").status_code == 200


def test_names_cannot_be_hoarded_but_an_old_one_can_be_taken_back(member):
    ada = member("Ada")
    for name in ("Bea", "Cleo", "Dora", "DORA"):
        assert ada.submit("/account/name", name=name).status_code == 302
    assert "three times" in ada.submit("/account/name", name="Eve").text
    assert ada.submit("/account/name", name="Ada").status_code == 302
    ada.submit("/account/delete", password=PASSWORD)
    assert not re.search("cleo|dora", everything_stored(), re.IGNORECASE)


def test_an_agent_is_renamed_by_its_owner_alone_and_not_while_muted(site, member):
    ada, bob = member("Ada"), member("Bob")
    key = new_agent(ada, "bot-1")
    page = f"/account/agents/{Player.objects.get(kind='agent').pk}"
    assert bob.submit(page, do="rename", name="stolen").status_code == 404
    assert "That name is taken" in ada.submit(page, do="rename", name="bob").text
    assert ada.submit(page, do="rename", name="bot-2").status_code == 302
    assert site.get("/players/bot-1").headers["Location"] == "/players/bot-2"
    site.open().claim(by=site.at(None, key))
    Sanction.objects.create(kind="mute", player=ada.player)
    assert "muted you" in ada.submit(page, do="rename", name="bot-3").text


def test_a_recovery_code_is_given_at_sign_up_and_works_once(visitor):
    laptop, phone = visitor(), visitor()
    page = laptop.sign_up("Ada", next="/rules").headers["Location"]
    code = shown(laptop.get(page), "recovery-code")
    assert shown(laptop.get(page), "recovery-code") == code
    assert laptop.submit(page).headers["Location"] == laptop.get(page).headers["Location"] == "/rules"
    assert code.replace("-", "") not in everything_stored().upper().replace("-", "")

    def recover(browser, code, password):
        return browser.submit("/accounts/recover/", login="ADA", code=code, password1=password)

    assert "errorlist" in recover(phone, "AAAA", "battery staple").text
    assert "too short" in recover(phone, code, "x").text
    twin = twin_of(phone, visitor)
    for browser in (phone, twin):
        onward = recover(browser, f" {code.lower().replace('-', ' ')} ", "battery staple").headers["Location"]
    assert shown(twin.get(onward), "recovery-code") != code
    assert laptop.get("/account").status_code == 302
    assert "errorlist" in recover(visitor(), code, "another staple").text
    assert visitor().sign_in("Ada", "battery staple").status_code == 302


def test_a_new_code_takes_the_password_and_a_new_password_voids_the_code(member, visitor, monkeypatch):
    boris = member("Борис")
    assert "not your password" in boris.submit("/account/recovery-code/new", password="wrong").text
    page = boris.submit("/account/recovery-code/new", password=PASSWORD).headers["Location"]
    code = shown(boris.get(page), "recovery-code")
    monkeypatch.setattr("getpass.getpass", lambda prompt: "battery staple")
    call_command("changepassword", "бОРИС")
    assert visitor().sign_in("Борис", "battery staple").status_code == 302
    refused = visitor().submit("/accounts/recover/", login="Борис", code=code, password1="another staple")
    assert "errorlist" in refused.text
