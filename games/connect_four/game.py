"""Connect Four, as the site sees it."""

from pathlib import Path

from games.connect_four import awards, bot, describing, judge, narration, picture, rules, text
from games.connect_four.encoding import ConnectFourEncoding
from games.connect_four.hints import HINTS
from games.contract import Game
from games.game_types import GameTypes
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.table_rules import TWO_PLAYER_RULES

GAME = Game(
    id="connect-four",
    name=phrase("Connect Four"),
    tagline=phrase("Drop discs and line up four before your rival does."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=TwoPlayerOptions,
        state=rules.State,
        action=rules.Drop,
        event=rules.Dropped,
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
    encoding=lambda options, seats: ConnectFourEncoding(),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
)
