"""Removes a model's thinking from its reply, so that a move which it only considered is never played."""

import json
import re

_NAME = (
    r"(?:\w+:)?(?:inner_|internal_)?"
    r"(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis|scratchpad|monologue|draft)"
)
# Each entry is what opens and what closes the thinking in one family of models.
_MARKERS = [
    (re.compile(opening, re.IGNORECASE), re.compile(closing, re.IGNORECASE))
    for opening, closing in (
        (r"<(?:\w+:)?think(?:ing)?(?:\s[^<>]*)?>", r"</(?:\w+:)?think(?:ing)?\s*>"),
        (rf"<{_NAME}(?:\s[^<>]*)?>", rf"</{_NAME}\s*>"),
        (rf"\[{_NAME}\]", rf"\[/{_NAME}\]"),  # Mistral
        (r"◁think▷", r"◁/think▷"),  # Kimi
        (rf"<\|(?:start|begin_of)_{_NAME}\|>", rf"<\|end(?:_of)?_{_NAME}\|>"),  # Cohere, OpenThinker
        (r"<\|channel\|>analysis", r"<\|channel\|>final"),  # gpt-oss
        (r"<\|channel>thought", r"<channel\|>"),  # Gemma
        (r"Here(?: is|'s) my thought process:", r"Here(?: is|'s) my response:"),  # Granite
    )
]
_MARKER_OR_OBJECT = re.compile(
    "|".join([r'\{\s*"', *(marker.pattern for pair in _MARKERS for marker in pair)]), re.IGNORECASE
)


def _end_of_object(text: str, start: int) -> int:
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, start)[1]
    except (ValueError, RecursionError):
        return start + 1


def without_drafts(text: str) -> str:
    """Thinking that is never closed runs to the end. A marker inside a JSON object is only text."""
    kept: list[str] = []
    position = 0
    while found := _MARKER_OR_OBJECT.search(text, position):
        kept.append(text[position : found.start()])
        closing = next((closing for opening, closing in _MARKERS if opening.fullmatch(found[0])), None)
        if found[0].startswith("{"):
            position = _end_of_object(text, found.start())
            kept.append(text[found.start() : position])
        elif closing:
            end = closing.search(text, found.end())
            position = end.end() if end else len(text)
        else:
            # Some chat templates put the opening marker in the prompt, so all that came before was thinking.
            kept, position = [], found.end()
    return "".join([*kept, text[position:]])
