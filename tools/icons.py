"""Keep a sprite of only the icons that are used. Needs `npm install`.

python -m tools.icons search revolver pistol
python -m tools.icons add games/bang/static/bang/icons.svg revolver flask=brandy-bottle lucide:heart
python -m tools.icons remove games/bang/static/bang/icons.svg flask

A plain name is from game-icons.net, and `lucide:NAME` from Lucide. `ID=NAME` gives the symbol your own id.
"""

import argparse
import json
import re
from pathlib import Path

_PACKAGES = Path(__file__).parent.parent / "node_modules"
_CREDIT = "<!-- Art from game-icons.net (CC BY 3.0) and lucide.dev (ISC). -->"
_STROKED = 'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'


def library() -> dict[str, str]:
    """Every icon by name, as the part of a `<symbol>` that follows its id."""
    art = json.loads((_PACKAGES / "@iconify-json/game-icons/icons.json").read_text("utf-8"))["icons"]
    icons = {name: f'viewBox="0 0 512 512">{icon["body"]}' for name, icon in art.items()}
    for name, shapes in json.loads((_PACKAGES / "lucide-static/icon-nodes.json").read_text("utf-8")).items():
        body = "".join(
            f"<{shape} " + " ".join(f'{key}="{value}"' for key, value in attributes.items()) + "/>"
            for shape, attributes in shapes
        )
        icons[f"lucide:{name}"] = f'viewBox="0 0 24 24"><g {_STROKED}>{body}</g>'
    return icons


def read(sprite: Path) -> dict[str, str]:
    text = sprite.read_text("utf-8") if sprite.exists() else ""
    return dict(re.findall(r'<symbol id="([^"]+)" (.*?)</symbol>', text, re.DOTALL))


def write(sprite: Path, symbols: dict[str, str]) -> None:
    lines = [f'<symbol id="{name}" {body}</symbol>' for name, body in sorted(symbols.items())]
    sprite.parent.mkdir(parents=True, exist_ok=True)
    sprite.write_text(
        "\n".join(['<svg xmlns="http://www.w3.org/2000/svg">', _CREDIT, *lines, "</svg>\n"]), "utf-8"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    for command in ("search", "add", "remove"):
        arguments = commands.add_parser(command)
        if command != "search":
            arguments.add_argument("sprite", type=Path)
        arguments.add_argument("names", nargs="+")
    asked = parser.parse_args()
    icons = library()

    if asked.command == "search":
        for word in asked.names:
            print(f"{word}:", *(name for name in icons if word.lower() in name))
        return
    symbols = read(asked.sprite)
    for entry in asked.names:
        alias, _, name = entry.rpartition("=")
        if name not in (icons if asked.command == "add" else symbols):
            parser.error(f"there is no icon called {name}")
        if asked.command == "add":
            symbols[alias or name.removeprefix("lucide:")] = icons[name]
        else:
            del symbols[name]
    write(asked.sprite, symbols)


if __name__ == "__main__":
    main()
