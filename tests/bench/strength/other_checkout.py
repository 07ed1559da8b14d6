"""Plays the house bots of another checkout of the project, such as the last release, in a child process."""

import json
import subprocess
import sys
from contextlib import contextmanager

# It runs in the other checkout, so it uses only names that every release has.
_SERVER = """
import json, random, sys, time
from games.registry import GAMES
game = GAMES[sys.argv[1]]
game.warm_up()
for line in sys.stdin:
    state, seat, level, seed = json.loads(line)
    view, start = game.view(game.state_codec.load(state), seat), time.process_time()
    action = game.bot(view, level, random.Random(seed))
    print(json.dumps([game.action_codec.dump(action), time.process_time() - start]), flush=True)
"""


class OtherBot:
    """It is sent the state, of which it shows its bot only the seat's view."""

    def __init__(self, game, process):
        self.game, self.process, self.seconds, self.moves = game, process, 0.0, 0

    def choose(self, state, seat, level, seed):
        question = [self.game.state_codec.dump(state), seat, level, seed]
        print(json.dumps(question), file=self.process.stdin, flush=True)
        action, seconds = json.loads(self.process.stdout.readline())
        self.seconds += seconds
        self.moves += 1
        return self.game.action_codec.load(action)


@contextmanager
def bot_of(checkout, game):
    command, pipe = [sys.executable, "-c", _SERVER, game.id], subprocess.PIPE
    with subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True) as process:
        yield OtherBot(game, process)
