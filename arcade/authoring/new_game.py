"""`arcade new-game NAME`: writes a package that holds a small working game."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from games import registry
from games.admission import UnfitGame
from games.defaults.words import title

STARTER = Path(__file__).with_name("starter")

_STARTERS_NAMES = re.compile("arcade_three_in_a_row|three-in-a-row|Three in a row")


def package_files(game_id: str) -> dict[str, str]:
    """The text of each file by its path. The module has a prefix, so that it cannot hide another module."""
    module = f"arcade_{game_id.replace('-', '_')}"
    names = {
        "arcade_three_in_a_row": module,
        "three-in-a-row": game_id,
        "Three in a row": title(game_id).text,
    }
    sources = {
        "README.md": "README.md",
        "pyproject.toml": "pyproject.toml.txt",
        f"{module}/game.py": "game.py",
        f"{module}/rules.md": "rules.md",
        "tests/test_game.py": "test_game.py.txt",
    }
    return {f"{module}/__init__.py": ""} | {
        path: _STARTERS_NAMES.sub(lambda found: names[found[0]], (STARTER / source).read_text("utf-8"))
        for path, source in sources.items()
    }


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="arcade new-game",
        description="Write a package with a small working game, to make your own from.",
    )
    parser.add_argument(
        "name", metavar="NAME", help="the game's id and its new folder, such as three-in-a-row"
    )
    name = parser.parse_args(arguments).name.strip().rstrip("/")
    try:
        registry.require_free_id(name)
        Path(name).mkdir()
        for path, text in package_files(name).items():
            Path(name, path).parent.mkdir(exist_ok=True)
            Path(name, path).write_text(text, "utf-8")
    except FileExistsError:
        print(f"{name} exists already. Choose another name, or move it out of the way.", file=sys.stderr)
        return 1
    except (UnfitGame, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Wrote the folder {name}. To install the game, check it and play it, run:\n")
    print(f"    pip install --editable ./{name}\n    arcade check-game {name}\n    arcade serve")
    return 0
