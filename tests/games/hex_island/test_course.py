"""Endings, clocks, timeouts, and what an agent is told."""

import json
import re
from dataclasses import fields, replace
from typing import get_args

import pytest

from games import play
from games.hex_island import view
from games.hex_island.actions import Action
from games.hex_island.events import Event
from games.hex_island.game import GAME
from games.hex_island.state import IslandOptions
from games.selfplay import house_bot, playout, random_player
from tests.games.hex_island.island import NORTH, SOUTH, Table, trail

SETTLEMENT = {"wood": 1, "brick": 1, "sheep": 1, "wheat": 1}


def ranks(table):
    return {standing.seat: standing.rank for standing in table.state.result.standings}


def test_ten_points_win_at_once_and_point_cards_are_then_shown():
    table = (
        Table().place(0, [0], [1, 2, 10, 20]).place(1, [30]).hold(2, point=2).deal(0, sheep=1, wheat=1, ore=1)
    )
    table.act(0, "buyCard", draws=[14])
    assert (table.state.result.reason, ranks(table)) == ("points", {0: 1, 2: 2, 1: 3, 3: 4})
    assert [(player.points, player.point_cards) for player in table.seen.players] == [
        (10, 1),
        (1, 0),
        (2, 2),
        (0, 0),
    ]


def test_a_winning_knight_leaves_no_robber_to_move():
    table = Table().place(0, cities=[1, 2, 10, 20], knights=2).hold(0, knight=1)
    table.act(0, "playKnight")
    assert (table.seen.phase, table.asked, table.view().legal) == ("over", {}, None)


def test_ten_points_on_anothers_turn_win_only_when_your_own_begins():
    table = Table().place(0, roads=trail(5, 9)).place(3, roads=trail(*NORTH[:8])).board(longest_road=3)
    table.place(2, cities=[16, 27, 38, 47], roads=trail(*SOUTH[:7])).deal(0, **SETTLEMENT)
    table.act(0, "buildSettlement", corner=5)
    table.act(0, "endTurn")
    assert (table.seen.players[2].points, table.state.result) == (10, None)
    table.time_out(1, draws=[0, 0])
    assert table.state.result.winners == (2,)


def test_whoever_reaches_ten_on_their_own_turn_beats_a_waiting_eleven():
    table = Table().place(0, [0], [1, 2, 10, 20]).place(2, cities=[16, 27, 38, 47]).hold(2, point=3)
    table.deal(0, sheep=1, wheat=1, ore=1).act(0, "buyCard", draws=[14])
    assert table.state.result.winners == (0,)


def test_after_400_turns_the_most_points_win_and_ties_share_a_rank():
    table = Table().place(1, cities=[0]).place(2, [30]).hold(2, point=1).place(3, [53])
    table.state = replace(table.state, turn=table.state.turn._replace(number=399))
    table.act(0, "endTurn")
    assert table.state.result is None
    table.time_out(1, draws=[0, 0])
    assert (table.state.result.reason, ranks(table)) == ("turns", {1: 1, 2: 1, 3: 3, 0: 4})


def test_a_turn_is_one_clock_of_120_seconds_that_is_not_running_while_others_decide():
    assert IslandOptions().turn_seconds == 120
    table = Table(seats=3, phase="roll").deal(0, wood=8)
    clock = table.asked[0].clock
    table.roll(7)
    assert table.asked[0].clock is None
    table.act(0, "discard", cards={"wood": 4})
    assert table.asked[0].clock == clock is not None
    table.act(0, "moveRobber", hex="a")
    table.act(0, "offerTrade", give={"wood": 1}, get={"ore": 1})
    assert 0 not in table.asked
    assert table.time_out(1)[0]["answer"] == "decline"
    table.time_out(2)
    assert table.asked[0].clock == clock
    table.act(0, "endTurn")
    assert table.asked[1].clock != clock


def test_a_timeout_plays_the_rest_of_the_turn_and_spends_nothing():
    table = Table(phase="roll").place(0, [0]).place(1, [1]).deal(0, **SETTLEMENT).hold(0, roadBuilding=1)
    table.act(0, "playRoadBuilding")
    happened = [event["type"] for event in table.time_out(0, draws=[2, 3])]
    assert happened == ["roadBuilt", "roadBuilt", "rolled", "robberMoved", "turnEnded"]
    assert (table.hand(0), table.seen.robber) == (SETTLEMENT, "c")


