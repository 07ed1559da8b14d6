"""Leaving a game, agreeing a draw, and playing again, with what each does to records and ratings."""

import json

import pytest

from arcade.actions.opening import SERVER, NamedPlayer, open_table
from arcade.tables import store
from games import record
from games.registry import GAMES
from tests.matches.club import change, earned
from tests.support.clients import Room, error_of

OFFER, DECLINE = {"offer": True}, {"offer": False}


def verified(room):
    found = record.RECORD.decode(json.dumps(room.ok("GET", "record")))
    list(record.replay(found))
    return found


def talk(room):
    return [line["text"] for line in room.ok("GET", "chat")["messages"]]


def paired(club, *members):
    game = GAMES["connect-four"]
    seats = [NamedPlayer(str(member.player.pk)) for member in members]
    code = open_table(SERVER, game, game.options_codec.load({"first": 0}), seats, start=True).table.code
    return [member.at(code, member.token) for member in members]


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if 2 in game.seats])
def test_one_of_two_who_leaves_has_resigned(club, game):
    room = club.open_play(club.sit(club.agent("ada"), club.agent("bo"), game=game))
    view = room.seats[1].ok("POST", "leave")
    assert view["state"]["result"]["reason"] == "resign"
    assert room.seats[1].ok("POST", "leave")["state"]["seq"] == view["state"]["seq"]
    assert error_of(room.seats[0].post("leave")) == (409, "GAME_OVER")
    assert talk(room) == ["Boris left the game."]
    assert room.ok("GET", "narration")["lines"][-1]["text"] == "Ada wins. Boris resigned."
    assert verified(room).result.winners == (0,)
    winner, loser = (match := club.summary(room))["seats"]
    assert (winner["outcome"], loser["outcome"]) == ("win", "loss")
    assert change(winner) > 0 > change(loser)
    assert "bo resigned." in club.site.get(f"/matches/{match['id']}").text


def test_a_record_cannot_resign_a_game_of_three(club):
    room = club.sit(club.agent("ada"), None, None, game="conquest", matchMinutes=0.1, speed="slow")
    club.site.pass_time(7)
    real = verified(room)
    result = {"reason": "resign", "standings": [{"seat": 0, "rank": 1}, {"seat": 1, "rank": 2}]}
    forged = record.RECORD.dump(real) | {"result": result}
    forged["log"][-1] |= {
        "seat": 1,
        "action": {"type": "end", "reason": "resign"},
        "events": [{"type": "gameOver", "result": result}],
    }
    with pytest.raises(record.BadRecord, match="two seats"):
        list(record.replay(record.RECORD.load(forged)))


def test_a_leaver_at_a_larger_table_is_gone_for_good_and_loses_even_if_the_seat_wins(club):
    members = [club.agent(name) for name in ("ada", "bo", "cy")]
    room = club.open_play(club.sit(*members, game="conquest", turnSeconds=900, speed="slow"))
    owners = store.read(room.code).state.owners
    leader = max(range(3), key=owners.count)
    leaver, name = room.seats[leader], room.view()["room"]["seats"][leader]["name"]
    view = leaver.ok("POST", "leave")
    assert (view["you"], view["room"]["status"]) == (None, "playing")
    assert leaver.ok("POST", "leave")["room"]["seats"][leader]["left"]
    assert talk(room) == [f"{name} left the game. The house bot plays their seat."]
    for refused in (
        leaver.post("auto", {"auto": False}),
        leaver.act({"type": "endTurn"}, 0),
        room.host.post("seats", {"op": "giveBack", "seat": leader}),
        members[leader]
        .at(room.code, members[leader].token)
        .post("reclaim", {"seat": leader, "key": "k" * 32}),
    ):
        assert refused.status_code in (400, 401)
    assert room.view()["room"]["seats"][leader]["control"] == "bot"

    club.site.pass_time(45 * 60)
    assert verified(room).result.winners == (leader,)
    match = club.summary(room)
    own = match["seats"][leader]
    assert (own["outcome"], own["left"]) == ("loss", True)
    assert change(own) == min(map(change, match["seats"])) < 0
    profile = club.profile(members[leader].player.name)
    assert (profile["wins"], profile["losses"], earned(profile)) == (0, 1, set())
    assert [rival["losses"] for rival in profile["rivals"]] == [1, 1]
    page = club.site.get(f"/matches/{match['id']}").text
    assert "The bot in the seat of" in page
    assert "Left the game, which counts as a loss." in page
    rematch = room.at(room.host.ok("POST", "rematch")["code"]).view()["room"]["seats"]
    assert [seat["kind"] == "hosted" for seat in rematch] == [seat == leader for seat in range(3)]


@pytest.mark.parametrize("game", ["connect-four", "conquest"])
def test_a_draw_takes_both_players(club, game):
    room = club.open_play(club.sit(club.agent("ada"), club.agent("bo"), game=game))
    for _ in range(2):
        assert room.seats[0].ok("POST", "draw", OFFER)["room"]["drawOffers"] == [0]
    assert "offers a draw" in room.seats[1].get("view", format="text").text
    for _ in range(2):
        result = room.seats[1].ok("POST", "draw", OFFER)["state"]["result"]
        assert (result["reason"], [standing["rank"] for standing in result["standings"]]) == (
            "agreed",
            [1, 1],
        )
    assert verified(room).result.reason == "agreed"
    assert [(seat["outcome"], change(seat)) for seat in club.summary(room)["seats"]] == [("draw", 0)] * 2


