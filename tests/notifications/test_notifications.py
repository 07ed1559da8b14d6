"""Pushes and mail, from the settings page to a push service and a mail server on loopback."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from allauth.account.models import EmailAddress
from django.db import connection

from arcade import settings as defaults
from arcade.actions import account_and_agents
from arcade.matchmaking import game_events, online
from arcade.notifications import jobs, push, push_keys
from arcade.notifications.models import Notice, PushDevice, Subscriber
from arcade.people.models import Sanction
from arcade.tables import store
from tests.api.test_clocks import steps
from tests.matches.club import FOUR_DOWN
from tests.support.services import free_port
from tests.web.pages import submit

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


def titles(pushes):
    return [(one["device"], one["title"]) for one in pushes.take()]


def subjects(mailbox):
    return [(letter["To"].partition("@")[0], letter["Subject"].strip()) for letter in mailbox.take()]


@pytest.fixture
def ada(subscriber):
    return subscriber("Ada")


@pytest.fixture
def room(club, ada):
    """It is Ada's turn, and she has three days."""
    return club.sit(ada, club.person("Boris"), host=ada, turnDays=3)


def test_a_three_day_game_is_played_through_across_a_restart(
    site, club, ada, subscriber, pushes, mailbox, wait
):
    boris = subscriber("Boris", "ru")
    room = club.sit(ada, boris, host=ada, turnDays=3)
    name = "Четыре в ряд"
    turns = [("Ada", "Your turn: Connect Four"), ("Boris", f"Ваш ход: {name}")]
    reminders = [("Ada", "Time is running out: Connect Four"), ("Boris", f"Время на исходе: {name}")]

    for seq, column in enumerate(FOUR_DOWN):
        seat = seq % 2
        wait(2 * HOUR)
        [sent], [letter] = pushes.take(), mailbox.take()
        assert (sent["device"], sent["title"]) == turns[seat]
        assert (letter["To"], letter["Subject"]) == (f"{turns[seat][0]}@example.org", turns[seat][1])
        assert room.code not in f"{sent} {letter} {letter.get_content()}"
        assert site.url + sent["path"] in letter.get_content()
        assert (ada, boris)[seat].get(sent["path"]).headers["location"] == f"/r/{room.code}"
        assert (boris, ada)[seat].get(sent["path"]).headers["location"] == "/"

        if seq == 3:  # The site is down for longer than the move may take, and forgets all but its database.
            site.sleep(4 * DAY)
            store.forget_all()
            jobs._collected_up_to = 0
        wait(DAY)
        assert (titles(pushes), subjects(mailbox)) == ([], [])
        wait(DAY)
        assert titles(pushes) == subjects(mailbox) == [reminders[seat]]
        wait(12 * HOUR)
        assert (titles(pushes), subjects(mailbox)) == ([], [])
        room.seats[seat].act({"type": "drop", "column": column}, seq).raise_for_status()

    wait(HOUR)
    assert titles(pushes) == subjects(mailbox) == [("Boris", f"Партия окончена: {name}")]
    assert {by for _seat, by in steps(room)} == {"player"}
    assert room.view()["state"]["result"]["standings"][0] == {"seat": 0, "rank": 1}


def test_nothing_is_sent_to_someone_who_is_looking_or_has_moved(ada, room, pushes, mailbox, wait):
    with online.while_polling(str(ada.player.pk)):
        wait(HOUR)
        room.seats[0].move()
    wait(2.5 * DAY)
    assert (titles(pushes), subjects(mailbox)) == ([], [])


def test_a_table_left_open_in_a_forgotten_tab_holds_nothing_back(room, pushes, wait):
    with room.seats[0].events() as page:
        next(page)
        wait(MINUTE)
    assert titles(pushes) == [("Ada", "Your turn: Connect Four")]


def test_a_turn_of_many_moves_has_one_reminder(club, ada, pushes, wait):
    room = club.sit(ada, None, game="conquest", host=ada, turnDays=3)
    club.site.settle()
    told = []
    for days in (1, 1.1, 0.1):
        wait(days * DAY)
        told += [title for _device, title in titles(pushes)]
        room.seats[0].move()
    assert told.count("Time is running out: Conquest") == 1


def test_several_games_share_a_letter_and_letters_are_an_hour_apart(club, ada, mailbox, wait):
    boris = club.person("Boris")
    for _ in range(3):
        club.sit(ada, boris, host=ada, turnDays=3)
        wait(4 * MINUTE)
    [letter] = mailbox.take()
    assert (letter["Subject"], letter.get_content().count("Against Boris.")) == ("News from 3 games", 3)
    club.sit(ada, boris, host=ada, turnDays=3)
    wait(59 * MINUTE)
    assert subjects(mailbox) == []
    wait(2 * MINUTE)
    assert subjects(mailbox) == [("Ada", "Your turn: Connect Four")]


def test_a_live_game_sends_no_turns_and_a_challenge_is_pushed(club, ada, pushes, mailbox, wait):
    boris = club.person("Boris")
    club.sit(ada, boris, turnSeconds=900)
    wait(11 * MINUTE)
    boris.ok("POST", "/api/challenges", {"to": "Ada", "game": "reversi", "options": {"turnDays": 2}})
    wait(1)
    assert (titles(pushes), subjects(mailbox)) == ([("Ada", "Boris challenges you: Reversi")], [])


