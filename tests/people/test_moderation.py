import pytest
from django.contrib.admin.models import LogEntry

from arcade.background import cpu_jobs
from arcade.people.models import AuditEntry, Report, Sanction
from arcade.tables import chat_store
from arcade.tables.models import Line
from tests.people.conftest import PASSWORD
from tests.people.test_accounts import RESIGN, new_agent
from tests.support.clients import error_of, message_of

RULES = "/admin/people/siterules/1/change/"


@pytest.fixture
def moderator(member):
    return member("Mod", moderator=True)


def say(site, seat, text):
    site.jump(6)
    return seat.post("chat", {"text": text})


def judge(moderator, what, key, **measures):
    reply = moderator.submit(f"/admin/people/{what}/{key}/change/", **measures)
    assert reply.status_code == 302, reply.text


def trail():
    return list(AuditEntry.objects.order_by("pk").values_list("action", flat=True))


def test_a_report_keeps_a_staff_only_copy_until_it_is_closed(site, visitor, moderator):
    room = visitor().sit(site, against="agent")
    say(site, room.seats[1], "Context"), say(site, room.seats[0], "<Insult>")
    for reporter in (room, room, room.seats[1]):
        reporter.ok("POST", "report", {"line": 2, "reason": "Rude"})
    room.host.ok("POST", "chat/moderate", {"op": "remove", "id": 2})
    report = Report.objects.get()
    assert report.times == 2
    assert "&lt;Insult&gt;" in moderator.get("/admin/").text
    page = moderator.get(f"/admin/people/report/{report.pk}/change/").text
    assert all(text in page for text in ("&lt;Insult&gt;", "Context", "Rude"))
    judge(moderator, "report", report.pk)
    assert list(Report.objects.values_list("open", "name", "text")) == [(False, "", "")]
    assert trail() == [f"Closed report {report.pk}"]


@pytest.mark.parametrize("body", [{}, {"line": 9}, {"seat": 1}, {"seat": 5}, {"line": 1, "seat": 0}])
def test_a_report_must_be_about_a_real_line_or_a_players_name(site, visitor, body):
    assert error_of(visitor().sit(site).post("report", body)) == (400, "BAD_REQUEST")


def test_a_ban_covers_the_account_and_its_agents_at_once_and_ends_in_time(site, member, moderator):
    troll = member("Troll")
    agent = site.at(site.open().code, new_agent(troll, "Trollbot"))
    room, waiting = troll.sit(site), site.open()
    waiting.claim(by=troll, kind="human")
    with room.events() as frames:
        next(frames)
        judge(moderator, "member", troll.player.pk, ban=1, reason="Abuse")
        assert next(frames)[1]["room"]["seats"][0]["muted"] is True
    assert waiting.view()["room"]["seats"][0]["status"] == "open"
    unmute = room.host.post("chat/moderate", {"op": "mute", "seat": 0, "muted": False})
    assert "the host cannot unmute" in message_of(unmute)
    for refused in (
        say(site, room.seats[0], "Hi"),
        troll.post("/api/rooms", {"game": "war"}),
        agent.post("claim", {"kind": "agent", "name": "A"}),
    ):
        assert error_of(refused) == (403, "UNAUTHORIZED")
        assert "banned you until" in message_of(refused)
    site.jump(3600)
    assert say(site, room.seats[0], "Sorry").is_success
    assert list(AuditEntry.objects.values_list("actor__username", "action", "reason")) == [
        ("Mod", "Banned for 1 h", "Abuse")
    ]


def test_a_mute_stops_only_talk_and_can_be_lifted(site, member, moderator):
    troll = member("Troll")
    judge(moderator, "member", troll.player.pk, mute=0)
    room = troll.sit(site)
    assert error_of(say(site, room.seats[0], "Hi")) == (403, "UNAUTHORIZED")
    lift(moderator)
    assert say(site, room.seats[0], "Hi").is_success
    assert trail() == ["Muted for good", "Lifted a mute"]


def lift(moderator):
    moderator.submit("/admin/people/sanction/", action="lift", _selected_action=Sanction.objects.get().pk)


def muted(room):
    return room.view()["room"]["seats"][0]["muted"]


def test_lifting_a_sanction_leaves_the_mutes_that_hosts_set(site, member, moderator):
    troll, mute = member("Troll"), {"op": "mute", "seat": 0}
    before, during, never = (troll.sit(site) for _ in range(3))
    before.host.ok("POST", "chat/moderate", mute)
    judge(moderator, "member", troll.player.pk, mute=0)
    during.host.ok("POST", "chat/moderate", mute)
    lift(moderator)
    assert [muted(room) for room in (before, during, never)] == [True, True, False]