def test_a_timeout_stops_for_discards_which_come_from_the_largest_stacks():
    table = Table(phase="roll").deal(0, wood=1, sheep=6, ore=3)
    table.time_out(0, draws=[2, 3])
    assert table.seen.phase == "discard"
    table.time_out(0)
    assert (table.hand(0), table.seen.phase) == ({"wood": 1, "sheep": 2, "ore": 2}, "robber")


def test_a_timeout_withdraws_an_accepted_offer():
    table = Table(seats=3).deal(0, wood=1).deal(1, ore=1)
    table.act(0, "offerTrade", give={"wood": 1}, get={"ore": 1})
    table.act(1, "acceptTrade")
    table.time_out(2)
    assert [event["type"] for event in table.time_out(0)] == ["offerClosed", "turnEnded"]
    assert table.hand(0) == {"wood": 1}


def test_a_move_is_forced_only_where_the_table_can_tell():
    assert play.forced(GAME, Table(phase="roll").view()).type == "roll"
    assert play.forced(GAME, Table(phase="roll").hold(0, point=1).view()) is None
    assert play.forced(GAME, Table().view()).type == "endTurn"
    table = Table().deal(0, wood=1).deal(1, sheep=1)
    table.act(0, "offerTrade", give={"wood": 1}, get={"ore": 1})
    assert play.forced(GAME, table.view(1)) is None
    assert play.forced(GAME, table.view(2)).type == "declineTrade"


@pytest.mark.parametrize(
    "agent", [random_player(GAME), lambda board_view, _: GAME.moves(board_view)[0]], ids=["random", "first"]
)
@pytest.mark.parametrize("seats", [3, 4])
def test_an_agent_that_only_picks_from_the_moves_finishes_soon(agent, seats):
    for seed in range(5):
        turns = list(playout(GAME, [agent] * seats, seed))
        assert len(turns) < 2500
        assert turns[-1].step.state.result


def test_the_text_board_tells_an_agent_what_each_legal_corner_touches():
    board_view = Table().place(0, [12], roads=trail(12, 8, 4)).deal(0, **SETTLEMENT).view()
    assert "settlements: 12 (wood 5, wheat 3, ore 8)" in GAME.text(board_view)
    assert (
        '{"type":"buildSettlement","corner":4} corners: 4 (wood 5, brick 2, port 3:1 any)'
        in GAME.how_to_act(board_view)
    )


def test_the_rules_page_has_every_action_event_field_and_error_code():
    page = (GAME.folder / "rules.md").read_text("utf-8")
    examples = [GAME.action_codec.parse(text) for text in re.findall(r'`(\{ "type".*?)`', page)]
    assert {type(action) for action in examples} == set(get_args(Action))
    source = "".join(path.read_text("utf-8") for path in GAME.folder.glob("*.py"))
    names = {
        *re.findall(r'RuleError\(\s*"(\w+)"', source),
        *(fields(event)[0].default for event in get_args(Event)),
    }
    seen = json.loads(GAME.visible_state_codec.encode(Table().view().state))
    names |= {*seen, *seen["mine"], *seen["players"][0], *(field.name for field in fields(view.Legal))}
    assert [name for name in names if not re.search(rf"`(legal\.)?{name}[`\[]", page)] == []


def test_the_report_counts_what_happened():
    table = Table(phase="roll").place(0, [12]).place(1, cities=[13]).hold(0, monopoly=1)
    steps = [play.Step(table.state, ())]
    for move in (lambda: table.roll(8), lambda: table.act(0, "playMonopoly", resource="ore")):
        move()
        steps.append(play.Step(table.state, table.happened))
    first, second, idle, _ = GAME.report(steps).seats
    assert [first.stats[key] for key in ("collected", "stolen", "bestMonopoly", "lost")] == [1, 2, 2, 0]
    assert [second.stats[key] for key in ("collected", "lost", "cities", "points")] == [2, 2, 1, 2]
    # Corner 12 yields on 11 of 36 rolls, and did so on its one roll.
    assert first.luck == pytest.approx((25 / 11) ** 0.5)
    assert idle.luck == 0


def test_the_chart_ends_on_the_final_points():
    steps = [turn.step for turn in playout(GAME, [house_bot(GAME, "medium")] * 3, 1)]
    report = GAME.report(steps)
    assert report.chart[0] == (2, 2, 2)
    assert report.chart[-1] == tuple(seat.stats["points"] for seat in report.seats)
