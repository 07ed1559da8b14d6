"""`manage.py`, but every game has the same dice and a bot's choice follows from what it sees."""

from random import Random

from django.conf import settings

from arcade import cli
from games.registry import GAMES
from games.selfplay import seed_from
from tests.support import even_priority


def choose(game_id, view, level):
    game = GAMES[game_id]
    return game.bot(view, level, Random(game.visible_state_codec.encode(view.state)))


if __name__ == "__main__":
    even_priority.set_up()

    from arcade.hosted import bot_jobs
    from arcade.tables import gameplay

    gameplay.new_seed = lambda: seed_from("browser")
    bot_jobs.choose = choose
    settings.MIDDLEWARE.append("tests.support.error_watch.middleware")
    cli.main()
