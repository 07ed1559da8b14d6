"""Battleship, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.battleship import awards, bot, describing, judge, narration, picture, redeal, rules, text
from games.battleship.encoding import BattleshipEncoding
from games.battleship.hints import HINTS
from games.contract import Game
from games.game_types import GameTypes
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.table_rules import TWO_PLAYER_RULES

GAME = Game(
    id="battleship",
    name=phrase("Battleship"),
    tagline=phrase("Hide your fleet, then hunt down your rival's."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=TwoPlayerOptions,
        state=rules.State,
        action=rules.Action,
        event=rules.Event,
        visible_state=rules.VisibleState,
        legal=rules.Legal,
    ),
    table_rules=replace(TWO_PLAYER_RULES, secrets=True),
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    view=rules.view,
    visible_event=rules.visible_event,
    moves=rules.moves,
    describe=describing.describe,
    marks=describing.marks,
    text=text.text,
    how_to_act=text.how_to_act,
    picture=picture.picture,
    narrate=narration.narrate,
    endings=narration.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    hints=HINTS,
    encoding=lambda options, seats: BattleshipEncoding(),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
    redeal=redeal.redeal,
)
