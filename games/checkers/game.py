"""Checkers, as the site sees it."""

from pathlib import Path

from games.checkers import awards, bot, describing, judge, narration, picture, rules, text
from games.checkers.encoding import CheckersEncoding
from games.checkers.hints import HINTS
from games.contract import Game
from games.game_types import GameTypes
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.table_rules import TWO_PLAYER_RULES

GAME = Game(
    id="checkers",
    name=phrase("Checkers"),
    tagline=phrase("Jump your rival's pieces and crown your own."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=TwoPlayerOptions,
        state=rules.State,
        action=rules.Move,
        event=rules.Moved,
        visible_state=rules.VisibleState,
        legal=rules.Legal,
    ),
    table_rules=TWO_PLAYER_RULES,
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    view=rules.view,
    moves=rules.moves,
    describe=describing.describe,
    marks=describing.marks,
    text=text.text,
    picture=picture.picture,
    narrate=narration.narrate,
    endings=narration.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    warm_up=bot.warm_up,
    hints=HINTS,
    encoding=lambda options, seats: CheckersEncoding(),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
)
