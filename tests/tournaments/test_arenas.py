from arcade.people.models import PlayerBlock
from tests.tournaments.event import Event


def arena(club, *members, **body):
    return Event(club, *members, format="arena", minutes=2, **body)


def pairs(event):
    return {frozenset(names) for names in event.tables().values()}


def test_players_are_paired_again_by_score_and_not_with_their_last_rival(club):
    event = arena(club, *map(club.agent, "abcd"))
    first, second = event.tables().items()
    event.play(first[0])
    event.tick(1)
    assert pairs(event) == {frozenset(second[1])}
    event.play(second[0])
    event.tick(1)
    assert pairs(event) == set(map(frozenset, zip(first[1], second[1], strict=True)))


def test_a_player_joins_late_pauses_leaves_and_comes_back_with_their_points(club):
    ada, bob = club.person("ada"), club.person("bob")
    event = arena(club, ada)
    assert not event.tables()
    event.members.append(bob)
    event.do(bob, "join")
    event.tick(9)
    ((code, names),) = event.tables().items()
    event.do(bob, "pause")
    event.play(code, names.index("bob"))
    event.tick()
    assert not event.tick(9)["playing"]
    event.do(bob, "withdraw")
    assert event.do(bob, "join")["standings"][0]["points"] == 1
    assert event.tick()["playing"]


def test_the_last_games_count_and_downtime_costs_the_arena_no_time(club, site):
    site.watch_uptime()
    event = arena(club, club.agent("a"), club.agent("b"), options={"turnSeconds": 900})
    (code,) = event.tables()
    event.seat(code, 0).move(), event.seat(code, 1).move()
    event.tick(20)
    site.sleep(3600)
    assert event.tick()["secondsLeft"] == 100
    late = event.tick(200)
    assert (late["status"], late["secondsLeft"]) == ("playing", 0)
    event.seat(code, 0).act({"type": "resign"})
    over = event.tick()
    assert (over["status"], over["gamesCounted"]) == ("finished", 1)


def test_a_person_who_does_not_come_loses_and_is_paused(club):
    event = arena(club, club.person("ada"), club.person("bob"))
    (names,) = event.tables().values()
    absent = next(member for member in event.members if member.player.name == names[0])
    event.tick(30)
    assert event.scores() == {names[0]: (0, 1), names[1]: (1, 1)}
    assert event.show(absent)["you"] | {"entrant": 0} == {
        "entrant": 0,
        "status": "paused",
        "reason": "noShow",
        "rooms": [],
    }
    assert not event.tick(10)["playing"]


def test_players_who_block_each_other_are_not_paired(club):
    a, b = club.agent("a"), club.agent("b")
    PlayerBlock.objects.create(blocker=a.player, blocked=b.player)
    assert not arena(club, a, b).tables()


def test_bots_play_people_and_not_each_other(club):
    event = arena(club, club.person("ada"), start=False)
    for effort in ("low", "medium", "high"):
        event.do(event.organiser, "bots", effort=effort)
    event.start()
    assert pairs(event) == {frozenset({"ada", "House bot"})}


def test_bots_do_not_overtake_a_person_who_has_left_by_playing_each_other(club):
    event = arena(club, club.person("ada"), start=False)
    for effort in ("low", "medium", "high"):
        event.do(event.organiser, "bots", effort=effort)
    event.start()
    event.do(event.members[0], "withdraw")
    event.tick(10)
    assert len(event.games()) == 1


def test_there_is_no_coach_in_a_tournament(club):
    event = arena(club, club.person("ada"), club.person("bob"))
    (code,) = event.tables()
    assert event.seat(code, 0).post("coach", {}).status_code == 403
    assert not event.seat(code, 0).ok("GET", "chat")["policy"]["coachLive"]