def test_lifting_a_sanction_reaches_a_finished_table_and_its_rematch_but_not_a_closed_one(
    site, member, moderator
):
    troll = member("Troll")
    finished, closed = troll.sit(site), troll.sit(site)
    judge(moderator, "member", troll.player.pk, mute=0)
    assert finished.seats[0].act(RESIGN).is_success
    rematch = site.at(finished.host.ok("POST", "rematch")["code"])
    judge(moderator, "opentable", closed.code, close_table="on")
    lift(moderator)
    assert [muted(room) for room in (finished, rematch, closed)] == [False, False, True]


def test_a_banned_guest_cannot_sign_up_and_a_blocked_address_cannot_come_back(site, visitor, moderator):
    guest = visitor()
    say(site, guest.sit(site).seats[0], "Spam")
    judge(moderator, "talk", Line.objects.get().pk, ban=0, block=24)
    assert guest.sign_up("Fresh").status_code == 200
    guest.client.cookies.delete("sessionid")
    assert "blocked your address" in message_of(guest.post("/api/rooms", {"game": "war"}))
    assert site.post("/api/rooms", {"game": "war"}).is_success
    site.jump(24 * 3600)
    assert guest.post("/api/rooms", {"game": "war"}).is_success


def test_a_purge_removes_a_persons_recent_lines_at_every_table(site, member, moderator):
    troll = member("Troll")
    rooms = [troll.sit(site, against="agent") for _ in range(2)]
    for room in rooms:
        say(site, room.seats[0], "Спам"), say(site, room.seats[1], "Fine")
    found = moderator.get("/admin/people/talk/", q="сПАМ").text
    assert (found.count("Спам</"), "Fine" in found) == (2, False)
    judge(moderator, "member", troll.player.pk, purge="on")
    assert [[line["text"] for line in room.ok("GET", "chat")["messages"]] for room in rooms] == [
        ["", "Fine"]
    ] * 2


def test_a_rename_reaches_seats_lines_results_and_the_account(site, member, visitor, moderator):
    rude = member("Rude")
    room = rude.sit(site, name="Rude")
    say(site, room.seats[0], "Hi")
    match = room.seats[0].act(RESIGN).json()["view"]["room"]["matchId"]
    site.settle()
    room.ok("POST", "report", {"seat": 0})
    assert (
        "taken"
        in moderator.submit(f"/admin/people/report/{Report.objects.get().pk}/change/", rename="mod").text
    )
    judge(moderator, "report", Report.objects.get().pk, rename="Polite")
    for path in ("view", "chat", f"/api/matches/{match}", f"/api/matches/{match}/record"):
        assert ("Polite" in room.get(path).text, "Rude" in room.get(path).text) == (True, False)
    assert visitor().sign_in("polite").status_code == 302


def test_closing_a_table_ends_its_game_and_its_talk_or_deletes_it_before_the_start(site, moderator):
    playing, waiting = site.playing("conquest"), site.open()
    for room in (playing, waiting):
        judge(moderator, "opentable", room.code, close_table="on")
    assert playing.view()["state"]["result"] == {"reason": "closed", "standings": []}
    assert error_of(say(site, playing.seats[0], "Hi")) == (403, "UNAUTHORIZED")
    assert error_of(waiting.get("view")) == (404, "ROOM_NOT_FOUND")


def test_closing_a_room_empties_its_seats_on_open_pages_at_once(site, moderator):
    room = site.open()
    room.claim(name="Rude")
    with room.events() as frames:
        next(frames)
        judge(moderator, "opentable", room.code, close_table="on")
        assert next(frames)[1]["room"]["seats"][0]["name"] is None


def test_a_moderator_cannot_act_against_staff(member, moderator):
    judge(moderator, "member", member("Boss", admin=True).player.pk, ban=0, rename="Nobody")
    assert (Sanction.objects.count(), trail()) == (0, [])


def test_the_operator_can_close_sign_ups_and_keep_talk_to_accounts(site, member, visitor):
    boss = member("Boss", admin=True)
    boss.submit(RULES, talk_needs_account="on")
    assert "Sign Up Closed" in visitor().sign_up("Late").text
    room = boss.sit(site, against="human")
    assert say(site, room.seats[0], "Hi").is_success
    assert error_of(say(site, room.seats[1], "Hi")) == (403, "UNAUTHORIZED")
    assert trail() == ["Changed the site rules"]


def test_a_rename_reaches_a_match_that_is_being_summarised(site, member, moderator, monkeypatch):
    troll, think = member("Troll"), cpu_jobs.submit
    room = troll.sit(site, name="Insult")
    match = room.seats[0].act(RESIGN).json()["view"]["room"]["matchId"]

    def rename_meanwhile(*job):
        judge(moderator, "member", troll.player.pk, rename="Polite")
        return think(*job)

    monkeypatch.setattr(cpu_jobs, "submit", rename_meanwhile)
    site.settle()
    assert site.ok("GET", f"/api/matches/{match}")["seats"][0]["name"] == "Polite"


