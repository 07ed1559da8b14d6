"""Battleship, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.battleship import bot, honours, picture, rules, show
from games.contract import DUEL, Game, GameTypes
from games.options import DuelOptions
from games.phrases import say

GAME = Game(
    id="battleship",
    name=say("Battleship"),
    tagline=say("Hide your fleet, then hunt down your rival's."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=DuelOptions,
        state=rules.State,
        action=rules.Action,
        event=rules.Event,
        seen=rules.Seen,
        legal=rules.Legal,
    ),
    table_rules=replace(DUEL, secrets=True),
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    default=rules.default,
    view=rules.view,
    witness=rules.witness,
    moves=rules.moves,
    text=show.text,
    how_to_act=show.how_to_act,
    picture=picture.picture,
    narrate=show.narrate,
    endings=show.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    honours=honours.HONOURS,
    report=honours.report,
)
