"""Budgets, caps, and who may spend."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.db import connection

from accounts.models import User
from arcade.background import event_loop
from arcade.hosted import model_turn, spend_caps, tasks
from arcade.hosted.models import Call, Permit, Sponsor, TotalSpend
from arcade.operations import retention
from arcade.tables import store
from arcade.tables.models import Room
from tests.hosted import provider as mock
from tests.hosted.fixtures import lines, movers, plan, usage
from tests.support.clients import error_of, message_of

CAPS = {
    "hourlyCap": "ARCADE_MODEL_HOURLY_USD",
    "dailyCap": "ARCADE_MODEL_DAILY_USD",
    "totalCap": "ARCADE_MODEL_TOTAL_USD",
    "accountCap": "ARCADE_MODEL_ACCOUNT_DAILY_USD",
}
CAPPED = "Claude reached a spend cap, so the house bot is playing for them."
DEAR = mock.text(mock.answer(), output_tokens=4096)
"""Costs $0.02148, where about $0.025 is reserved."""


@pytest.mark.parametrize("cap", CAPS)
def test_twenty_seats_at_once_never_overspend_a_cap(tables, provider, configure, cap):
    configure(**{CAPS[cap]: "0.135"})
    gate = threading.Event()
    provider.usual = mock.held(gate, DEAR)
    rooms = [tables.duel() for _ in range(20)]
    tables.site.run_tasks()
    while sum(turn.done() for turn in tables.turns) + len(provider.calls) < 20:
        wait(tables.turns, 0.01)
    assert len(provider.calls) == 5
    assert TotalSpend.objects.get().spent <= 135_000
    gate.set()
    tables.settle()
    assert TotalSpend.objects.get().spent == spend_caps.total(Call.objects.all()) == 5 * 21_480
    assert sorted(usage(room)["fill"] or "" for room in rooms) == [""] * 5 + [cap] * 15
    assert all(len(movers(room)) == 1 for room in rooms)


def test_twenty_workers_reserving_together_stop_exactly_at_the_cap(tables, configure):
    configure(ARCADE_MODEL_HOURLY_USD="0.07")
    seats = [spend_caps.seat_of(store.read(tables.duel().code), 0) for _ in range(20)]
    together = threading.Barrier(len(seats))

    def reserve(seat):
        together.wait()
        try:
            return spend_caps.reserve(seat, 0, 0, 10_000).cost
        except spend_caps.Declined:
            return 0
        finally:
            connection.close()

    with ThreadPoolExecutor(len(seats)) as workers:
        assert sum(workers.map(reserve, seats)) == 70_000


def test_a_duplicated_task_never_pays_twice(tables, provider, monkeypatch):
    gate = threading.Event()
    provider.usual = mock.held(gate)
    room = tables.duel()
    # Five workers have each looked, before any has reserved.
    together, submit = threading.Barrier(5), event_loop.submit

    def submit_together(call):
        together.wait(30)
        return submit(call)

    monkeypatch.setattr(event_loop, "submit", submit_together)
    workers = ThreadPoolExecutor(5)
    tables.turns += [workers.submit(model_turn.take_turn, store.read(room.code), 0, 0) for _ in range(5)]
    provider.wait_for_calls(1)
    tables.site.pass_time(35)
    gate.set()
    tables.settle()
    tasks.ask_model.run(room.code, 0, 0)
    tables.settle()
    assert (len(provider.calls), movers(room), usage(room)["spentUsd"]) == (1, ["model"], 0.0015)


@pytest.mark.parametrize("seconds", [60, 120, 900])
def test_a_worker_that_dies_in_a_call_leaves_a_house_move_and_no_second_bill(tables, provider, seconds):
    room = tables.duel(turnSeconds=seconds)
    spend_caps.reserve(spend_caps.seat_of(store.read(room.code), 0), 0, 0, 30_000)
    tables.site.pass_time(min(seconds, 125))
    assert (movers(room), provider.calls, usage(room)["spentUsd"]) == (["standIn"], [], 0.03)


def test_a_seat_that_uses_up_its_budget_is_back_after_a_top_up(tables, provider, configure):
    configure(ARCADE_MODEL_SEAT_USD="0.04")
    provider.script.append(DEAR)
    room = tables.duel()
    tables.settle()
    tables.round(room)
    room.host.ok("POST", "resume")
    tables.round(room)
    notice = "Claude used up its seat budget, so the house bot is playing for them."
    assert (lines(room), usage(room)["fill"], usage(room)["houseMoves"]) == ([notice], "budget", 2)
    seat = room.view()["room"]["seats"][0]
    assert (seat["name"], seat["control"]) == ("Claude", "bot")
    assert error_of(room.host.post("seats", {"op": "giveBack", "seat": 0})) == (400, "BAD_REQUEST")

    assert room.host.ok("POST", "topup", {"seat": 0, "usd": 0.5})["seats"][0]["budgetUsd"] == 0.54
    assert lines(room) == [notice], "It is back only once a call is reserved"
    tables.round(room)
    assert (lines(room), usage(room)["fill"]) == ([notice, "Claude is back."], None)
    assert room.view()["room"]["seats"][0]["control"] == "self"

    room.host.ok("POST", "end")
    assert error_of(room.host.post("topup")) == (409, "GAME_OVER")
    log = [entry for entry in room.ok("GET", "record")["log"] if entry["seat"] == 0]
    ids = [entry["actionId"].rpartition("-")[0] for entry in log]
    assert ids == ["model-0-0", "house-0-2", "house-0-4", "model-0-6"]


def test_after_a_cap_the_house_keeps_the_seat_a_minute_and_ten_on_a_relapse(tables, configure):
    def after(seconds, cap):
        configure(ARCADE_MODEL_HOURLY_USD=cap)
        tables.site.jump(seconds)
        room.host.ok("POST", "resume")
        tables.round(room)
        return movers(room)[-1]

    configure(ARCADE_MODEL_HOURLY_USD=0)
    room = tables.duel(game="reversi", turnSeconds=900)
    tables.settle()
    assert after(30, cap=1) == "standIn"
    assert after(31, cap=0) == "standIn"
    assert lines(room) == [CAPPED]
    assert after(0, cap=1) == "model"
    assert after(240, cap=0) == "standIn"
    assert after(540, cap=1) == "standIn"
    assert after(61, cap=1) == "model"
    assert after(301, cap=0) == "standIn"
    assert after(61, cap=1) == "model"
    assert lines(room) == [CAPPED, "Claude is back."] * 3


@pytest.mark.parametrize(
    ("cap", "seconds", "back"),
    [
        ("hourlyCap", 3601, True),
        ("dailyCap", 3601, False),
        ("dailyCap", 86401, True),
        ("accountCap", 86401, True),
        ("totalCap", 86401, False),
    ],
)
def test_a_cap_has_room_again_when_its_period_has_passed(tables, provider, configure, cap, seconds, back):
    configure(**{CAPS[cap]: "0.04"})
    provider.script.append(DEAR)
    room = tables.duel()
    tables.settle()
    tables.round(room)
    assert usage(room)["fill"] == cap
    tables.site.jump(seconds)
    tables.round(room)
    assert (movers(room)[-1] == "model") == back


def test_a_paid_model_needs_a_permit_and_a_free_one_does_not(tables, site):
    for caller in (site.stranger(), site.browser(), tables.account("boris", permit=False)):
        assert caller.ok("GET", "/api/hosted/options")["mayPay"] is False
        body = {"game": "reversi", "seats": [plan("openai"), "agent"]}
        assert error_of(caller.post("/api/rooms", body)) == (403, "UNAUTHORIZED")
        room = tables.open(["human", "human"], by=caller)
        assert error_of(room.host.post("seats", plan("openai", op="addHosted"))) == (403, "UNAUTHORIZED")
        room.host.ok("POST", "seats", plan("local", op="addHosted"))
    assert tables.payer.ok("GET", "/api/hosted/options")["mayPay"] is True
    room = tables.open(["human", "human"])
    seat = room.host.ok("POST", "seats", plan("openai", op="addHosted", effort="HIGH"))["room"]["seats"][0]
    assert (seat["name"], seat["label"], seat["status"]) == ("GPT", "gpt-test (high)", "ready")


def test_a_room_opened_before_its_permit_can_seat_a_paid_model(tables):
    room = tables.open(["human", "human"], by=tables.account("boris", permit=False))
    Permit.objects.create(account=User.objects.get(username="boris"))
    room.host.ok("POST", "seats", plan("openai", op="addHosted"))
    assert Sponsor.objects.get().account.username == "boris"


def test_a_signed_in_browser_can_pay_but_whoever_acts_as_host_for_it_cannot(tables, site, client):
    client.force_login(User.objects.get(username="ada"))
    owner, friend = site.browser(), site.browser()
    owner.client.cookies.set("sessionid", client.cookies["sessionid"].value, domain="127.0.0.1")
    code = tables.open([plan("anthropic"), "human"], by=owner, first=1, turnSeconds=900).code
    owner, friend = owner.at(code), friend.at(code)
    friend.ok("POST", "claim", {"kind": "human", "name": "Boris"})
    friend.ok("POST", "ready")
    site.jump(120)
    assert friend.view()["host"] is True
    assert error_of(friend.post("seats", plan("openai", op="replace", seat=0))) == (403, "UNAUTHORIZED")
    assert error_of(friend.post("start")) == (403, "UNAUTHORIZED")
    owner.ok("POST", "start")
    site.jump(120)
    assert friend.ok("POST", "resume")["mayTopUp"] is False
    assert error_of(friend.post("topup")) == (403, "UNAUTHORIZED")
    assert owner.ok("POST", "topup")["seats"][0]["budgetUsd"] == 4


def test_a_rematch_spends_under_the_same_permit_and_cap(tables, provider):
    provider.usual = DEAR
    room = tables.duel(by=tables.account("boris", permit=True, daily_usd="0.04"))
    tables.settle()
    room.host.ok("POST", "end")
    again = room.at(room.seats[1].ok("POST", "rematch")["code"], room.host.token)
    room.seats[1].at(again.code, room.seats[1].token).ok("POST", "ready")
    tables.rooms.append(again)

    User.objects.filter(username="boris").update(is_active=False)
    assert error_of(again.post("start")) == (403, "UNAUTHORIZED")
    User.objects.update(is_active=True)
    again.ok("POST", "start")
    tables.settle()
    assert (usage(again)["fill"], len(provider.calls)) == ("accountCap", 1)


def test_an_account_at_its_daily_cap_can_neither_seat_nor_top_up(tables):
    room = tables.duel()
    tables.settle()
    assert "daily cap" in message_of(room.host.post("topup", {"usd": 9}))
    Permit.objects.update(daily_usd=0)
    assert error_of(room.host.post("topup", {"usd": 1})) == (429, "RATE_LIMITED")
    body = {"game": "reversi", "seats": [plan("openai"), "agent"]}
    assert error_of(tables.payer.post("/api/rooms", body)) == (429, "RATE_LIMITED")
    assert usage(room)["budgetUsd"] == 2


@pytest.mark.parametrize("withdrawn", ["permit", "model"])
def test_spending_stops_in_mid_game_when_the_operator_withdraws_it(tables, provider, configure, withdrawn):
    room = tables.duel()
    tables.settle()
    Permit.objects.all().delete() if withdrawn == "permit" else configure(ARCADE_ANTHROPIC_KEY="")
    tables.round(room)
    tables.round(room)
    assert (movers(room), len(provider.calls)) == (["model", "standIn", "standIn"], 1)
    assert lines(room) == ["Claude is not available here, so the house bot is playing for them."]


def test_a_bad_top_up_is_refused_and_changes_nothing(tables):
    room = tables.open([plan("openai"), plan("anthropic"), plan("local"), "agent"], "conquest")
    assert error_of(room.host.post("topup", {"seat": 0})) == (400, "NOT_STARTED")
    room.start()
    for body in ({}, {"seat": 2}, {"seat": 3}, {"seat": 9}, {"seat": 0, "usd": -1}, {"seat": 0, "usd": "1"}):
        assert error_of(room.host.post("topup", body)) == (400, "BAD_REQUEST")
    for path in ("topup", "resume"):
        assert error_of(room.post(path, {"seat": 0})) == (401, "UNAUTHORIZED")
        assert error_of(room.seats[3].post(path, {"seat": 0})) == (403, "UNAUTHORIZED")
    assert [seat["budgetUsd"] for seat in room.ok("GET", "usage")["seats"]] == [2, 2, None]


def test_a_top_up_that_is_sent_again_adds_once(tables):
    def budget(**body):
        return room.host.ok("POST", "topup", body)["seats"][0]["budgetUsd"]

    room = tables.duel()
    with ThreadPoolExecutor(4) as senders:
        assert list(senders.map(lambda _: budget(usd=1, actionId="first"), range(4))) == [3] * 4
    for refused in ({"usd": 100, "actionId": "second"}, {"usd": 1, "actionId": "\0"}):
        assert error_of(room.host.post("topup", refused)) == (400, "BAD_REQUEST")
    assert budget(usd=1, actionId="second") == 4
    room.host.ok("POST", "end")
    assert budget(usd=1, actionId="second") == 4


def test_a_sponsor_is_purged_with_the_last_room_that_it_pays_for(tables):
    room = tables.duel()
    room.host.ok("POST", "end")
    rematch = room.seats[1].ok("POST", "rematch")["code"]
    tables.site.jump(2 * spend_caps.HOUR)
    for code, left in ((room.code, 1), (rematch, 0)):
        Room.objects.filter(code=code).delete()
        retention.purge()
        assert Sponsor.objects.count() == left


def test_a_permit_finds_its_account_in_any_letter_case_and_script(tables, admin_client):
    tables.account("Борис", permit=False)
    assert admin_client.post("/admin/hosted/permit/add/", {"account": "борис"}).status_code == 302
    assert Permit.objects.filter(account__username="Борис").exists()


def test_staff_grant_permits_and_see_spending_but_no_reasons(tables, provider, admin_client):
    tables.account("boris", permit=False)
    add = "/admin/hosted/permit/add/"
    assert "no account with that name" in admin_client.post(add, {"account": "nobody"}).text
    assert admin_client.post(add, {"account": " Boris ", "daily_usd": "3"}).status_code == 302
    assert "already exists" in admin_client.post(add, {"account": "boris"}).text
    permit = Permit.objects.get(account__username="boris")
    assert (
        admin_client.post(f"/admin/hosted/permit/{permit.pk}/change/", {"daily_usd": "4"}).status_code == 302
    )
    provider.usual = mock.answer(reason="I hold two aces.")
    tables.duel()
    tables.settle()
    permits, calls = (admin_client.get(f"/admin/hosted/{page}/").text for page in ("permit", "call"))
    assert "$4.00" in permits
    assert "$0.0015" in permits
    assert "<td>$0.0015</td><td>$50.00</td>" in calls
    assert "aces" not in calls + admin_client.get(f"/admin/hosted/call/{Call.objects.get().pk}/change/").text
