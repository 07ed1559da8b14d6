"""What every game in the registry must do."""

import json
import os
import pickle
from pathlib import Path
from random import Random
from typing import NamedTuple
from xml.etree import ElementTree

import pytest

from games import narration, play
from games.contract import RuleError
from games.dice import Dice
from games.options import LEVELS
from games.phrases import LANGUAGES, translate
from games.record import RECORD, replay
from games.selfplay import house_bot, random_player, seed_from
from tests.contract.playing import played, record_of, sample

TABLE_FIELDS = {"seq", "status", "result", "config", "rulesVersion", "rngCursor"}


class Match(NamedTuple):
    variant: tuple
    seed: int
    turns: list

    @property
    def viewers(self):
        return [None, *range(self.variant[0])]


@pytest.fixture(scope="session")
def matches(game, laws):
    """One random game and one game of easy bots for each variant."""
    choosers = (random_player(game), house_bot(game, "low"))
    plans = [(variant, chooser) for variant in laws.VARIANTS for chooser in choosers]
    return [Match(plan[0], seed, played(game, *plan, seed)) for seed, plan in enumerate(plans)]


def positions(matches, count):
    return [(match, turn.step.state) for match in matches for turn in sample(match.turns, count)]


def dice():
    return Dice(seed_from("probe"))


def shown(game, state, viewer):
    view = play.view(game, state, viewer)
    moves = [game.action_codec.dump(move) for move in play.moves(game, view)]
    seen = game.visible_state_codec.encode(view.state), game.legal_codec.encode(view.legal)
    return seen, moves, game.text(view), game.picture(view), play.prompts(game, state)


def test_play_ends_with_a_result_and_keeps_the_games_laws(game, laws, matches):
    for match in matches:
        for turn in match.turns:
            laws.check(turn.step.state)
        result = match.turns[-1].step.state.result
        assert sorted(standing.seat for standing in result.standings) in ([], match.viewers[1:])


def test_timeouts_alone_end_the_game(game, laws):
    for variant in (laws.VARIANTS[0], laws.VARIANTS[-1]):
        turns = played(game, variant, lambda view, random: play.Timeout(), seed=1)
        laws.check(turns[-1].step.state)
        assert turns[-1].step.state.result


def test_exactly_the_seats_that_are_asked_have_moves(game, matches):
    for match, state in positions(matches, 30):
        for viewer in match.viewers:
            view = play.view(game, state, viewer)
            asked = viewer in play.prompts(game, state)
            assert (view.you, view.legal is not None) == (viewer, asked)
            assert bool(play.moves(game, view)) == asked


def test_every_listed_move_is_accepted_as_json_and_so_is_a_timeout(game, laws, matches):
    for _, state in positions(matches, 15):
        for seat in play.prompts(game, state):
            for move in game.moves(game.view(state, seat)):
                sent = game.action_codec.parse(game.action_codec.encode(move))
                assert sent == move
                laws.check(play.step(game, state, seat, sent, dice()).state)
            laws.check(play.step(game, state, seat, play.Timeout(), dice()).state)


def mangled(value, random):
    match value:
        case dict():
            return {key: item if key == "type" else mangled(item, random) for key, item in value.items()}
        case list():
            return [mangled(item, random) for item in random.choice([value, value, value[:-1], value * 2])]
        case bool():
            return random.random() < 0.5
        case int():
            return random.choice([value, value, value + 1, 0, -1, 99, 10**30])
        case str():
            return random.choice([value, value, value, "", "z9", "ы٣", value[::-1]])
    return value


def test_any_action_is_applied_lawfully_or_refused_with_nothing_changed(game, laws, matches):
    random, refusals = Random(1), []
    actions = [game.action_codec.dump(turn.action) for match in matches for turn in match.turns[1:]]
    for match, state in positions(matches, 25):
        before = game.state_codec.encode(state)
        for seat in [*play.prompts(game, state), random.choice(match.viewers[1:])]:
            own = [game.action_codec.dump(move) for move in play.moves(game, play.view(game, state, seat))]
            for action in random.choices(actions, k=8) + random.choices(own or actions, k=8):
                try:
                    sent = game.action_codec.parse(
                        json.dumps(random.choice([action, mangled(action, random)]))
                    )
                except ValueError:
                    continue
                try:
                    laws.check(play.step(game, state, seat, sent, dice()).state)
                except RuleError as error:
                    refusals.append(error)
        assert game.state_codec.encode(state) == before
    assert refusals
    for error in refusals:
        assert error.message.isascii()
        assert not translate(error.phrase, game.translations("ru")).isascii()


def test_states_and_events_survive_json(game, matches):
    for match in matches:
        for turn in sample(match.turns, 40):
            state, events = turn.step.state, list(turn.step.events)
            assert game.state_codec.decode(game.state_codec.encode(state)) == state
            assert game.events_codec.decode(game.events_codec.encode(events)) == events


