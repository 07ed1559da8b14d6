from games.hex_island import actions
from games.hex_island.game import GAME
from games.review.steps import ERRORS, StepReviewer, verdict_of
from tests.games.hex_island.island import opened


def assess(table, action):
    return StepReviewer(GAME, 4).assess(table.state, 0, action, 1)


def test_wasting_a_citys_cards_is_an_error_and_the_city_is_the_better_move():
    table = opened().deal(0, wheat=2, ore=4)
    found = assess(table, actions.BankTrade(give={"ore": 4}, get={"sheep": 1}))
    assert verdict_of(found) in ERRORS
    assert found.best.type == "buildCity"
    assert assess(table, found.best).loss < 0.01


def test_building_before_a_strong_card_is_not_an_error_but_ending_the_turn_is():
    table = opened().deal(0, wheat=2, ore=3).hold(0, monopoly=1).deal(1, wheat=6).deal(2, wheat=6)
    assert verdict_of(assess(table, actions.BuildCity(corner=12))) not in ERRORS
    assert verdict_of(assess(table, actions.EndTurn())) in ERRORS


def test_nobody_is_blamed_for_an_offer_that_cannot_be_taken_or_for_rolling_first():
    table = opened().deal(0, wheat=2, ore=3)
    assert assess(table, actions.OfferTrade(give={"ore": 3}, get={"wood": 1})).loss == 0
    assert assess(opened(phase="roll").hold(0, knight=1).board(robber=4), actions.Roll()).loss == 0
