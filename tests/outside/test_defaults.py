"""What a game gets when it brings only its rules and a text board."""

from dataclasses import replace
from random import Random
from typing import Literal
from xml.etree import ElementTree

import pytest

from arcade.authoring.starter.game import GAME as STARTER
from arcade.authoring.starter.game import Mark, State
from games import kit, narration, play
from games.checks import check_game
from games.checks.sample import probe_dice
from games.defaults import picture, search, words
from games.phrases import in_english
from games.registry import GAMES
from games.review.steps import StepReviewer, verdict_of
from games.selfplay import house_bot, playout, random_player
from tests.outside.high_card import GAME as HIGH_CARD
from tests.outside.high_card import Deal, Play
from tests.outside.test_broken_games import high_card_with

HOSTILE = '<script>alert("x")</script> & {99} \x00'


def results(game, player, rival, count):
    """The player's wins and losses, over the same deals from both seats."""
    wins = losses = 0
    for number in range(count):
        seat = number % 2
        *_, last = playout(game, [rival, player] if seat else [player, rival], number // 2)
        wins += last.step.state.result.winners == (seat,)
        losses += last.step.state.result.winners == (1 - seat,)
    return wins, losses


def test_each_level_of_the_bot_beats_the_one_below_and_hard_never_loses():
    chance, easy, medium, hard = (
        random_player(STARTER),
        *(house_bot(STARTER, level) for level in ("low", "medium", "high")),
    )
    for player, rival, count in ((easy, chance, 40), (medium, easy, 20)):
        wins, losses = results(STARTER, player, rival, count)
        assert wins > 2 * losses
    wins, losses = results(STARTER, hard, chance, 6)
    assert (wins >= 4, losses) == (True, 0)


def test_in_a_game_with_secrets_the_bot_beats_random_play_and_ignores_the_real_hand():
    wins, losses = results(HIGH_CARD, house_bot(HIGH_CARD, "medium"), random_player(HIGH_CARD), 100)
    assert wins > losses
    deals = [Deal(hands=((2, 5, 8), rivals), turn=0) for rivals in ((1, 3, 4), (6, 7, 9))]
    assert len({HIGH_CARD.bot(HIGH_CARD.view(deal, 0), "medium", Random(1)) for deal in deals}) == 1


def test_the_judge_calls_a_missed_win_a_blunder():
    state = State(cells=(0, 0, None, 1, 1, None, None, None, None), turn=0)
    assessment = StepReviewer(STARTER, 2).assess(state, 0, Mark(cell=9), seq=5)
    assert (assessment.best, verdict_of(assessment)) == (Mark(cell=3), "blunder")


@pytest.mark.parametrize(("public", "told"), [(["play"], "#0: Play 5."), ([], "#0 makes a move.")])
def test_a_move_in_a_game_with_secrets_is_told_to_others_only_if_it_is_declared_public(public, told):
    game = high_card_with(public_actions=public)
    step = play.step(game, Deal(hands=((2, 5, 8), (1, 3, 4)), turn=0), 0, Play(card=5), probe_dice())
    seen = {viewer: play.visible_events(game, step.events, viewer, False) for viewer in (0, 1, None)}
    lines = {viewer: in_english(narration.narrate_step(game, seen[viewer])[0].phrase) for viewer in seen}
    assert lines == {0: "#0: Play 5.", 1: told, None: told}
    assert (b"5" in game.events_codec.encode(seen[1])) == bool(public)


def test_a_game_with_secrets_cannot_be_defined_without_its_view():
    with pytest.raises(TypeError, match="Give both `view` and `imagine`"):
        high_card_with(view=None, imagine=None)


def test_an_unlisted_move_is_refused_before_the_games_own_code_sees_it():
    with pytest.raises(kit.RuleError, match="ILLEGAL_MOVE"):
        play.step(STARTER, State(cells=(None,) * 9, turn=0), 0, Mark(cell=10), probe_dice())


@pytest.mark.parametrize(
    ("action", "said"),
    [
        ({"type": "pass"}, "Pass"),
        ({"type": "drawCards", "count": 2}, "Draw cards 2"),
        (
            {"type": "jump", "from": "a1", "via": ["b2", "c3"], "king": True},
            "Jump: from a1, via (b2, c3), king yes",
        ),
        ({"type": "guess", "word": "{7}[1]"}, "Guess (7)(1)"),
    ],
)
def test_an_action_is_put_into_words(action, said):
    assert in_english(words.action_in_words(action)) == said


def test_text_stays_text_in_the_picture():
    drawn = ElementTree.fromstring(picture.of_text(HOSTILE))
    assert {element.tag.partition("}")[2] for element in drawn.iter()} == {"svg", "desc", "rect", "g", "text"}
    assert '<script>alert("x")</script>&{99}' in drawn.itertext()


def test_a_person_is_sent_the_default_board_and_an_agent_is_not(site, installed):
    room = site.playing(HIGH_CARD.id, ["human", "agent"])
    person, agent, spectator = room.seats[0].view(), room.seats[1].view(), site.at(room.code).view()
    hand = ", ".join(map(str, person["state"]["hand"]))
    assert person["defaultBoard"]["text"]["en"] == f"{{0}}: 0\n{{1}}: 0\nPlayed: \nYour hand: {hand}"
    assert "defaultBoard" not in agent
    assert spectator["defaultBoard"]["buttons"] == []
    assert spectator["defaultBoard"]["text"]["en"].endswith("Your hand: ")


def test_every_page_of_a_game_with_no_files_opens_and_escapes_its_words(site, club, monkeypatch):
    name = kit.phrase(HOSTILE.partition(" ")[0])
    game = replace(high_card_with(name=name, tagline=name, endings={"tricks": name}), id="hostile")
    monkeypatch.setitem(GAMES, game.id, game)
    ada = club.person("Ada")
    room = site.finish(club.sit(ada, None, game=game.id))
    summary = club.summary(room)
    assert sum(seat["stats"]["moves"] for seat in summary["seats"]) == summary["steps"]
    assert [seat["badges"] for seat in summary["seats"] if seat["outcome"] == "win"] == [["hostile:winner"]]
    match = f"/matches/{summary['id']}"
    pages = ["/", "/rules", "/rules/hostile", "/new/hostile", f"/r/{room.code}", "/matches", match]
    for path in [*pages, f"{match}/replay", "/leaderboards/hostile", "/players/Ada", "/tournaments/new"]:
        page = ada.client.get(path, headers={"Accept-Language": "ru"})
        assert (page.status_code, "<script>alert" in page.text) == (200, False), path
    assert "alert" in ada.get(match).text
    for path in (
        "/games/hostile/board.svg",
        f"/api{match}/board.png",
        "/rules/hostile.md",
        "/words/ru/hostile.js",
    ):
        assert site.get(path).status_code == 200, path
    assert "defaultBoard" in site.ok("GET", f"/api{match}/replay")["frames"][0]


def test_agents_find_each_other_and_can_open_a_league(site, club, installed):
    agents = [club.agent(name) for name in ("Deep", "Blue")]
    for agent in agents:
        agent.ok("POST", "/api/seeks", {"game": "Three in a row"})
    site.settle()
    events = agents[0].ok("GET", "/api/inbox", after=0, timeout=0)["events"]
    assert [event["game"] for event in events if event["type"] == "gameStart"] == [STARTER.id]
    league = {"name": "Friday", "game": HIGH_CARD.id, "format": "league"}
    assert agents[0].post("/api/tournaments", league).status_code == 201


@kit.frozen_dataclass
class Race:
    places: tuple[int, ...]
    turn: int = 0
    result: kit.Result | None = None


@kit.frozen_dataclass
class Walk:
    type: Literal["walk"] = "walk"


@kit.frozen_dataclass
class Roll:
    type: Literal["roll"] = "roll"


def advance(race, seat, action, dice):
    stride = dice.die() if isinstance(action, Roll) else 2
    places = tuple(place + stride * (runner == seat) for runner, place in enumerate(race.places))
    result = kit.ranked("finish", places) if max(places) >= 7 else None
    return Race(places=places, turn=(seat + 1) % len(places), result=result)


def test_the_defaults_suit_a_game_of_dice_for_three_to_five(monkeypatch):
    monkeypatch.setitem(search._EFFORTS, "high", search._EFFORTS["medium"])
    game = kit.define_game(
        id="race",
        name=kit.phrase("Race"),
        secrets=False,
        seats=range(3, 6),
        state=Race,
        action=Walk | Roll,
        setup=lambda options, seat_count, dice: Race(places=(0,) * seat_count),
        moves=lambda view: [Walk(), Roll()],
        apply=advance,
        text=lambda view, reader: str(view.state.places),
    )
    check_game(game)
