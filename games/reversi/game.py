"""Reversi, as the site sees it."""

from pathlib import Path

from games.contract import Game
from games.game_types import GameTypes
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.reversi import awards, bot, describing, judge, narration, picture, rules, text
from games.reversi.encoding import ReversiEncoding
from games.reversi.hints import HINTS
from games.table_rules import TWO_PLAYER_RULES

GAME = Game(
    id="reversi",
    name=phrase("Reversi"),
    tagline=phrase("Trap discs to flip them, and own the board at the end."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=TwoPlayerOptions,
        state=rules.State,
        action=rules.Place,
        event=rules.Event,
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
    encoding=lambda options, seats: ReversiEncoding(),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
)
