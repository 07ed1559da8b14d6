"""The contract suite finds each kind of fault, and says what to fix."""

import random
from dataclasses import replace
from typing import Literal

import pytest

from games import checks, kit
from games.checks import playing, sample
from tests.outside import high_card
from tests.outside.high_card import Deal, Play, Seen

RULES = {name: getattr(high_card, name) for name in ("setup", "view", "imagine", "moves", "apply", "text")}
TYPES = {"state": Deal, "visible_state": Seen, "action": Play}


def high_card_with(**changes):
    usual = {"id": "broken", "name": kit.phrase("Broken"), "secrets": True, "public_actions": ["play"]}
    return kit.define_game(**usual | TYPES | RULES | changes)


def rivals_hand(deal, seat):
    return deal.hands[0 if seat else 1]


@kit.frozen_dataclass
class SeenWithPeek(Seen):
    peek: int


def peeking_view(deal, seat):
    fields = {name: getattr(high_card.view(deal, seat), name) for name in Seen.__dataclass_fields__}
    return SeenWithPeek(**fields, peek=max(rivals_hand(deal, seat), default=0))


def leaks_through_its_view():
    return high_card_with(view=peeking_view, visible_state=SeenWithPeek)


def leaks_through_its_text():
    return high_card_with(view=peeking_view, text=lambda view, reader: f"Beware of {view.state.peek}")


def leaks_through_a_global():
    latest = []

    def setup(options, seat_count, dice):
        latest[:] = [high_card.setup(options, seat_count, dice)]
        return latest[0]

    return high_card_with(setup=setup, text=lambda view, reader: str(latest[0].hands))


def leaks_through_its_moves():
    def winning_cards_first(view):
        return sorted(high_card.moves(view), key=lambda move: move.card < view.state.peek)

    return high_card_with(view=peeking_view, moves=winning_cards_first)


@kit.frozen_dataclass
class Held:
    type: Literal["held"] = "held"
    hands: tuple[tuple[int, ...], ...]


def telling(rule):
    def with_event(*arguments):
        deal = rule(*arguments)
        return kit.Step(deal, [Held(hands=deal.hands)])

    return with_event


def shown_to_all(event, viewer, over):
    return event


def leaks_through_the_deal():
    return high_card_with(event=Held, setup=telling(high_card.setup), visible_event=shown_to_all)


def leaks_through_an_event():
    return high_card_with(event=Held, apply=telling(high_card.apply), visible_event=shown_to_all)


def leaks_through_an_error():
    def apply(deal, seat, action, dice):
        if action.card not in deal.hands[seat]:
            where = "Your rival has it" if action.card in rivals_hand(deal, seat) else "Nobody has it"
            raise kit.RuleError("NOT_HELD", kit.phrase(where))
        return high_card.apply(deal, seat, action, dice)

    return high_card_with(apply=apply, apply_checks_moves=True)


def shows_everything():
    return high_card_with(view=lambda deal, seat: deal, visible_state=Deal, **ON_THE_WHOLE_DEAL)


ON_THE_WHOLE_DEAL = {
    "imagine": lambda view, dice: view.state,
    "moves": lambda view: [Play(card=card) for card in view.state.hands[view.you]],
    "text": lambda view, reader: str(view.state),
}


def denies_its_secrets():
    return high_card_with(secrets=False)


def deals_from_its_own_randomness():
    own = random.Random(1)
    return high_card_with(
        setup=lambda options, seats, dice: high_card.setup(options, seats, kit.Dice(own.randbytes(4).hex()))
    )


def lists_an_illegal_move():
    def apply(deal, seat, action, dice):
        if action.card == 9:
            raise kit.RuleError("TOO_HIGH", kit.phrase("Nines are not played"))
        return high_card.apply(deal, seat, action, dice)

    return high_card_with(apply=apply)


def leaves_a_seat_with_no_move():
    return high_card_with(moves=lambda view: [] if view.state.played else high_card.moves(view))


def never_ends():
    return high_card_with(apply=lambda deal, seat, action, dice: replace(deal, turn=1 - seat))


def crashes_on_a_bad_move():
    def apply(deal, seat, action, dice):
        deal.hands[seat].index(action.card)
        return high_card.apply(deal, seat, action, dice)

    return high_card_with(apply=apply, apply_checks_moves=True)


FAULTS = {
    leaks_through_its_view: "through `view` (its field `peek`)",
    leaks_through_its_text: "through `text`",
    leaks_through_a_global: "`text` changed while another match was played",
    leaks_through_its_moves: "through `moves`",
    leaks_through_the_deal: "through events",
    leaks_through_an_event: "through events",
    leaks_through_an_error: "through the errors of `apply`",
    shows_everything: "Leave the secrets out of `view`",
    denies_its_secrets: "Set `secrets=True`",
    deals_from_its_own_randomness: "not repeatable",
    lists_an_illegal_move: "`moves` lists an illegal move",
    leaves_a_seat_with_no_move: "has no moves",
    never_ends: "Add a rule that ends it",
    crashes_on_a_bad_move: "or raise `RuleError`",
}


@pytest.mark.parametrize("broken", FAULTS, ids=lambda broken: broken.__name__)
def test_the_first_failure_names_the_fault_of_a_game_that(broken, monkeypatch):
    for module in (playing, sample):
        monkeypatch.setattr(module, "MOST_STEPS", 200)
    failure = next(outcome.failure for outcome in checks.outcomes(broken()) if outcome.failure)
    assert FAULTS[broken] in failure


def test_as_a_test_the_suite_raises_its_failures():
    with pytest.raises(checks.CheckFailed, match="FAIL  play ends with a result"):
        checks.check_game(leaves_a_seat_with_no_move())


def test_a_games_own_events_leak_nothing_by_default():
    game = high_card_with(event=Held, setup=telling(high_card.setup), apply=telling(high_card.apply))
    checks.secrecy.events_tell_no_secret(checks.Sample(game, checks.Laws()))