def test_a_view_leaves_the_tables_fields_alone_and_can_reach_a_bots_process(game, matches):
    for _, state in positions(matches, 3):
        view = play.view(game, state, 0)
        assert not TABLE_FIELDS & set(game.visible_state_codec.dump(view.state))
        assert pickle.loads(pickle.dumps(view)) == view


def test_a_record_replays_exactly(game, matches):
    for match in matches:
        record = RECORD.decode(RECORD.encode(record_of(game, match.variant, match.turns, match.seed)))
        assert list(replay(record))[-1].state == match.turns[-1].step.state


def test_what_a_viewer_cannot_know_changes_nothing_that_they_are_shown(game, laws, matches):
    random, differed = Random(2), 0
    for match, state in positions(matches, 8):
        for viewer in match.viewers:
            if not game.table_rules.secrets:
                assert play.view(game, state, viewer).state == play.view(game, state, None).state
            elif not state.result:
                twin = laws.disguise(state, viewer, random)
                differed += twin != state
                assert shown(game, twin, viewer) == shown(game, state, viewer)
    assert bool(differed) == game.table_rules.secrets


def test_every_step_is_narrated_to_every_viewer_in_every_language(game, laws, matches):
    for match in matches:
        for turn in sample(match.turns[1:], 150):
            for viewer in (None, 0, turn.seat):
                lines = narration.narrate_step(
                    game, play.visible_events(game, turn.step.events, viewer, False)
                )
                assert lines
                assert all(
                    translate(line.phrase, game.translations(code)) for line in lines for code in LANGUAGES
                )


def test_a_game_ended_at_any_point_can_be_shown_and_reported(game, matches):
    for match in matches:
        for length in (1, 2, len(match.turns) // 2):
            steps = [turn.step for turn in match.turns[:length]]
            steps.append(play.step(game, steps[-1].state, None, play.End(reason="host"), dice()))
            assert steps[-1].state.result.standings == ()
            assert shown(game, steps[-1].state, 0)[1] == []
            assert len(game.report(steps).seats) == match.variant[0]


def test_the_picture_is_svg_that_describes_itself(game, matches):
    for _, state in positions(matches, 2):
        for viewer in (None, 0):
            picture = ElementTree.fromstring(game.picture(play.view(game, state, viewer)))
            assert picture.find("{http://www.w3.org/2000/svg}desc").text


@pytest.mark.parametrize("level", LEVELS)
def test_bots_make_legal_moves_that_a_seed_repeats_and_the_coach_can_explain(game, matches, level):
    for _, state in positions(matches[:2], 4):
        for seat in play.prompts(game, state):
            view = game.view(state, seat)
            action = game.bot(view, level, Random(3))
            assert game.bot(view, level, Random(3)) == action
            play.step(game, state, seat, action, dice())
            assert translate(game.explain(view, action), game.translations("en"))


def test_a_finished_match_has_a_report_that_fits_the_games_honours(game, matches):
    awards = game.awards
    for match in matches:
        report = game.report([turn.step for turn in match.turns])
        assert {len(report.seats)} == {len(row) for row in report.chart} == {match.variant[0]}
        for seat in report.seats:
            assert {stat.key for stat in awards.stats} | {b.stat for b in awards.badges} <= set(seat.stats)
            assert all(seat.facets[facet.key] in facet.values for facet in awards.facets)
            assert all(achievement.progress(seat, True) >= 0 for achievement in awards.achievements)


def test_the_committed_playthrough_is_unchanged(game, laws):
    """After a change to the rules, raise the game's version and run this with REWRITE_PLAYTHROUGHS=1."""
    turns = played(game, laws.VARIANTS[0], random_player(game), seed="playthrough")
    lines = [game.rules_version]
    for seq, turn in enumerate(turns):
        if seq < 120 or turn is turns[-1]:
            action = play.dump_action(game, turn.action) if seq else "set-up"
            lines.append(f"{seq} #{turn.seat} {json.dumps(action)}")
            lines += [f"    {json.dumps(event)}" for event in game.events_codec.dump(list(turn.step.events))]
    text = "\n".join([*lines, game.text(play.view(game, turns[-1].step.state, None)), ""])
    path = Path(laws.__file__).with_name("playthrough.txt")
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        path.write_text(text, "utf-8")
    assert text == path.read_text("utf-8")


def test_the_hard_bot_plays_a_legal_move_after_warming_up(game, matches):
    game.warm_up()
    state = matches[0].turns[0].step.state
    seat = min(game.prompts(state))
    action = game.bot(game.view(state, seat), "high", Random(0))
    assert play.step(game, state, seat, action, dice()).state != state
