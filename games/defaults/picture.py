"""The picture of a game that draws none: its text board, on a card that lies on felt."""

import unicodedata
from html import escape

from games import svg

_SIDE, _RIM, _PADDING = 880, 70, 50
_CELL_WIDTH, _LINE_HEIGHT = 0.62, 1.25
"""As shares of the font's size."""
_LARGEST_FONT = 72
# The PNG renderer has only Inter, which is not monospaced, so every character is given its own position.
_FONT = f"ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', {svg.FONT}"
_INK = "#231f1a"
_ARMS = {
    "LEFT": [(-1, 0)],
    "RIGHT": [(1, 0)],
    "UP": [(0, -1)],
    "DOWN": [(0, 1)],
    "HORIZONTAL": [(-1, 0), (1, 0)],
    "VERTICAL": [(0, -1), (0, 1)],
}


def of_text(text: str) -> str:
    # XML cannot hold control characters, even escaped.
    lines = ["".join(c if c.isprintable() else " " for c in line) for line in text.expandtabs().splitlines()]
    columns, room = max([1, *map(len, lines)]), _SIDE - 2 * (_RIM + _PADDING)
    size = min(_LARGEST_FONT, room / (columns * _CELL_WIDTH), room / (max(1, len(lines)) * _LINE_HEIGHT))
    cell, line_height = size * _CELL_WIDTH, size * _LINE_HEIGHT
    width, height = columns * cell + 2 * _PADDING, len(lines) * line_height + 2 * _PADDING
    left, top = (_SIDE - width) / 2, (_SIDE - height) / 2
    rows = (
        _row(line, left + _PADDING, top + _PADDING + number * line_height, size)
        for number, line in enumerate(lines)
        if line.strip()
    )
    return svg.document(
        _SIDE,
        _SIDE,
        "\n".join(lines),
        svg.tag("rect", width=_SIDE, height=_SIDE, fill="#17493c"),
        svg.tag("rect", x=left, y=top + 10, width=width, height=height, rx=28, fill="#0e2f27"),
        svg.tag("rect", x=left, y=top, width=width, height=height, rx=28, fill="#fbf6e9"),
        svg.tag(
            "g",
            *rows,
            font_family=_FONT,
            font_size=size,
            font_weight=700,
            fill=_INK,
            text_anchor="middle",
        ),
    )


def _row(line: str, left: float, top: float, size: float) -> str:
    cell, height = size * _CELL_WIDTH, size * _LINE_HEIGHT
    letters, strokes = {}, []
    for column, character in enumerate(line):
        centre = left + (column + 0.5) * cell
        if arms := _arms(character):
            start = f"M{centre:.1f} {top + height / 2:.1f}"
            strokes += [f"{start}l{across * cell / 2:.1f} {down * height / 2:.1f}" for across, down in arms]
        elif character != " ":
            letters[f"{centre:.1f}"] = character
    style: dict[str, str | float] = {"stroke": _INK, "stroke_width": size / 14, "stroke_linecap": "square"}
    drawn = svg.tag("path", d="".join(strokes), **style) if strokes else ""
    return drawn + svg.tag(
        "text", escape("".join(letters.values())), x=" ".join(letters), y=top + 0.75 * height
    )


def _arms(character: str) -> list[tuple[int, int]]:
    """The directions of a box-drawing character's lines. Inter lacks these characters, so they are drawn."""
    name = unicodedata.name(character, "")
    if not name.startswith("BOX DRAWINGS") or "DIAGONAL" in name:
        return []
    return [arm for word in name.split() for arm in _ARMS.get(word, ())]
