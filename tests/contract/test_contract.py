"""The shipped contract suite on each built-in game, and what we ask of those games besides."""

import json
import os
from pathlib import Path
from random import Random

import pytest

from games import play
from games.checks import CHECKS
from games.checks.playing import played
from games.contract import RuleError
from games.phrases import translate
from games.selfplay import random_player


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_the_game_keeps_the_contract(sample, check):
    check(sample)


def test_a_game_with_secrets_has_a_disguise_that_is_written_apart_from_its_rules(game, sample):
    assert bool(sample.laws.disguise) == game.table_rules.secrets


def test_refusals_are_in_english_and_translated(game, sample):
    random = Random(1)
    outcomes = (
        sample.attempt(state, seat, action)
        for match, state in sample.positions(25)
        for seat in [*play.prompts(game, state), random.choice(match.seats)]
        for action in sample.doubtful_actions(state, seat, random)
    )
    refusals = [outcome for outcome in outcomes if isinstance(outcome, RuleError)]
    assert refusals
    for error in refusals:
        assert error.message.isascii()
        assert not translate(error.phrase, game.translations("ru")).isascii()


def test_a_report_has_a_chart_and_exactly_the_seats_of_its_match(game, sample):
    for match in sample.matches:
        steps = [turn.step for turn in match.turns]
        report = game.report(steps)
        assert {len(report.seats)} == {len(row) for row in report.chart} == {len(match.seats)}
        stopped = sample.attempt(steps[0].state, None, play.End(reason="host"))
        assert stopped.state.result.standings == ()
        assert len(game.report([steps[0], stopped]).seats) == len(match.seats)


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