def test_a_rename_reaches_a_line_that_is_said_while_the_earlier_lines_are_read(
    site, member, moderator, monkeypatch
):
    troll, read = member("Troll"), chat_store.by_players
    room = troll.sit(site, name="Insult")
    unsaid = ["Just in time"]

    def talk_meanwhile(table, players):
        lines = read(table, players)
        if unsaid:
            room.seats[0].ok("POST", "chat", {"text": unsaid.pop()})
        return lines

    monkeypatch.setattr(chat_store, "by_players", talk_meanwhile)
    judge(moderator, "member", troll.player.pk, rename="Polite")
    said = [
        (line["name"], line["text"]) for line in room.ok("GET", "chat")["messages"] if line["kind"] == "talk"
    ]
    assert said == [("Polite", "Just in time")]


def test_closed_reports_can_be_listed(site, visitor, moderator):
    visitor().sit(site).ok("POST", "report", {"seat": 0})
    link = f"/report/{Report.objects.get().pk}/change/"
    judge(moderator, "report", Report.objects.get().pk)
    assert link not in moderator.get("/admin/people/report/").text
    assert link in moderator.get("/admin/people/report/", state="closed").text


def test_a_new_name_gets_a_report_of_its_own(site, visitor):
    room = site.open()
    seat = room.claim(by=visitor(), kind="human", name="Bad")
    room.ok("POST", "report", {"seat": 0})
    seat.ok("POST", "name", {"name": "Worse"})
    room.ok("POST", "report", {"seat": 0})
    assert sorted(Report.objects.values_list("name", flat=True)) == ["Bad", "Worse"]


def test_deleting_an_agent_leaves_its_reports_open_against_the_owner(site, member):
    troll = member("Troll")
    room = site.open()
    say(site, room.claim(by=site.at(None, new_agent(troll, "Trollbot"))), "Insult")
    room.ok("POST", "report", {"line": 1})
    troll.submit(f"/account/agents/{Report.objects.get().player_id}", do="delete")
    assert list(Report.objects.values_list("open", "text", "player")) == [(True, "Insult", troll.player.pk)]


def test_a_banned_account_makes_no_new_agents(member, moderator):
    troll = member("Troll")
    judge(moderator, "member", troll.player.pk, ban=0)
    assert "banned you" in troll.submit("/account", name="Insult").text
    assert troll.user.players.count() == 1


def test_the_host_cannot_bring_back_the_talk_of_a_closed_table(site, moderator):
    room = site.playing()
    judge(moderator, "opentable", room.code, close_table="on")
    assert room.host.post("chat/moderate", {"op": "mute", "seat": 0, "muted": False}).is_client_error
    assert error_of(say(site, room.seats[0], "Hi")) == (403, "UNAUTHORIZED")


def test_a_deleted_account_cannot_be_given_a_name_again(member, moderator):
    gone = member("Gone")
    gone.submit("/account/delete", password=PASSWORD)
    judge(moderator, "member", gone.player.pk, rename="Back")
    gone.player.refresh_from_db()
    assert gone.player.name == ""


def test_an_admins_changes_are_audited_and_djangos_log_keeps_no_erased_name(member):
    boss, rude, other = member("Boss", admin=True), member("Rude"), member("Politeness")
    for target in (rude, other):
        boss.submit(f"/admin/accounts/user/{target.user.pk}/change/")
    new = "battery staple"
    boss.submit(f"/admin/accounts/user/{other.user.pk}/password/", password1=new, password2=new)
    assert trail() == ["Changed an account's rights"] * 2 + ["Set an account's password"]
    judge(boss, "member", rude.player.pk, rename="Polite")
    assert rude.submit("/account/delete", password=PASSWORD).status_code == 302
    assert set(LogEntry.objects.values_list("object_repr", flat=True)) == {"Deleted account", "Politeness"}


def test_an_action_on_an_id_that_is_no_id_is_refused(moderator):
    for page, action in (("talk", "remove"), ("sanction", "lift")):
        reply = moderator.submit(f"/admin/people/{page}/", action=action, _selected_action="x")
        assert reply.status_code == 400


def test_a_rematch_is_no_way_round_a_ban(site, member, moderator):
    troll = member("Troll")
    room = troll.sit(site, against="agent")
    judge(moderator, "member", troll.player.pk, ban=0)
    room.seats[0].act(RESIGN)
    assert error_of(room.seats[0].post("rematch")) == (403, "UNAUTHORIZED")
    again = troll.at(room.seats[1].ok("POST", "rematch")["code"])
    assert error_of(again.post("ready")) == (403, "UNAUTHORIZED")


def test_a_mute_also_stops_signals_at_a_new_table(site, member, moderator):
    troll = member("Troll")
    judge(moderator, "member", troll.player.pk, mute=0)
    room = site.open("bang", opponent="houseBot")
    seat = room.claim(by=troll, kind="human")
    room.start()
    assert error_of(seat.post("signals", {"type": "reaction", "reaction": "gg"})) == (403, "UNAUTHORIZED")
