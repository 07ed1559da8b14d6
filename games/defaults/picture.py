"""The picture of a game that draws none: its text board, on a card that lies on felt."""

from html import escape

from games import svg

_SIDE, _RIM, _PADDING = 880, 70, 50
_CELL_WIDTH, _LINE_HEIGHT = 0.62, 1.4
"""As shares of the font's size."""
_LARGEST_FONT = 72
# The PNG renderer has only Inter, which is not monospaced, so every character is given its own position.
_FONT = f"ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', {svg.FONT}"


def of_text(text: str) -> str:
    # XML cannot hold control characters, even escaped.
    lines = ["".join(c if c.isprintable() else " " for c in line) for line in text.expandtabs().splitlines()]
    columns, room = max([1, *map(len, lines)]), _SIDE - 2 * (_RIM + _PADDING)
    size = min(_LARGEST_FONT, room / (columns * _CELL_WIDTH), room / (max(1, len(lines)) * _LINE_HEIGHT))
    cell, line_height = size * _CELL_WIDTH, size * _LINE_HEIGHT
    width, height = columns * cell + 2 * _PADDING, len(lines) * line_height + 2 * _PADDING
    left, top = (_SIDE - width) / 2, (_SIDE - height) / 2
    rows = (
        _row(line, left + _PADDING, top + _PADDING + (number + 0.75) * line_height, cell)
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
            fill="#231f1a",
            text_anchor="middle",
        ),
    )


def _row(line: str, left: float, baseline: float, cell: float) -> str:
    centres = (left + (column + 0.5) * cell for column, character in enumerate(line) if character != " ")
    return svg.tag("text", escape(line.replace(" ", "")), x=" ".join(f"{x:.1f}" for x in centres), y=baseline)
