"""What the tests of the two-seat games with secrets share."""

import json

import pytest

from games import narration, play
from games.contract import RuleError
from games.dice import Dice
from games.phrases import translate
from games.selfplay import seed_from


class JsonMatch:
    """A game played through the JSON that clients send. `steps` has all that happened."""

    def __init__(self, game, state=None, seed=1, **config):
        self.game, self.dice, self.steps = game, Dice(seed_from(seed)), []
        self.state = state or game.setup(game.options_codec.parse(json.dumps(config)), 2, self.dice).state

    def send(self, seat, type, **fields):
        return self.step(seat, self.game.action_codec.parse(json.dumps({"type": type, **fields})))

    def time_out(self, seat):
        return self.step(seat, play.Timeout())

    def step(self, seat, action):
        self.steps.append(play.step(self.game, self.state, seat, action, self.dice))
        self.state = self.steps[-1].state
        return self.events(seat)

    def refusal(self, seat, type, **fields):
        cursor = self.dice.cursor
        with pytest.raises(RuleError) as refused:
            self.send(seat, type, **fields)
        assert self.dice.cursor == cursor
        return refused.value.code

    @property
    def asked(self):
        return dict(play.prompts(self.game, self.state))

    @property
    def ending(self):
        return self.state.result and (self.state.result.reason, self.state.result.winners)

    def view(self, viewer):
        return play.view(self.game, self.state, viewer)

    def seen(self, viewer):
        return self.game.visible_state_codec.dump(self.view(viewer).state)

    def events(self, viewer, step=-1):
        return self.game.events_codec.dump(self._witnessed(self.steps[step], viewer))

    def _witnessed(self, step, viewer):
        return play.visible_events(self.game, step.events, viewer, self.state.result is not None)

    def everything_shown(self, viewer):
        """The view in every form, and the whole history with its play-by-play."""
        game, view = self.game, self.view(viewer)
        history = [self._witnessed(step, viewer) for step in self.steps]
        told = [
            translate(line.phrase, game.translations("en"))
            for seen in history
            for line in narration.narrate_step(game, seen)
        ]
        return view, play.moves(game, view), game.text(view), game.picture(view), self.asked, history, told

    def earned(self, seat):
        """The keys of the one-match achievements that the seat has earned."""
        report = self.game.report(self.steps).seats[seat]
        won = seat in self.state.result.winners
        return {goal.key for goal in self.game.awards.achievements if goal.progress(report, won) >= goal.goal}
