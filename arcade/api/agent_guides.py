"""The Markdown that agents read: the guide, each game's rules, and a room's invitation."""

import json

from django.template.loader import render_to_string

from arcade.api import callers, replies
from arcade.api.endpoints import Call, Markdown, Text
from arcade.tables import presence, table_json
from arcade.tables.refusal import not_found
from games import rules_page
from games.contract import AnyGame
from games.registry import GAMES, find_game


def _render(name: str, **context: object) -> str:
    return render_to_string(f"agents/{name}", {"games": GAMES.values(), **context})


def protocol(game: AnyGame) -> str:
    """The part of the guide that is the same in every game."""
    return "\n".join(_render(part, game=game, code="{CODE}") for part in ("playing.md", "protocol.md"))


def rules_text(game: AnyGame) -> str:
    return f"{rules_page.for_agents(game)}\n{protocol(game)}"


def rules(call: Call, game: str) -> Markdown:
    """A game's rules, ending with the whole protocol."""
    found = find_game(game)
    if found is None:
        raise not_found("There is no such game: see /api/games")
    return replies.as_text(rules_text(found), "markdown")


def whole_guide(call: Call) -> Markdown:
    """The guide to every game, followed by the rules of the one that it takes as its example."""
    example = next(game for game in GAMES.values() if "agent" in game.default_plan)
    guide = _render("guide.md", site=callers.site_url(call.request), example=example)
    return replies.as_text(f"{guide}\n{rules_text(example)}", "markdown")


def invitation(call: Call) -> Markdown:
    """This room's game, its open agent seats, the requests that claim one and play, and the rules."""
    table = call.table
    room = table_json.room(table, presence.now_at(table))
    text = _render(
        "invitation.md",
        site=callers.site_url(call.request),
        game=table.game,
        room=room,
        config=json.dumps(room["config"]),
        open_seats=[seat["seat"] for seat in room["seats"] if "agent" in seat["accepts"]],
    )
    playing = _render("playing.md", game=table.game, code=table.code)
    return replies.as_text(f"{text}\n{playing}\n{rules_page.for_invited_agents(table.game)}", "markdown")


def index(call: Call) -> Text:
    """The site's llms.txt, which links to the guides that an agent needs."""
    return replies.as_text(_render("llms.txt", site=callers.site_url(call.request)))
