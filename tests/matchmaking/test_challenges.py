"""Challenges, invitations and following."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade.people.models import PlayerBlock, Sanction
from arcade.tables.models import Room
from tests.matchmaking.calls import at, challenge, events, inbox, run_jobs, start
from tests.support.clients import error_of, message_of


def send(member, to, game="connect-four", **options):
    return member.post("/api/challenges", {"to": to, "game": game, "options": options})


def answer(member, offer, verb):
    return member.post(f"/api/challenges/{offer}/{verb}")


def test_a_challenge_that_is_sent_twice_and_accepted_twice_makes_one_game(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    offer = challenge(ada, "Zed", turnSeconds=90)
    assert challenge(ada, "Zed", turnSeconds=90) == offer
    assert [one["id"] for one in zed.ok("GET", "/api/challenges")["incoming"]] == [offer]
    with ThreadPoolExecutor(2) as pool:
        codes = {reply.json()["code"] for reply in pool.map(answer, [zed] * 2, [offer] * 2, ["accept"] * 2)}
    assert codes == {Room.objects.get().code}
    assert error_of(answer(ada, offer, "cancel")) == (409, "CHALLENGE_CLOSED")


@pytest.mark.parametrize(("verb", "status"), [("decline", "declined"), ("cancel", "cancelled")])
def test_only_the_right_side_ends_a_challenge_and_both_are_told(club, verb, status):
    ada, bob = club.person("Ada"), club.person("Bob")
    offer = challenge(ada, "Bob")
    right, wrong = (bob, ada) if verb == "decline" else (ada, bob)
    assert error_of(answer(wrong, offer, verb)) == (403, "UNAUTHORIZED")
    assert error_of(answer(club.person("Cat"), offer, verb)) == (404, "NOT_FOUND")
    assert [answer(right, offer, verb).json()["status"] for _ in range(2)] == [status] * 2
    for member in (ada, bob):
        assert [(e["type"], e["status"]) for e in inbox(member)["events"]] == [("challengeEnded", status)]
    assert error_of(answer(bob, offer, "accept")) == (409, "CHALLENGE_CLOSED")


def test_bots_take_the_other_seats_of_a_game_for_three(club):
    ada = club.person("Ada")
    seats = at(ada, start(ada, club.agent("Zed"), "catan")).view()["room"]["seats"]
    assert [seat["kind"] for seat in seats] == ["human", "agent", "hosted"]


def test_a_challenge_with_a_bad_name_or_option_is_refused(club):
    ada, _ = club.person("Ada"), club.person("Bob")
    assert error_of(send(ada, "Nobody")) == (404, "NOT_FOUND")
    assert error_of(send(ada, "ada")) == error_of(send(ada, "Bob", colour="red")) == (400, "BAD_REQUEST")
    assert error_of(send(club.site.stranger(), "Bob")) == (401, "UNAUTHORIZED")


@pytest.mark.parametrize(
    ("challengers", "statuses"),
    [
        ("anyone", [201] * 3),
        ("accounts", [403, 201, 201]),
        ("following", [403, 403, 201]),
        ("nobody", [403] * 3),
    ],
)
def test_a_player_chooses_who_may_challenge_them(club, challengers, statuses):
    ada, senders = club.person("Ada"), [club.guest(), club.person("Bob"), club.person("Cat")]
    ada.ok("POST", "/api/following", {"name": "Cat"})
    ada.ok("POST", "/api/challenges/settings", {"challengers": challengers})
    assert [send(sender, "Ada").status_code for sender in senders] == statuses


def test_a_block_looks_like_a_setting_and_closes_what_was_open(club):
    ada, bob, cat = map(club.person, ("Ada", "Bob", "Cat"))
    offer = challenge(bob, "Ada")
    PlayerBlock.objects.create(blocker=ada.player, blocked=bob.player)
    cat.ok("POST", "/api/challenges/settings", {"challengers": "nobody"})
    assert message_of(send(club.agent("B1", bob), "Ada")) == message_of(send(bob, "Cat"))
    assert error_of(answer(ada, offer, "accept")) == (409, "CHALLENGE_CLOSED")
    run_jobs()
    assert events(ada, "challenge") == []


def test_a_ban_closes_a_players_challenges(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    challenge(bob, "Ada")
    Sanction.objects.create(player=bob.player, kind="ban")
    run_jobs()
    assert events(ada, "challenge") == []
    assert error_of(send(bob, "Ada")) == (403, "UNAUTHORIZED")


def test_neither_new_agents_nor_new_guests_get_round_the_limits(club):
    _, bob = club.person("Ada"), club.person("Bob")
    for _ in range(5):
        answer(bob, challenge(bob, "Ada"), "cancel")
    assert error_of(send(bob, "Ada")) == error_of(send(club.agent("B1", bob), "Ada")) == (429, "RATE_LIMITED")
    assert [send(club.guest(), "Ada").status_code for _ in range(11)] == [201] * 10 + [429]
    club.site.jump(3601)
    challenge(bob, "Ada")


def test_a_player_cannot_open_tables_without_end_by_challenges_or_seeks(club, settings):
    settings.ARCADE_OPEN_ROOMS = 2
    zed, yan = club.agent("Zed"), club.agent("Yan")
    start(zed, yan), start(zed, yan)
    assert error_of(send(zed, "Yan")) == (429, "RATE_LIMITED")
    assert error_of(zed.post("/api/seeks", {"game": "war"})) == (429, "RATE_LIMITED")
    assert error_of(answer(zed, challenge(club.guest(), "Zed"), "accept")) == (429, "RATE_LIMITED")


def test_a_live_challenge_lapses_when_its_sender_leaves(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    challenge(ada, "Bob")
    for _ in range(2):
        club.site.jump(40)
        inbox(ada)
        run_jobs()
    assert len(events(bob, "challenge")) == 1
    club.site.jump(40)
    run_jobs()
    assert events(bob, "challenge") == []


def test_an_invitation_leads_to_a_room_and_ends_when_the_room_is_full(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    room = club.site.open(by=ada)
    assert error_of(at(bob, room.code).post("invite", {"to": "Ada"})) == (403, "UNAUTHORIZED")
    at(ada, room.code).ok("POST", "invite", {"to": "bob"})
    assert [(told["from"], told["code"]) for told in events(bob, "invitation")] == [("Ada", room.code)]
    room.claim(), room.claim(by=club.site.stranger())
    run_jobs()
    assert events(bob, "invitation") == []


def test_following_shows_who_is_online_until_a_block(club):
    ada, bob, zed = club.person("Ada"), club.person("Bob"), club.agent("Zed")
    for name in ("zed", "Bob", "BOB"):
        ada.ok("POST", "/api/following", {"name": name})
    inbox(zed)
    followed = ada.ok("GET", "/api/following")["players"]
    assert [(one["name"], one["online"]) for one in followed] == [("Bob", False), ("Zed", True)]
    PlayerBlock.objects.create(blocker=bob.player, blocked=ada.player)
    assert ada.ok("DELETE", "/api/following/Zed") == {"players": []}
