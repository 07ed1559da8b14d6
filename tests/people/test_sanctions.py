"""A sanction sticks, whatever a troll tries next, and is explained."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Player
from arcade.hosted.llm import money
from arcade.hosted.models import Permit
from arcade.people import sanction_expiry, sanctions
from arcade.people.models import BarredName, Report, Sanction
from arcade.people.staff_actions import Moderator
from arcade.tables import wall_time
from arcade.tables.models import Line
from tests.matches.club import Club
from tests.people.conftest import PASSWORD
from tests.people.test_accounts import RESIGN
from tests.people.test_moderation import judge, say, trail
from tests.support.clients import error_of, message_of

FORBIDDEN = (403, "UNAUTHORIZED")


@pytest.fixture
def moderator(member):
    return member("Mod", moderator=True)


def opens_a_room(browser):
    return browser.post("/api/rooms", {"game": "war"}).is_success


def lift_ban(moderator):
    ban = Sanction.objects.get(kind="ban", came_with=None)
    moderator.submit("/admin/people/sanction/", action="lift", _selected_action=ban.pk)


def sit(browser, room, name):
    return browser.at(room.code).post("claim", {"kind": "human", "name": name})


def names(room):
    return [seat["name"] for seat in room.view()["room"]["seats"]]


def test_a_banned_host_loses_the_hosts_rights_and_the_listing(site, member, moderator):
    troll = member("Troll")
    opened = troll.ok(
        "POST",
        "/api/rooms",
        {"game": "connect-four", "seats": ["agent", "agent"], "config": {"listed": True}},
    )
    code = opened["code"]
    token = site.at(code).ok("POST", "claim", {"kind": "agent", "name": "Ada"})["token"]
    say(site, site.at(code, token), "Hi")
    assert code in site.get("/api/rooms").text
    judge(moderator, "member", troll.player.pk, ban=1)
    assert code not in site.get("/api/rooms").text
    for host in (troll.at(code), site.at(code, opened["hostToken"])):
        for path, body in (
            ("chat/moderate", {"op": "mute", "seat": 0}),
            ("chat/moderate", {"op": "remove", "id": 1}),
            ("chat/moderate", {"op": "policy", "policy": {"talk": "off"}}),
            ("seats", {"op": "kick", "seat": 0}),
            ("start", {}),
        ):
            assert "banned you" in message_of(host.post(path, body))


def test_a_ban_follows_the_browser_but_spares_an_older_account_that_shares_it(site, member, moderator):
    troll, _ = member("Troll"), member("Sister")
    judge(moderator, "member", troll.player.pk, ban=0, reason="Threats")
    troll.submit("/accounts/logout/")
    assert not opens_a_room(troll)
    assert "Threats" in troll.get("/").text
    assert troll.sign_up("Fresh").status_code == 200
    troll.sign_in("Sister")
    assert opens_a_room(troll)
    troll.submit("/accounts/logout/")
    assert not opens_a_room(troll)
    lift_ban(moderator)
    assert opens_a_room(troll)


def test_a_mute_follows_the_browser_into_a_new_account(site, member, moderator):
    troll = member("Troll")
    judge(moderator, "member", troll.player.pk, mute=0)
    troll.submit("/accounts/logout/")
    assert troll.sign_up("Fresh").status_code == 302
    assert "muted you" in message_of(say(site, troll.sit(site).seats[0], "Hi"))


def test_a_ban_outlives_deletion_and_keeps_only_a_hash_of_the_name(site, member, visitor, moderator):
    troll, elsewhere, room = member("Troll"), visitor(), site.open()
    judge(moderator, "member", troll.player.pk, ban=24)
    assert "not available" in message_of(sit(elsewhere, room, "troll"))
    assert troll.submit("/account/delete", password=PASSWORD).status_code == 302
    assert not opens_a_room(troll)
    assert "That name is taken" in elsewhere.sign_up("TROLL").text
    assert "not available" in message_of(sit(elsewhere, room, "troll"))
    assert "troll" not in str([*BarredName.objects.values(), *Player.objects.values()]).lower()
    site.jump(24 * 3600)
    sanctions.forget_barred_names()
    assert not BarredName.objects.exists()
    assert elsewhere.sign_up("Troll").status_code == 302


def test_lifting_a_ban_lifts_its_address_block(site, member, moderator):
    troll = member("Troll")
    troll.sit(site)
    judge(moderator, "member", troll.player.pk, ban=0, block=24, reason="Threats")
    assert Sanction.objects.get(kind="block").shown_reason == ""
    lift_ban(moderator)
    assert opens_a_room(troll)


def test_a_hosts_mute_and_kick_follow_the_person_and_not_the_address(site, visitor):
    troll, neighbour, room = visitor("127.7.7.7"), visitor("127.7.7.7"), site.open()
    sit(troll, room, "Troll")
    room.host.ok("POST", "chat/moderate", {"op": "mute", "seat": 0})
    seat = troll.at(room.code)
    assert error_of(seat.post("name", {"name": "You all stink"})) == FORBIDDEN
    seat.ok("POST", "leave")
    sit(neighbour, room, "Grace")
    assert say(site, neighbour.at(room.code), "Hi").is_success
    troll.sign_up("Fresh")
    sit(troll, room, "You all stink")
    assert names(room) == ["Grace", "Troll"]
    assert error_of(say(site, troll.at(room.code), "Hi")) == FORBIDDEN
    assert room.ok("GET", "chat")["messages"][0]["text"] == "Troll is muted."
    room.host.ok("POST", "seats", {"op": "kick", "seat": 1})
    assert "removed you" in message_of(sit(troll, room, "Troll"))
    assert sit(visitor("127.7.7.7"), room, "Linus").is_success


@pytest.mark.parametrize(("measure", "kept"), [({"rename": "Polite"}, "Polite"), ({"mute": 0}, "Rude")])
def test_a_renamed_or_muted_guest_keeps_one_name_at_every_table(site, visitor, moderator, measure, kept):
    troll, room, other = visitor(), site.open(), site.open()
    sit(troll, room, "Rude")
    judge(moderator, "member", Player.objects.get(name="Rude").pk, **measure)
    assert error_of(troll.at(room.code).post("name", {"name": "Ruder"})) == FORBIDDEN
    sit(troll, other, "Ruder")
    by_form = site.at(troll.submit("/new/connect-four", name="Ruder").headers["Location"][3:])
    assert [names(one)[0] for one in (room, other, by_form)] == [kept] * 3


def test_an_account_cannot_undo_a_moderators_rename(member, moderator):
    rude = member("Rude")
    judge(moderator, "member", rude.player.pk, rename="Polite")
    assert "A moderator chose this name" in rude.submit("/account/name", name="Rude").text


def test_a_staff_mute_is_explained_and_ends_on_time_at_the_table(site, member, moderator):
    troll = member("Troll")
    seat = troll.sit(site).seats[0]
    judge(moderator, "member", troll.player.pk, mute=1, reason="<Spam>")
    (told,) = seat.ok("GET", "moderation")["sanctions"]
    assert (told["kind"], told["reason"], bool(told["until"])) == ("mute", "<Spam>", True)
    assert "Reason: <Spam>" in message_of(say(site, seat, "Hi"))
    assert all(part in troll.get("/account").text for part in ("“&lt;Spam&gt;”", "It ends on <time"))
    Sanction.objects.update(reason_is_shown=False)
    assert "Spam" not in troll.get("/account").text + troll.get("/account/export.json").text
    site.jump(3600)
    assert say(site, seat, "Sorry").is_success


def test_a_reporter_is_told_once_and_staff_see_the_count_and_the_outcome(site, visitor, moderator):
    guest = visitor()
    room = guest.sit(site, against="agent")
    say(site, room.seats[1], "Insult")
    room.seats[0].ok("POST", "report", {"line": 1})
    for page in ("/", "/rules", f"/r/{room.code}", "/admin/"):
        assert "Open reports: 1" in moderator.get(page).text
    assert not any(words in guest.get("/").text for words in ("Open reports", "dealt with"))
    judge(moderator, "report", Report.objects.get().pk, remove="on")
    assert ["dealt with your report" in guest.get("/").text for _ in range(2)] == [True, False]
    assert "Removed line 1, by <bdi>Mod" in moderator.get("/admin/people/report/", state="closed").text


def test_a_closed_table_says_so_and_has_no_rematch(site, moderator):
    playing, waiting = site.playing(), site.open()
    for room in (playing, waiting):
        judge(moderator, "opentable", room.code, close_table="on")
    assert "A moderator closed this table" in message_of(playing.seats[0].post("rematch"))
    assert "A moderator closed this table" in site.get(f"/r/{waiting.code}").text


def test_a_moderator_cannot_remove_an_admins_line_or_close_their_game(site, member, moderator):
    room = member("Boss", admin=True).sit(site)
    say(site, room.seats[0], "Mine")
    line = Line.objects.get()
    judge(moderator, "talk", line.pk, remove="on", close_table="on")
    moderator.submit("/admin/people/talk/", action="remove", _selected_action=line.pk)
    assert trail() == []
    assert room.seats[0].act(RESIGN).is_success


def test_permits_are_audited(member):
    boss, page = member("Boss", admin=True), "/admin/hosted/permit/"
    boss.submit(f"{page}add/", account="boss", daily_usd="2")
    boss.submit(f"{page}{Permit.objects.get().pk}/change/", daily_usd="3")
    boss.submit(f"{page}{Permit.objects.get().pk}/delete/", post="yes")
    assert trail() == [
        "Granted a paid-model permit of $2.00 a day",
        "Changed a paid-model permit to $3.00 a day",
        "Withdrew a paid-model permit",
    ]


def test_the_cost_of_a_call_is_shown_with_every_digit():
    shown = [money.format_exact_usd(amount) for amount in (14_900, 0, 1, 1_234_500_000)]
    assert shown == ["$0.0149", "$0.00", "$0.000001", "$1,234.50"]


def test_the_form_seats_a_signed_in_person_under_their_accounts_name(site, member):
    opened = member("Ada").submit("/new/connect-four", name="Grace")
    assert names(site.at(opened.headers["Location"][3:]))[0] == "Ada"


def test_the_mark_of_a_staff_mute_goes_when_the_last_one_runs_out(site):
    club = Club(site)
    troll, staff = club.person("Troll"), Moderator(club.person("Mod").player.owner)
    room = club.sit(troll, club.person("Ada"))
    for hours in (1, 2):
        staff.sanction(troll.player, "mute", timedelta(hours=hours))
    marks = []
    for _ in range(2):
        site.jump(3610)
        sanction_expiry.unmute_after_expiry()
        seat = room.view()["room"]["seats"][0]
        marks.append((seat["muted"], seat["mutedByStaff"]))
    assert marks == [(True, True), (False, False)]


def test_the_upgrade_ties_an_old_address_block_to_the_ban_that_came_with_it(site):
    club, now = Club(site), wall_time.moment(wall_time.now())
    troll, staff = club.person("Troll").player, Moderator(club.person("Mod").player.owner)

    def stored(seconds, kind, reason, **whom):
        sanction = Sanction.objects.create(kind=kind, reason=reason, **whom)
        Sanction.objects.filter(pk=sanction.pk).update(created_at=now + timedelta(seconds=seconds))
        return sanction

    stored(-99, "mute", "spam", player=troll)
    ban = stored(-98, "ban", "spam", player=troll)
    stored(-97, "block", "spam", address="127.9.0.1")
    stored(-96, "block", "flooding", address="127.9.0.2")
    stored(-30, "block", "spam", address="127.9.0.3")
    import_module("arcade.people.migrations.0004_sanctions_that_follow").link_address_blocks(apps, None)
    staff.lift(ban)
    blocked = sanctions.in_force().filter(kind="block").values_list("address", flat=True)
    assert set(blocked) == {"127.9.0.2", "127.9.0.3"}
