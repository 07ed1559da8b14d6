"""How the house bot's moves for a model bear on the model's rating."""

import pytest

from tests.hosted.fixtures import movers, plan
from tests.hosted.provider import answer, text
from tests.matches.club import Club, change

CUT_OFF = text("", truncated=True)


@pytest.fixture
def play(tables, provider, monkeypatch):
    """Plays five rounds of Reversi, with some of the model's decisions lost, and returns the seats."""

    def until_the_agent_resigns(lost_decisions):
        provider.script += [CUT_OFF, CUT_OFF, answer()] * lost_decisions
        club = Club(tables.site)
        room = tables.site.open(
            "reversi", seats=[plan("local"), "agent"], config={"first": 0, "botLevel": "low"}
        )
        room.claim(by=club.agent("bo"), kind="agent", seat=1)
        tables.rooms.append(room.start())
        tables.settle()
        for _ in range(4):
            tables.round(room)
        assert movers(room).count("standIn") == lost_decisions
        assert room.seats[1].act({"type": "resign"}).is_success
        return club.summary(room)["seats"]

    return until_the_agent_resigns


def test_one_cut_off_reply_does_not_cancel_a_models_gain(play, site):
    model, agent = play(lost_decisions=1)
    assert change(model) > 0 > change(agent)
    assert site.ok("GET", "/api/players/local/org/tiny:1b")["streak"] == 1


def test_a_match_that_the_house_bot_played_much_of_does_not_rate_the_model(play):
    model, agent = play(lost_decisions=2)
    assert (model["outcome"], model["rating"]) == ("win", None)
    assert change(agent) < 0
