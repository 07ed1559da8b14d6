from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade.tables import store
from games.registry import GAMES
from tests.support.clients import error_of, message_of

DROP = {"type": "drop", "column": 3}


def test_an_accepted_action_returns_its_seq_its_events_and_the_view(site):
    room = site.playing()
    reply = room.seats[0].act(DROP).json()
    assert list(reply) == ["ok", "duplicate", "seq", "events", "view"]
    assert (reply["ok"], reply["duplicate"], reply["seq"]) == (True, False, 1)
    assert reply["events"][0]["column"] == 3
    assert reply["view"] == room.seats[0].view()
    assert reply["view"]["legal"] is None
    assert reply["view"]["room"]["waitingOn"] == [1]


def test_a_retry_gives_the_original_result_with_the_current_view(site):
    room = site.playing()
    first = room.seats[0].act(DROP, 0, "once").json()
    room.seats[1].move()
    for seq, action in ((0, DROP), (2, {"type": "drop", "column": 0})):
        again = room.seats[0].act(action, seq, "once").json()
        assert (again["duplicate"], again["seq"], again["events"]) == (True, 1, first["events"])
        assert again["view"]["state"]["seq"] == 2


def test_a_retry_of_the_last_move_is_a_duplicate_and_not_game_over(site):
    room = site.playing()
    room.seats[1].act({"type": "resign"}, 0, "bye")
    assert room.seats[1].act({"type": "resign"}, 0, "bye").json()["duplicate"] is True


def test_an_action_id_belongs_to_its_seat(site):
    room = site.playing()
    assert [room.seats[seat].act(DROP, seat, "same").json()["duplicate"] for seat in (0, 1)] == [False, False]


def test_a_refused_action_does_not_use_up_its_id(site):
    room = site.playing()
    assert error_of(room.seats[0].act({"type": "drop", "column": 9}, 0, "a")) == (409, "INVALID_COLUMN")
    assert room.seats[0].act(DROP, 0, "a").json()["duplicate"] is False


def test_ten_copies_of_an_action_sent_at_once_apply_once(site):
    room = site.playing()
    with ThreadPoolExecutor(10) as pool:
        replies = list(pool.map(lambda _: room.seats[0].act(DROP, 0, "ten").json(), range(10)))
    assert sorted(reply["duplicate"] for reply in replies) == [False] + [True] * 9
    assert {reply["seq"] for reply in replies} == {room.view()["state"]["seq"]} == {1}


@pytest.mark.parametrize("seq", [0, 5, 10**30])
def test_a_stale_seq_is_refused_before_the_rules_with_the_current_view(site, seq):
    room = site.playing()
    room.seats[0].move()
    refused = room.seats[1].act({"type": "drop", "column": 9}, seq, moves=1)
    assert error_of(refused) == (409, "STALE_SEQ")
    assert refused.json()["view"] == room.seats[1].view(moves=1)


@pytest.mark.parametrize("seq", [0, 1, 9])
def test_after_the_end_every_new_action_is_game_over(site, seq):
    room = site.playing()
    room.host.ok("POST", "end")
    refused = room.seats[0].act(DROP, seq)
    assert error_of(refused) == (409, "GAME_OVER")
    assert refused.json()["view"]["room"]["status"] == "finished"


def test_moving_out_of_turn_changes_nothing(site):
    room = site.playing()
    before = room.view()
    assert error_of(room.seats[1].act(DROP)) == (409, "NOT_YOUR_TURN")
    assert room.view() == before


def test_an_action_before_the_start_is_not_started(site):
    refused = site.open().claim().act(DROP, 0)
    assert (*error_of(refused), refused.json()["view"]) == (400, "NOT_STARTED", None)


def test_only_a_seat_can_act(site):
    room = site.playing()
    for caller in (room, room.host, room.at(room.code, "made-up")):
        assert error_of(caller.act(DROP, 0)) == (401, "UNAUTHORIZED")


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ({"actionId": "a", "action": DROP}, "expectedSeq: expected number, received undefined"),
        (
            {"actionId": "a", "expectedSeq": "0", "action": DROP},
            "expectedSeq: expected number, received string",
        ),
        ({"actionId": "a", "expectedSeq": 0}, "action: expected object, received undefined"),
        (
            {"actionId": "a", "expectedSeq": 0, "action": {"type": "xyzzy"}},
            "action.type: expected one of drop, resign",
        ),
        (
            {"actionId": "a", "expectedSeq": 0, "action": {"type": "timeout"}},
            "action.type: expected one of drop, resign",
        ),
        (
            {"expectedSeq": 0, "action": {"type": "drop", "column": True}},
            "actionId: expected string, received undefined; action.column: expected number, received boolean",
        ),
        (
            {"actionId": "house-0-0-1", "expectedSeq": 0, "action": DROP},
            "actionId: ids that start with house-, model-, timeout-, server- are the server's",
        ),
        ([], "expected object, received array"),
    ],
)
def test_a_malformed_action_names_each_wrong_field_and_repeats_no_value(site, body, problem):
    refused = site.playing().seats[0].post("actions", body)
    assert error_of(refused) == (400, "BAD_REQUEST")
    assert message_of(refused) == f"Malformed request: {problem}"
    assert refused.json()["view"] is None


def test_with_wait_the_reply_comes_when_it_is_the_callers_turn_again(site):
    room = site.playing(kinds=("agent", "hosted"))
    with site.worker():
        reply = room.seats[0].act(DROP, wait=20, moves=1).json()
    assert (reply["seq"], reply["view"]["state"]["seq"]) == (1, 2)
    assert reply["view"]["moves"]


def test_with_wait_the_reply_comes_when_the_time_passes(site):
    reply = site.playing().seats[0].act(DROP, wait=0.05).json()
    assert (reply["ok"], reply["view"]["legal"]) == (True, None)


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.table_rules.resign])
def test_a_seat_can_resign_on_or_off_turn(site, game):
    reply = site.playing(game).seats[1].act({"type": "resign"}).json()
    standings = [{"seat": 0, "rank": 1}, {"seat": 1, "rank": 2}]
    assert reply["view"]["state"]["result"] == {"reason": "resign", "standings": standings}
    assert (reply["view"]["room"]["waitingOn"], reply["view"]["room"]["turnDeadline"]) == ([], None)


@pytest.mark.parametrize("game", ["battleship", "war", "word-duel"])
def test_simultaneous_decisions_sent_from_one_seq_all_apply(site, game):
    room = site.playing(game)
    moves = {seat: seat.view(moves=1)["moves"][0] for seat in room.seats.values()}
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda seat: seat.act(moves[seat], 0).json(), moves))
    assert sorted(reply["seq"] for reply in replies) == [1, 2]
    assert error_of(room.seats[0].act(moves[room.seats[0]], 0)) == (409, "STALE_SEQ")


def test_a_creator_can_move_through_a_process_that_has_not_heard_of_their_claim(site):
    creator = site.browser()
    room = site.open(by=creator, opponent="houseBot", config={"first": 0})
    empty = store.read(room.code)
    room.claim(by=creator, kind="human")
    room.start()
    store.forget(room.code)
    store.remember(empty)
    assert creator.at(room.code).act({"type": "drop", "column": 0}, 0).is_success
