from itertools import islice, pairwise
from random import Random

import pytest

from games.hex_island.cards import CITY, DEVELOPMENT, covers, difference, hand_named
from games.hex_island.game import GAME
from games.hex_island.geometry import CORNER_HEXES, HEX_NAMES
from games.options import LEVELS
from games.phrases import LANGUAGES, translate
from games.selfplay import house_bot, playout, random_player
from tests.games.hex_island import laws
from tests.games.hex_island.island import NORTH, SOUTH, Table, opened, trail


def move(table, seat=0, level="high"):
    return GAME.action_codec.dump(GAME.bot(table.view(seat), level, Random(0)))


def play_on(table):
    while not table.state.result and table.seen.turn == 0:
        seat = next(iter(table.asked))
        table.step(seat, GAME.bot(table.view(seat), "high", Random(0)), draws=[0])
    return table


def why(table, seat=0):
    board_view = table.view(seat)
    return translate(
        GAME.explain(board_view, GAME.bot(board_view, "high", Random(0))), GAME.translations("en")
    )


@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_on_points_and_seldom_ask_for_trades(level):
    for seed in range(4):
        turns = list(playout(GAME, [house_bot(GAME, level)] * (3 + seed % 2), seed))
        last = turns[-1].step.state
        laws.check(last)
        assert last.result.reason == "points"
        offers = [turn.step.state.turn.number for turn in turns[1:] if turn.action.type == "offerTrade"]
        assert len(set(offers)) == len(offers) < last.turn.number / 2


def test_hard_beats_random_players_and_the_coach_explains_every_move():
    for seed in range(4):
        turns = list(playout(GAME, [house_bot(GAME, "high"), *[random_player(GAME)] * 3], seed))
        assert turns[-1].step.state.result.winners == (0,)
        for before, turn in pairwise(turns):
            if turn.seat == 0:
                reason = GAME.explain(GAME.view(before.step.state, 0), turn.action)
                assert all(translate(reason, GAME.translations(language)) for language in LANGUAGES)


def test_hard_trades_with_the_bank_to_win():
    table = Table().place(0, [12, 30, 44], [1, 2, 10]).deal(0, wood=4, wheat=2, ore=2)
    assert "a city" in why(table)
    assert play_on(table).state.result.winners == (0,)


def test_hard_takes_the_longest_road_to_win():
    table = Table().place(0, cities=[0, 1, 2, 10], roads=trail(*NORTH[:6])).place(1, roads=trail(*SOUTH[:7]))
    table.board(longest_road=1).deal(0, wood=2, brick=2, sheep=1, wheat=1)
    assert "longest road" in why(table)
    assert play_on(table).state.result.winners == (0,)


def test_hard_plays_a_knight_before_the_roll_to_free_its_hex():
    table = Table(phase="roll").place(0, [12]).hold(0, knight=1)
    assert move(table) == {"type": "roll"}
    assert move(table.board(robber=4)) == {"type": "playKnight"}


def test_hard_robs_the_leader_and_spares_itself():
    table = (
        Table(phase="robber")
        .place(0, [12])
        .place(1, [13], [47, 48])
        .place(2, [26])
        .deal(1, ore=1)
        .deal(2, ore=5)
    )
    assert move(table) == {"type": "moveRobber", "hex": "q", "victim": 1}


def test_hard_discards_what_its_goal_does_not_need():
    table = opened(phase="roll").deal(0, brick=5, wheat=2, ore=3)
    table.roll(7)
    assert move(table) == {"type": "discard", "cards": {"brick": 5}}


def asked_for(get, give, cities=()):
    table = Table().place(0, [53], cities).place(1, [12]).deal(0, **give).deal(1, brick=2, wheat=2, ore=2)
    table.act(0, "offerTrade", give=give, get=get)
    return table


@pytest.mark.parametrize("level", LEVELS)
def test_bots_take_a_trade_that_helps_and_refuse_one_that_hurts(level):
    assert move(asked_for({"brick": 1}, {"ore": 1}), 1, level) == {"type": "acceptTrade"}
    assert move(asked_for({"ore": 2}, {"brick": 1}), 1, level) == {"type": "declineTrade"}


def test_hard_counters_for_the_card_that_it_lacks_unless_the_bank_shows_that_nobody_has_it():
    table = asked_for({"brick": 1}, {"wheat": 1})
    assert move(table, 1) == {"type": "declineTrade"}
    table.deal(0, wheat=1, ore=1)
    assert move(table, 1) == {"type": "counterTrade", "give": {"brick": 1}, "get": {"wheat": 1, "ore": 1}}


def test_hard_asks_for_the_card_that_its_rivals_hold():
    table = opened().place(0, [12, 41], roads=trail(12, 17, 23) | trail(41, 46))
    table.deal(0, wood=1, brick=1, wheat=1, ore=1)
    assert move(table)["type"] != "offerTrade"
    assert move(table.deal(1, sheep=4))["get"] == {"sheep": 1}
    assert "a settlement" in why(table)


def test_hard_opens_with_wheat_and_ore_more_often_than_medium():
    def openings_with_both(level):
        count = 0
        for seed in range(12):
            turns = playout(GAME, [house_bot(GAME, level), *[house_bot(GAME, "medium")] * 3], seed)
            seen = GAME.view(next(islice(turns, 16, None)).step.state, 0).state
            hexes = [HEX_NAMES[at] for corner in seen.players[0].settlements for at in CORNER_HEXES[corner]]
            count += {"wheat", "ore"} <= {seen.terrain[at] for at in hexes}
        return count

    assert openings_with_both("high") > openings_with_both("medium")


@pytest.mark.parametrize("seed", range(3))
def test_what_the_coach_says_of_a_trade_is_true(seed):
    costs = {"a city": CITY, "a development card": DEVELOPMENT}
    checked = 0
    for before, turn in pairwise(playout(GAME, [house_bot(GAME, "high")] * 4, seed)):
        if turn.action.type in ("bankTrade", "offerTrade", "counterTrade"):
            state = before.step.state
            reason = translate(
                GAME.explain(GAME.view(state, turn.seat), turn.action), GAME.translations("en")
            )
            for cost in (cost for name, cost in costs.items() if name in reason):
                hand = state.hands[turn.seat]
                assert covers(difference(hand, cost), hand_named(turn.action.give))
                assert any(map(min, difference(cost, hand), hand_named(turn.action.get)))
                checked += 1
    assert checked


def test_hard_helps_nobody_who_is_about_to_win():
    table = asked_for({"brick": 1}, {"ore": 1}, cities=[1, 2, 10, 20])
    assert move(table, 1) == {"type": "declineTrade"}
    assert why(table, 1) == "{0} is too close to winning to be helped."


def test_a_bot_whose_offer_is_refused_keeps_quiet_for_two_rounds():
    table = opened(3).deal(0, brick=2, wheat=2, ore=2).deal(1, ore=1)
    offer = GAME.bot(table.view(), "high", Random(0))
    assert offer.get == {"ore": 1}
    table.step(0, offer)
    table.time_out(1)
    table.time_out(2)
    for _ in range(3):
        assert move(table) == {"type": "endTurn"}
        for seat in range(3):
            table.time_out(seat, draws=[0, 0])
        table.roll(2)
    assert move(table)["type"] == "offerTrade"
