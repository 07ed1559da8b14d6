import pytest

from tests.games.hex_island.island import Table

WOOD_FOR_ORE = {"give": {"wood": 1}, "get": {"ore": 1}}


@pytest.mark.parametrize(
    ("corner", "wood", "sheep"), [(12, 4, 4), (0, 3, 3), (4, 3, 3), (32, 2, 4), (37, 2, 4), (49, 4, 2)]
)
def test_the_bank_trades_at_four_or_at_the_rate_of_your_port(corner, wood, sheep):
    table = Table().place(0, cities=[corner]).place(1, [46]).deal(0, wood=5, sheep=5)
    for wrong in (wood - 1, wood + 1):
        assert table.refusal(0, "bankTrade", give={"wood": wrong}, get={"ore": 1}) == "WRONG_RATE"
    table.act(0, "bankTrade", give={"wood": wood, "sheep": sheep}, get={"ore": 1, "brick": 1})
    assert table.hand(0) == {"wood": 5 - wood, "brick": 1, "sheep": 5 - sheep, "ore": 1}


def test_mixed_cards_do_not_make_a_lot():
    table = Table().deal(0, wood=2, sheep=2)
    assert "bankTrade" not in table.view().legal.actions
    assert table.refusal(0, "bankTrade", give={"wood": 2, "sheep": 2}, get={"ore": 1}) == "WRONG_RATE"


def test_the_bank_cannot_give_what_it_lacks():
    table = Table().deal(0, wood=4).deal(1, ore=19)
    assert table.refusal(0, "bankTrade", give={"wood": 4}, get={"ore": 1}) == "BANK_SHORT"


def offered():
    table = Table().deal(0, wood=2).deal(1, ore=1).deal(2, ore=2, sheep=1)
    table.act(0, "offerTrade", **WOOD_FOR_ORE)
    return table


@pytest.mark.parametrize(
    ("give", "get", "code"),
    [
        ({"ore": 1}, {}, "INVALID_TRADE"),
        ({"ore": 0}, {"wood": 1}, "INVALID_TRADE"),
        ({"ore": 2}, {"ore": 1, "wood": 1}, "INVALID_TRADE"),
        ({"ore": 4}, {"wood": 1}, "NOT_ENOUGH_RESOURCES"),
    ],
)
def test_no_trade_is_a_gift_has_a_resource_on_both_sides_or_promises_what_you_lack(give, get, code):
    table = Table().deal(0, ore=2)
    assert table.refusal(0, "offerTrade", give=give, get=get) == code
    assert table.refusal(0, "bankTrade", give=give, get=get) == code
    assert offered().refusal(2, "counterTrade", give=give, get=get) == code


def test_everyone_is_asked_for_20_seconds_whatever_they_hold():
    table = offered()
    assert {seat: (prompt.seconds, prompt.clock) for seat, prompt in table.asked.items()} == dict.fromkeys(
        (1, 2, 3), (20, None)
    )
    assert table.view(3).legal.actions == ("declineTrade",)
    assert table.refusal(3, "acceptTrade") == "NOT_ENOUGH_RESOURCES"


def test_the_offerer_confirms_one_of_those_who_accept():
    table = offered()
    table.act(2, "acceptTrade")
    assert table.refusal(2, "declineTrade") == "NOT_YOUR_TURN"
    table.act(3, "declineTrade")
    table.act(1, "acceptTrade")
    assert table.view().legal.partners == (1, 2)
    assert {table.refusal(0, "confirmTrade", partner=seat) for seat in (0, 3, 7)} == {"INVALID_PARTNER"}
    table.act(0, "confirmTrade", partner=1)
    assert [table.hand(seat) for seat in range(3)] == [
        {"wood": 1, "ore": 1},
        {"wood": 1},
        {"sheep": 1, "ore": 2},
    ]
    assert table.refusal(0, "confirmTrade", partner=2) == "WRONG_PHASE"


def countered():
    table = offered()
    table.act(1, "counterTrade", give={"ore": 1}, get={"wheat": 1})
    table.act(2, "counterTrade", give={"ore": 1, "sheep": 1}, get={"wood": 2})
    table.act(3, "declineTrade")
    return table


def test_a_counter_offer_is_confirmed_on_its_own_terms_if_the_offerer_can_pay():
    table = countered()
    assert table.refusal(0, "confirmTrade", partner=1) == "INVALID_PARTNER"
    table.act(0, "confirmTrade", partner=2)
    assert [table.hand(0), table.hand(2)] == [{"sheep": 1, "ore": 1}, {"wood": 2, "ore": 1}]


def test_offered_cards_cannot_be_spent_while_the_offer_is_open():
    assert offered().refusal(0, "buildRoad", edge="0-3") == "NOT_YOUR_TURN"
    assert countered().refusal(0, "buildRoad", edge="0-3") == "WRONG_PHASE"


def test_a_withdrawn_offer_moves_no_card_and_cannot_be_accepted():
    table = countered()
    table.act(0, "cancelTrade")
    assert (table.seen.offer, table.hand(0)) == (None, {"wood": 2})
    assert table.refusal(1, "acceptTrade") == "NOT_YOUR_TURN"


def test_only_the_active_player_offers_and_only_five_times_a_turn():
    table = Table(seats=3).deal(0, wood=1).deal(1, wood=1)
    assert table.refusal(1, "offerTrade", **WOOD_FOR_ORE) == "NOT_YOUR_TURN"
    for _ in range(5):
        table.act(0, "offerTrade", **WOOD_FOR_ORE)
        table.act(1, "declineTrade")
        assert table.act(2, "declineTrade")[-1] == {"type": "offerClosed", "seat": 0, "reason": "declined"}
    assert table.view().legal.actions == ("endTurn",)
    assert table.refusal(0, "offerTrade", **WOOD_FOR_ORE) == "NO_OFFERS_LEFT"
    table.act(0, "endTurn")
    assert table.seen.offers_left == 5