def test_one_post_with_no_cookie_stops_the_mail(room, mailbox, wait):
    wait(HOUR)
    [letter] = mailbox.take()
    link = letter["List-Unsubscribe"].strip("<> ")
    assert (letter["List-Unsubscribe-Post"], link in letter.get_content()) == (
        "List-Unsubscribe=One-Click",
        True,
    )
    with httpx.Client(trust_env=False) as stranger:
        assert (stranger.get(link).status_code, stranger.post(link + "x").status_code) == (200, 404)
        assert Subscriber.objects.get().wants_mail
        assert stranger.post(link, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    wait(2 * DAY)
    assert subjects(mailbox) == []


def test_mail_goes_only_to_a_confirmed_address(room, mailbox, wait):
    EmailAddress.objects.update(verified=False)
    wait(HOUR)
    assert subjects(mailbox) == []


def test_a_letter_waits_for_a_mail_server_that_is_down_or_busy(room, mailbox, wait, settings):
    port, settings.EMAIL_PORT = settings.EMAIL_PORT, free_port()
    with pytest.raises(ConnectionRefusedError):
        wait(HOUR)
    settings.EMAIL_PORT, mailbox.reply = port, "451 Try later"
    wait(MINUTE)
    mailbox.reply = "250 OK"
    wait(HOUR)
    wait(HOUR)
    assert subjects(mailbox) == [("Ada", "Your turn: Connect Four")]


def test_a_push_service_that_hangs_delays_no_move_and_two_senders_push_once(site, room, pushes):
    def send():
        jobs.send_pushes()
        connection.close()

    game_events.announce_changed_rooms()
    jobs.collect_notices()
    site.jump(MINUTE)
    pushes.may_answer.clear()
    with ThreadPoolExecutor(2) as processes:
        sending = [processes.submit(send) for _ in range(2)]
        assert pushes.reached.wait(30)
        room.seats[0].move()
        assert not all(job.done() for job in sending)
        pushes.may_answer.set()
    assert [job.exception() for job in sending] == [None, None]
    assert len(pushes.take()) == 1


@pytest.mark.parametrize(("status", "devices_left"), [(307, 1), (500, 1), (410, 0)])
def test_a_redirect_is_not_followed_and_a_device_that_is_gone_is_forgotten(
    room, pushes, wait, caplog, status, devices_left
):
    pushes.status = status
    wait(MINUTE)
    assert (titles(pushes), PushDevice.objects.count()) == (
        [("Ada", "Your turn: Connect Four")],
        devices_left,
    )
    assert "/Ada" not in caplog.text


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b_c:APA91b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA=", True),
        ("https://web.push.apple.com/QGuQ", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
    ],
)
def test_only_the_browsers_push_services_are_known(endpoint, known):
    """This only matches text. Nothing is sent."""
    assert push.is_known_service(endpoint) is known


def test_a_bad_subscription_changes_nothing(club, pushes, settings):
    ada, good = club.person("Ada"), pushes.subscription("Ada")
    for fields in ({"p256dh": "AAAA"}, {"p256dh": "я"}, {"auth": ""}, {"endpoint": ""}):
        submit(ada, "/account/notifications", turn="push-on", **good | fields)
        assert "This browser " in ada.get("/account/notifications").text.partition("<h1>")[0]
    settings.ARCADE_PUSH_SERVICES = defaults.ARCADE_PUSH_SERVICES
    submit(ada, "/account/notifications", turn="push-on", **good)
    assert not Subscriber.objects.exists()


def test_a_subscription_outlives_a_restore_under_another_secret_key(room, pushes, wait, settings):
    subscribed_with = push_keys.public_key()
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "another site's own key", [settings.SECRET_KEY]
    wait(MINUTE)
    assert pushes.take()[0]["key"] == subscribed_with != push_keys.public_key()


def test_the_language_switch_changes_what_is_sent(ada, room, pushes, wait):
    submit(ada, "/preferences", language="ru")
    wait(MINUTE)
    assert pushes.take()[0]["title"].startswith("Ваш ход")


def test_signing_out_stops_this_devices_pushes(ada, room, pushes, wait):
    submit(ada, "/accounts/logout/")
    wait(MINUTE)
    assert titles(pushes) == []


def test_a_banned_account_is_sent_nothing(ada, room, pushes, mailbox, wait):
    Sanction.objects.create(player=ada.player, kind="ban")
    wait(2.5 * DAY)
    assert (titles(pushes), subjects(mailbox)) == ([], [])


def test_export_and_deletion_reach_the_settings(ada, room, wait):
    wait(1)
    exported = ada.ok("GET", "/account/export.json")["notifications"]
    assert (exported["mail"], [device["service"] for device in exported["pushDevices"]]) == (
        True,
        ["127.0.0.1"],
    )
    assert Notice.objects.exists()
    account_and_agents.delete_account(ada.player.owner)
    assert [model.objects.count() for model in (Subscriber, PushDevice, Notice)] == [0, 0, 0]


def test_the_site_can_be_installed(site):
    address = re.search(r'rel="manifest" href="([^"]+)"', site.get("/credits").text)[1]
    icons = {icon["src"] for icon in site.ok("GET", address)["icons"]}
    assert [site.get(icon).headers["Content-Type"] for icon in icons] == ["image/png"] * 2
    assert any(icon in site.get("/service-worker.js").text for icon in icons)
