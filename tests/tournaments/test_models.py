import pytest

from arcade.hosted import spend_caps
from arcade.hosted.models import Call, ModelSeat, Permit
from arcade.matches.models import Career
from tests.hosted.fixtures import MODELS, configure, provider, tables  # noqa: F401
from tests.tournaments.event import Event

PAID = {"provider": "anthropic", "model": MODELS["anthropic"]}


@pytest.fixture
def settle(tables):  # noqa: F811
    return tables.settle


def test_a_paid_model_needs_a_permit_and_a_budget(club, settle):
    event = Event(club, start=False, budgetUsd=1)
    assert event.refusal(event.organiser, "bots", **PAID) == 403
    Permit.objects.create(account=event.organiser.player.owner)
    assert event.refusal(event.organiser, "bots", **PAID) == 400
    assert event.scores() == {}


@pytest.mark.parametrize(("budget", "games"), [(3, 2), (2, 1)])
def test_a_model_is_rated_and_plays_only_while_the_budget_covers_a_whole_game(club, settle, budget, games):
    event = Event(club, start=False, budgetUsd=budget)
    account = Permit.objects.create(account=event.organiser.player.owner).account
    event.do(event.organiser, "bots", **PAID)
    event.do(event.organiser, "bots", effort="low")
    event.start()
    assert len(event.tables()) == 1
    for _ in range(2):
        settle()
        shown = event.tick()
    assert shown["status"] == "finished"
    assert [seat.account for seat in ModelSeat.objects.all()] == [account] * games
    assert 0 < spend_caps.total(Call.objects.all()) <= budget * 1_000_000
    assert Career.objects.get(kind="model", game="connect-four").rated == games
