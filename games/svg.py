"""Building blocks for board pictures. The renderer knows no CSS variables and only the bundled font."""

from html import escape

SEAT_COLOURS = ("#2f7de1", "#ef8326", "#9257d6", "#2fa564", "#e8609f", "#e5bd23", "#22aeb8", "#a8704a")
FONT = "Inter, sans-serif"


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """`tag("circle", cx=4, stroke_width=2)`. Children are markup; use `label` for text."""
    pairs = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(v) if isinstance(v, str) else round(v, 2)}"'
        for key, v in attributes.items()
    )
    return f"<{name}{pairs}>{''.join(children)}</{name}>" if children else f"<{name}{pairs}/>"


def label(text: str | int, x: float, y: float, size: float, fill: str, anchor: str = "middle") -> str:
    """Bold text, centred on `y`."""
    return tag(
        "text",
        escape(str(text)),
        x=x,
        y=y + size * 0.36,
        font_size=size,
        font_weight=700,
        fill=fill,
        text_anchor=anchor,
    )


def document(width: int, height: int, description: str, *children: str) -> str:
    """A whole picture, which describes itself in text."""
    return tag(
        "svg",
        tag("desc", escape(description)),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        font_family=FONT,
        role="img",
    )
