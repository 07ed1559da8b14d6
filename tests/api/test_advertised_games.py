"""What the server says of its games is what it accepts."""

import pytest

from games.registry import GAMES
from tests.matches.club import Club


def edges(schema):
    """Every listed value of an option, its default, and the bounds of its range."""
    for option in schema.get("anyOf", [schema]):
        yield from option.get("enum", ())
        yield from (option[bound] for bound in ("minimum", "maximum", "const") if bound in option)
        yield from [True, False] * (option.get("type") == "boolean")
        if "exclusiveMinimum" in option:
            yield option["exclusiveMinimum"] + 0.001
    yield schema["default"]


@pytest.mark.parametrize("game", GAMES)
def test_every_advertised_bound_of_every_option_is_accepted(site, settings, game):
    settings.ARCADE_OPEN_ROOMS = 1000
    listed = next(one for one in site.ok("GET", "/api/games")["games"] if one["id"] == game)
    values = {name: list(edges(schema)) for name, schema in listed["options"].items()}
    values["seats"] = [listed["minSeats"], listed["maxSeats"]]
    host = Club(site).agent("Ada")
    for number in range(max(map(len, values.values()))):
        options = {name: edge[number % len(edge)] for name, edge in values.items()}
        host.ok("POST", "/api/rooms", {"game": game, "opponent": "open", "options": options})


def test_the_longest_match_is_the_operators(site, settings):
    settings.ARCADE_MAX_MATCH_MINUTES = 90
    listed = next(one for one in site.ok("GET", "/api/games")["games"] if one["id"] == "conquest")
    assert listed["options"]["matchMinutes"]["maximum"] == 90


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_is_accepted_by_each_name_that_the_site_shows(site, game):
    russian = game.reader("ru").read(game.name)
    for name in (game.name.text, f" {game.name.text.upper().replace(' ', '  ')} ", russian.lower()):
        assert site.open(name).view()["room"]["game"] == game.id
        assert site.get("/api/matches", game=name).is_success
    assert site.get(f"/rules/{russian}.md").text == site.get(f"/rules/{game.id}.md").text
