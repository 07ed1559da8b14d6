"""`manage.py`, but every game has the same dice and a bot's choice follows from what it sees."""

import os
from random import Random

import django

from arcade import cli
from games.registry import GAMES
from games.selfplay import seed_from


def choose(game_id, view, level):
    game = GAMES[game_id]
    return game.bot(view, level, Random(game.visible_state_codec.encode(view.state)))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "arcade.settings"
    cli.collect_garbage_less_often()
    django.setup()

    from arcade.background import cpu_jobs
    from arcade.hosted import bot_jobs
    from arcade.tables import gameplay

    gameplay.new_seed = lambda: seed_from("browser")
    bot_jobs.choose = choose
    for work in cpu_jobs.Work:
        work.pool.niceness = 0  # Other tests keep the cores busy, and would starve a low-priority process.
    cli.main()
