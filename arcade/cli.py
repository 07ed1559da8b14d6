"""The `arcade` command."""

import os
import sys
from importlib import import_module

# These need no settings, data folder or database. Each module has `main(arguments) -> exit status`.
_OFFLINE = {"verify": "arcade.agents.verify", "match": "arcade.agents.match"}


def main() -> None:
    arguments = sys.argv[1:]
    if arguments and arguments[0] in _OFFLINE:
        sys.exit(import_module(_OFFLINE[arguments[0]]).main(arguments[1:]))

    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "arcade.settings")
    execute_from_command_line(["arcade", *arguments])
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        print("\n[offline]", *_OFFLINE, sep="\n    ")
