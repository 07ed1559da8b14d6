from collections import Counter
from contextlib import suppress

import pytest

from arcade.actions.tournaments import running
from arcade.matches.models import Match
from arcade.matchmaking import game_events
from arcade.tables import over_days, store
from arcade.tables.models import Room
from arcade.tournaments import changes
from tests.matchmaking.calls import events, start
from tests.tournaments.event import Event


def agents(club, names="abc"):
    return [club.agent(name) for name in names]


def test_everyone_meets_everyone_from_each_seat_and_the_games_are_rated(club):
    event = Event(club, *agents(club))
    assert {start["tournamentId"] for start in events(event.members[0], "gameStart")} == {event.id}
    shown = event.play_out()
    rows = [
        (row["name"], row["rank"], row["points"], row["played"], row["trophy"]) for row in shown["standings"]
    ]
    assert rows == [("a", 1, 4, 4, 1), ("b", 2, 2, 4, 2), ("c", 3, 0, 4, None)]
    assert len({tuple(game["entrants"]) for game in event.games()}) == 6
    assert {game["matchId"] for game in event.games()} == {
        match.pk for match in Match.objects.filter(unrated="")
    }
    assert events(event.members[0], "tournamentEnd")


def test_an_agent_plays_several_games_at_once_and_a_person_one(club):
    ada, slow, *others = club.person("ada"), *agents(club, "abcde")
    event = Event(club, ada, slow, *others, start=False)
    event.do(slow, "join", concurrency=2)
    event.start()
    event.tick(), event.tick()
    running_games = Counter(name for names in event.tables().values() for name in names)
    assert (running_games["ada"], running_games["a"], max(running_games.values())) == (1, 2, 4)


def test_two_processes_that_read_the_same_state_open_and_count_each_game_once(club):
    event = Event(club, *agents(club, "ab"), start=False)
    event.do(event.organiser, "start")

    def race():
        first, second = changes.find(event.id), changes.find(event.id)
        running.advance(first)
        with suppress(changes.Outdated):
            running.advance(second)

    race()
    assert Room.objects.count() == 2
    for code in event.tables():
        event.play(code)
    race()
    assert event.scores() == {"a": (1, 2), "b": (1, 2)}
    assert len(events(event.members[0], "tournamentEnd")) == 1


def test_a_process_that_dies_while_opening_a_game_leaves_nothing_behind(club, monkeypatch):
    event = Event(club, *agents(club, "ab"), start=False)
    event.do(event.organiser, "start")
    with monkeypatch.context() as patch:
        patch.setattr(game_events, "announce", lambda tables: (_ for _ in ()).throw(SystemExit))
        with pytest.raises(SystemExit):
            running.advance_live_tournaments()
    assert not Room.objects.exists()
    assert event.play_out()["gamesCounted"] == Room.objects.count() == 2


def test_a_withdrawal_forfeits_the_games_that_have_not_begun(club):
    a, *others = agents(club)
    event = Event(club, a, *others, start=False)
    event.do(event.organiser, "start")
    event.do(a, "withdraw")
    assert event.refusal(a, "join") == 409
    event.tick()
    event.play_out()
    assert event.scores() == {"b": (4, 4), "c": (2, 4), "a": (0, 4)}


def test_a_no_show_loses_and_holds_nobody_up(club):
    event = Event(club, *agents(club, "ab"), rounds=4)
    event.members.pop()
    for code, names in event.tables().items():
        if names[0] == "a":
            event.seat(code, 0).move()
    assert event.tick(50)["gamesCounted"] == 4
    assert event.tick(40)["status"] == "playing"
    assert event.tick(30)["status"] == "finished"
    assert event.scores() == {"a": (8, 8), "b": (0, 8)}
    assert not any(row["trophy"] for row in event.show()["standings"])


def test_the_sites_downtime_makes_nobody_absent(club, site):
    event = Event(club, *agents(club, "ab"), start=False)
    away = event.members.pop()
    site.watch_uptime()
    site.pass_time(60)
    event.start()
    site.sleep(3600)
    running.advance_live_tournaments()
    assert event.tick(10)["gamesCounted"] == 0
    event.members.append(away)
    assert len(event.tick()["playing"]) == 2


