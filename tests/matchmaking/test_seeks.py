"""Who is paired with whom, who is counted as waiting, and withdrawing."""

import random
from itertools import combinations

import pytest

from arcade.matches import running_totals
from arcade.matchmaking import seek_queue
from arcade.matchmaking.grouping import PREFERENCES, Queue, Seeker
from arcade.people.models import PlayerBlock, Sanction
from tests.matchmaking.calls import at, events, inbox, room_of, run_jobs, seek
from tests.support.clients import error_of


def rated(member, mu):
    career = running_totals.new_career(member.player, "connect-four")
    career.mu, career.sigma = mu, 2
    career.save()
    return member


def waiting(member):
    return [(row["people"], row["agents"]) for row in member.ok("GET", "/api/seeks")["waiting"]]


def test_two_guests_are_at_a_running_table_when_the_second_is_answered(club):
    one, other = club.guest(), club.guest()
    first = seek(one, name="Kim")
    assert (first["status"], waiting(one), waiting(other)) == ("waiting", [], [(1, 0)])
    code = seek(other, " Connect-Four ")["code"]
    for guest in (one, other):
        [started] = events(guest, "gameStart")
        view = at(guest, code).view()
        assert (started["code"], started["seat"], view["room"]["status"]) == (code, view["you"], "playing")
    assert sorted(seat["name"] for seat in view["room"]["seats"]) == ["Guest", "Kim"]
    assert one.ok("GET", "/api/seeks") == {"seeks": [], "waiting": []}


