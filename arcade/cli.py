"""The `arcade` command."""

import gc
import os
import sys
import threading
from importlib import import_module

from arcade import logs

# These need no settings, data folder or database. Each module has `main(arguments) -> exit status`.
OFFLINE_COMMANDS = {
    "verify": "arcade.agents.verify",
    "review": "arcade.agents.review",
    "match": "arcade.agents.match.command",
    "tournament": "arcade.agents.tournament.command",
    "bot": "arcade.agents.bot.command",
    "new-game": "arcade.authoring.new_game",
    "check-game": "arcade.authoring.check_game",
}

# These can be the first thing that is run on a new site, so the database is made ready for them.
_NEED_TABLES = {"changepassword", "createsuperuser", "demo", "freeze"}


def collect_garbage_less_often() -> None:
    """With Python's defaults, the collector walks every loaded module several times during a start."""
    gc.set_threshold(20_000, 20, 10)


def main() -> None:
    collect_garbage_less_often()
    arguments = sys.argv[1:]
    if arguments and arguments[0] in OFFLINE_COMMANDS:
        sys.exit(import_module(OFFLINE_COMMANDS[arguments[0]]).main(arguments[1:]))
    _run_django_command(arguments)
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        print("\n[offline]", *OFFLINE_COMMANDS, sep="\n    ")


def _run_django_command(arguments: list[str]) -> None:
    import django
    from django.core.management import CommandError, execute_from_command_line

    from arcade.operations import database
    from arcade.operations.management import failures

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcade.settings")
    threading.excepthook = logs.log_thread_failure
    try:
        with failures.in_one_line():
            if arguments and arguments[0] in _NEED_TABLES and not {"-h", "--help"} & set(arguments):
                django.setup()
                database.prepare()
            execute_from_command_line(["arcade", *arguments])
    except CommandError as error:
        sys.exit(f"CommandError: {error}")