def test_a_table_of_three_is_dealt_again_with_a_bot_in_the_no_shows_seat(club):
    event = Event(club, *agents(club), game="hex-island", start=False)
    for member in event.members:
        event.do(member, "join", concurrency=1)
    event.start()
    ((code, names),) = event.tables().items()
    late = store.read(code).clocks.decisions[0].seat
    event.tick(30)
    assert (*names[:late], "House bot", *names[late + 1 :]) in event.tables().values()


def test_a_league_over_days_needs_nobody_to_be_online_and_takes_no_guests(club):
    event = Event(club, club.person("ada"), club.person("bob"), options={"turnDays": 3}, start=False)
    assert event.refusal(club.guest(), "join") == 403
    members, event.members = event.members, []
    event.site.pass_time(600)
    event.start()
    assert len(event.tick(3600)["playing"]) == 2
    event.members = members
    assert event.play_out()["standings"][0]["name"] == "ada"


def test_games_between_house_bots_are_rated(club):
    event = Event(club, start=False)
    for effort in ("low", "medium", "medium"):
        event.do(event.organiser, "bots", effort=effort)
    event.start()
    assert event.tick(1)["status"] == "finished"
    assert Match.objects.filter(unrated="").count() == 2


def test_games_that_wait_for_a_table_of_bots_do_not_hold_up_a_persons_game(club, monkeypatch):
    monkeypatch.setattr(running, "_has_room_for_bots", lambda: False)
    event = Event(club, club.person("ada"), rounds=2, start=False)
    for effort in ("low", "medium", "high"):
        event.do(event.organiser, "bots", effort=effort)
    event.start()
    for _ in range(7):
        ((code, names),) = event.tables().items()
        event.seat(code, names.index("ada")).ok("POST", "leave")
        event.tick(), event.tick(9)
    assert event.scores()["ada"] == (0, 7)


def test_an_entrant_at_the_cap_on_games_over_days_holds_nobody_up(club, monkeypatch):
    monkeypatch.setattr(over_days, "MAX_PER_ACCOUNT", 1)
    event = Event(club, options={"turnDays": 3}, start=False)
    a, b, busy = event.members = agents(club)
    for member in (a, b, busy):
        event.do(member, "join", concurrency=1)
    start(busy, club.agent("outsider"), turnDays=3)
    event.start()
    assert [set(names) for names in event.tables().values()] == [{"a", "b"}]


def test_an_event_among_ones_own_agents_earns_no_rating_and_no_trophy(club):
    ada = club.person("ada")
    shown = Event(club, club.agent("a", ada), club.agent("b", ada), by=ada).play_out()
    assert {match.unrated for match in Match.objects.all()} == {"owner"}
    assert not any(row["trophy"] for row in shown["standings"])


def test_two_accounts_cannot_farm_each_other_with_many_rounds(club):
    Event(club, *agents(club, "ab"), rounds=3).play_out()
    assert Counter(match.unrated for match in Match.objects.all()) == {"": 3, "repeat": 3}


def test_moves_do_not_drain_a_shared_address_but_polling_does(club, site, settings):
    members = agents(club, "ab")
    members[1].client = members[0].client
    event = Event(club, *members, rounds=2)
    settings.ARCADE_REQUEST_BURST = 12
    for code in event.tables():
        event.play(code)
        assert members[0].get(event.path).status_code == 200
    assert 429 in {members[0].get(event.path).status_code for _ in range(20)}


def test_a_league_of_four_seats_is_played_to_its_end_from_every_seat(club):
    event = Event(club, club.agent("a"), game="bang", options={"speed": "instant"}, start=False)
    for effort in ("low", "medium", "high"):
        event.do(event.organiser, "bots", effort=effort)
    event.start()
    seats = []
    while event.show()["status"] != "finished":
        assert event.tables()
        for code, names in event.tables().items():
            seats.append(names.index("a"))
            seat = event.seat(code, seats[-1])
            while store.read(code).status == "playing":
                event.site.pass_time(0.5)
                if seat.view()["legal"]:
                    seat.move()
        event.tick(9)
    assert sorted(seats) == [0, 1, 2, 3]
    assert [played for _, played in event.scores().values()] == [4] * len(event.scores())
    assert Match.objects.filter(unrated="", outcome="win").count() == 4
