"""Plays Connect Four, Checkers and Reversi here and in OpenSpiel side by side."""

from itertools import pairwise
from random import Random

import pyspiel

from games import play
from games.dice import Dice
from games.options import TwoPlayerOptions
from games.selfplay import seed_from

# OpenSpiel's name for each game, and its names for the actions that make up one of our moves.
_DIALECTS = {
    "connect-four": ("connect_four", lambda move, seat: ["xo"[seat] + str(move.column)]),
    "reversi": ("othello", lambda move, seat: [move.cell]),
    "checkers": ("checkers", lambda move, seat: [start + end for start, end in pairwise(move.path)]),
}


def _whole_moves(theirs, is_chain):
    """In OpenSpiel, each hop of a chain is an action."""
    seat = theirs.current_player()
    for action in theirs.legal_actions():
        name, after = theirs.action_to_string(action), theirs.child(action) if is_chain else None
        if is_chain and after.current_player() == seat:
            yield from ((name, *rest) for rest in _whole_moves(after, is_chain))
        else:
            yield (name,)


class Twins:
    """One game, kept in both. Seat 0 moves first."""

    def __init__(self, game):
        name, self._spell = _DIALECTS[game.id]
        self.game, self._dice = game, Dice(seed_from(0))
        self.ours = game.setup(TwoPlayerOptions(first=0), 2, self._dice).state
        self.theirs = pyspiel.load_game(name).new_initial_state()

    @property
    def is_on(self):
        return not self.ours.result and not self.theirs.is_terminal()

    @property
    def view(self):
        return self.game.view(self.ours, self.ours.turn)

    def our_moves(self):
        return {tuple(self._spell(move, self.ours.turn)): move for move in self.game.moves(self.view)}

    def their_moves(self):
        return list(_whole_moves(self.theirs, self.game.id == "checkers"))

    def play(self, move):
        seat = self.ours.turn
        step = play.step(self.game, self.ours, seat, move, self._dice)
        passes = ["pass" for event in step.events if event.type == "passed"]
        for name in self._spell(move, seat) + passes:
            self.theirs.apply_action(self.theirs.string_to_action(name))
        self.ours = step.state

    def move_of(self, their_bot):
        ahead, names, moves = self.theirs.clone(), (), self.our_moves()
        while names not in moves:
            legal = ahead.legal_actions()
            action = legal[0] if len(legal) == 1 else their_bot.step(ahead)
            names += (ahead.action_to_string(action),)
            ahead.apply_action(action)
        return moves[names]


def compare_random_games(game, seeds):
    """Assert the same mover, legal moves and winner throughout. Returns the number of positions."""
    positions = 0
    for seed in seeds:
        twins, random = Twins(game), Random(seed)
        while twins.is_on:
            moves = twins.our_moves()
            assert twins.theirs.current_player() == twins.ours.turn
            assert sorted(twins.their_moves()) == sorted(moves)
            twins.play(random.choice(list(moves.values())))
            positions += 1
        result = twins.ours.result
        winners = tuple(seat for seat, points in enumerate(twins.theirs.returns()) if points > 0)
        # In Checkers each has drawing rules that the other lacks.
        if game.id != "checkers" or winners:
            assert twins.theirs.is_terminal()
            assert result.winners == winners
        elif result and result.winners:
            assert twins.theirs.is_terminal()
    return positions
