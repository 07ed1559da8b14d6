"""The migration that follows a change in a house bot's strength."""

from importlib import import_module

import pytest
from django.apps import apps

from arcade.matches.bot_players import player_of
from arcade.matches.models import Career
from arcade.matches.rating_math import Skill
from arcade.tables.values.seat import HostedPlayer

migration = import_module("arcade.matches.migrations.0004_stronger_hard_bots")
hex_migration = import_module("arcade.matches.migrations.0010_stronger_hex_island_bot")


def test_only_the_changed_bots_ratings_become_as_uncertain_as_a_newcomers(site):
    settled, uncertain = Skill(40, 1), Skill(40)
    hard, easy = (
        player_of(HostedPlayer(provider="house", model="", effort=level)) for level in ("high", "low")
    )
    cases = [
        (hard, "reversi", (*settled, settled.floor), (*uncertain, uncertain.floor)),
        (hard, "checkers", (*settled, None), (*uncertain, None)),
        (hard, "connect-four", (None, None, None), (None, None, None)),
        (hard, "catan", (*settled, settled.floor), (*uncertain, uncertain.floor)),
        (easy, "catan", (*settled, settled.floor), (*settled, settled.floor)),
        (hard, "war", (*settled, settled.floor), (*settled, settled.floor)),
        (easy, "reversi", (*settled, settled.floor), (*settled, settled.floor)),
    ]
    for player, game, (mu, sigma, floor), _ in cases:
        player.save()
        Career.objects.create(
            player=player, game=game, kind="house", mu=mu, sigma=sigma, floor=floor, tally={}
        )
    migration.widen_ratings(apps, None)
    hex_migration.widen_rating(apps, None)
    for player, game, _, expected in cases:
        career = Career.objects.get(player=player, game=game)
        assert (career.mu, career.sigma, career.floor) == pytest.approx(expected)