def test_a_draw_before_both_have_moved_is_unrated(club):
    room = club.sit(club.agent("ada"), club.agent("bo"))
    for seat in room.seats.values():
        seat.ok("POST", "draw", OFFER)
    assert [change(seat) for seat in club.summary(room)["seats"]] == [None, None]


def test_an_offer_ends_three_ways_and_cannot_be_made_a_fourth_time(site):
    room = site.playing()
    ada, bo = room.seats.values()
    ada.ok("POST", "draw", OFFER)
    assert ada.move()["view"]["room"]["drawOffers"] == [0]
    assert bo.move()["view"]["room"]["drawOffers"] == []
    for answering in (ada, bo):
        ada.ok("POST", "draw", OFFER)
        assert answering.ok("POST", "draw", DECLINE)["room"]["drawOffers"] == []
    assert error_of(ada.post("draw", OFFER)) == (400, "BAD_REQUEST")
    bo.ok("POST", "draw", OFFER)
    assert ada.ok("POST", "draw", OFFER)["room"]["status"] == "finished"


def test_bots_decline_and_larger_tables_and_spectators_cannot_offer(site):
    room = site.playing(kinds=("agent", "hosted"))
    assert room.seats[0].ok("POST", "draw", OFFER)["room"]["drawOffers"] == []
    assert talk(room)[-1].endswith("declines the draw.")
    assert error_of(room.post("draw", OFFER)) == (401, "UNAUTHORIZED")
    larger = site.playing("conquest", ("agent",) * 3)
    assert error_of(larger.seats[0].post("draw", OFFER)) == (400, "BAD_REQUEST")


def first_movers(site, game, **config):
    """Who moves first in a game and in its next four rematches."""
    room = site.open(game, seats=["agent", "agent"], config=config)
    room.claim(), room.claim()
    movers = []
    for _ in range(5):
        room.start()
        if game == "battleship":
            room.seats[0].move(), room.seats[1].move()
        movers += room.view()["room"]["waitingOn"]
        room.seats[0].ok("POST", "leave")
        verified(room)
        again = Room(room.client, room.seats[0].ok("POST", "rematch")["code"])
        again.host = room.at(again.code, room.host.token)
        again.seats = {number: seat.at(again.code, seat.token) for number, seat in room.seats.items()}
        room = again
    return movers


@pytest.mark.parametrize("game", ["connect-four", "reversi", "checkers", "battleship", "conquest"])
def test_rematches_take_turns_at_moving_first(site, game):
    assert first_movers(site, game) in ([0, 1, 0, 1, 0], [1, 0, 1, 0, 1])


def test_a_first_mover_that_the_host_chose_stays(site):
    assert first_movers(site, "connect-four", first=1) == [1] * 5


def test_two_timeouts_running_let_the_host_seat_a_bot_although_the_player_is_online(site):
    room = site.playing("connect-four", ("human", "human"), turnSeconds=5)
    hand_over = {"op": "handToBot", "seat": 0}
    for _ in range(2):
        assert error_of(room.host.post("seats", hand_over)) == (400, "BAD_REQUEST")
        site.pass_time(5.1)
        room.seats[1].move()
    seat = room.host.ok("POST", "seats", hand_over)["room"]["seats"][0]
    assert (seat["connected"], seat["timeouts"], seat["control"]) == (True, 2, "bot")
    room.seats[0].ok("POST", "auto", {"auto": False})
    assert error_of(room.host.post("seats", hand_over)) == (400, "BAD_REQUEST")


def test_with_no_host_a_player_seats_a_bot_for_a_rival_who_has_been_gone_a_minute(club):
    ada, bo = paired(club, club.person("ada"), club.person("bo"))
    hand_over = {"op": "handToBot", "seat": 0}
    ada.view()
    club.site.jump(50)
    assert error_of(bo.post("seats", hand_over)) == (400, "BAD_REQUEST")
    club.site.jump(60)
    assert error_of(club.site.at(bo.code).post("seats", hand_over)) == (401, "UNAUTHORIZED")
    view = bo.ok("POST", "seats", hand_over)
    assert (view["you"], view["host"], view["room"]["seats"][0]["control"]) == (1, False, "bot")


def test_a_forfeit_names_its_player(club):
    room = club.sit(club.agent("ada"), None)
    club.site.pass_time(200)
    assert "Ada forfeited by running out of time" in room.ok("GET", "narration")["lines"][-1]["text"]
    assert "ada forfeited by running out" in club.site.get(f"/matches/{club.summary(room)['id']}").text


def test_conquest_says_that_armies_broke_the_tie(club):
    room = club.sit(club.agent("ada"), club.agent("bo"), game="conquest", matchMinutes=0.1)
    room.asked().move()
    club.site.pass_time(7)
    assert room.view()["room"]["decidedBy"] == "armies"
    said = "Territories were level, so the most armies decided it."
    assert said in room.get("view", format="text").text
    assert said in club.site.get(f"/matches/{club.summary(room)['id']}").text