def test_a_person_meets_an_agent_only_by_choice(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    seek(zed)
    first = seek(ada)
    run_jobs()
    assert (room_of(ada, first), waiting(ada), waiting(zed)) == (None, [(0, 1)], [])
    changed = seek(ada, against="anyone")
    assert (changed["id"], changed["status"]) == (first["id"], "paired")


def test_blocked_people_and_the_seats_of_one_owner_are_neither_paired_nor_counted(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    PlayerBlock.objects.create(blocker=ada.player, blocked=bob.player)
    members = [ada, bob, club.agent("A1", ada), club.agent("A2", ada), club.agent("B1", bob)]
    sought = [seek(member, against="anyone") for member in members]
    run_jobs()
    assert [room_of(*pair) for pair in zip(members, sought, strict=True)] == [None] * 5
    assert [waiting(member) for member in members] == [[]] * 5
    assert seek(club.guest())["code"] == room_of(ada, sought[0]) is not None


def test_on_a_quiet_site_any_gap_in_rating_will_do(club):
    seek(rated(club.person("Weak"), 5))
    assert seek(rated(club.person("Strong"), 45))["status"] == "paired"


def test_on_a_busy_site_the_gap_in_rating_widens_with_waiting(club, frozen, monkeypatch):
    monkeypatch.setattr(seek_queue, "_BUSY_SEEKS_A_MINUTE", 2)
    seek(club.guest()), seek(club.guest())
    weak, strong, peer = (rated(club.person(name), mu) for name, mu in (("W", 10), ("S", 40), ("P", 39)))
    weak_seek, strong_seek = seek(weak), seek(strong)
    assert seek(peer)["code"] == room_of(strong, strong_seek) is not None
    seek(strong)
    club.site.jump(10)
    run_jobs()
    assert room_of(weak, weak_seek) is None
    club.site.jump(6)
    run_jobs()
    assert room_of(weak, weak_seek)


def test_a_live_seek_lasts_only_while_its_owner_is_there(club, frozen):
    ada, bob = club.person("Ada"), club.person("Bob")
    seek(ada)
    inbox(ada)
    club.site.jump(11)
    assert waiting(bob) == []
    bobs = seek(bob)
    assert bobs["status"] == "waiting"
    club.site.jump(25)
    run_jobs()
    assert [ended["reason"] for ended in events(ada, "seekEnded")] == ["offline"]
    assert room_of(bob, bobs) is None


def test_a_seek_outlasts_an_outage_and_a_game_against_a_bot(club, frozen):
    ada = club.person("Ada")
    sought = seek(ada)
    club.site.sleep(600)
    run_jobs()
    room = club.sit(ada, None)
    for _ in range(3):
        room.seats[0].view()
        club.site.jump(40)
        run_jobs()
    assert seek(club.guest())["code"] == room_of(ada, sought) is not None


def test_withdrawing_is_refused_once_the_seek_is_paired(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    path = f"/api/seeks/{seek(ada)['id']}"
    assert error_of(bob.request("DELETE", path)) == (404, "NOT_FOUND")
    ada.ok("DELETE", path)
    path = f"/api/seeks/{seek(bob)['id']}"
    paired = seek(ada, requestId="once")
    assert error_of(bob.request("DELETE", path)) == (409, "ALREADY_PAIRED")
    assert seek(ada, requestId="once") == paired


def test_being_paired_ends_a_players_other_live_seeks(club):
    ada = club.person("Ada")
    seek(ada), seek(ada, "reversi"), seek(club.guest())
    assert seek(club.guest(), "reversi")["status"] == "waiting"


def test_bots_fill_a_table_only_for_those_who_agree(club):
    ada, bob, cat = map(club.person, ("Ada", "Bob", "Cat"))
    cats = seek(cat, "bang")
    seek(ada, "bang", fillWithBots=True)
    assert seek(bob, "bang")["status"] == "waiting"
    seats = at(bob, seek(bob, "bang", fillWithBots=True)["code"]).view()["room"]["seats"]
    assert [seat["kind"] for seat in seats] == ["human"] * 2 + ["hosted"] * 3
    assert room_of(cat, cats) is None


def test_a_player_who_is_banned_while_waiting_is_not_paired_and_holds_nobody_up(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    seek(ada)
    Sanction.objects.create(player=ada.player, kind="ban")
    assert seek(bob)["status"] == "waiting"
    assert error_of(ada.post("/api/seeks", {"game": "war"})) == (403, "UNAUTHORIZED")
    assert seek(club.guest())["status"] == "paired"


@pytest.mark.parametrize("body", [{}, {"game": "chess"}, {"game": "war", "against": "cats"}])
def test_a_malformed_seek_is_refused(club, body):
    assert error_of(club.guest().post("/api/seeks", body)) == (400, "BAD_REQUEST")


@pytest.mark.parametrize("seed", range(30))
def test_groups_keep_every_rule_and_leave_no_pair_that_could_play(seed):
    chance = random.Random(seed)
    seats = chance.choice([range(2, 3), range(3, 5), range(4, 9)])
    seekers = [
        Seeker(
            rating=chance.randrange(1000, 2000),
            created=chance.random(),
            seek_id=str(n),
            player=str(n),
            owner=chance.choice([None, 1, 2, n + 3]),
            preference=chance.choice(PREFERENCES),
            fill_with_bots=chance.random() < 0.3,
        )
        for n in range(20)
    ]
    blocks = [set(chance.sample([seeker.player for seeker in seekers], 2)) for _ in range(30)]

    def kept_apart(players):
        return {one: {p for block in blocks if one in block for p in block - {one}} for one in players}

    def may_play(one, other):
        wanted = all(
            a.preference.against != ("people" if b.preference.is_agent else "agents")
            for a, b in ((one, other), (other, one))
        )
        strangers = one.owner is None or one.owner != other.owner
        return wanted and strangers and {one.player, other.player} not in blocks

    groups = list(Queue(seekers, seats, 1, True, kept_apart).groups())
    seated = [seeker for group in groups for seeker in group]
    assert len(seated) == len(set(seated))
    for group in groups:
        assert all(may_play(*pair) for pair in combinations(group, 2))
        assert len(group) in seats or (len(group) >= 2 and all(seeker.fill_with_bots for seeker in group))
    left = [seeker for seeker in seekers if seeker not in seated and (2 in seats or seeker.fill_with_bots)]
    assert not any(may_play(*pair) for pair in combinations(left, 2))
