"""Connect Four, as the site sees it."""

from pathlib import Path

from games.connect_four import bot, honours, rules, show
from games.contract import DUEL, Game, Shapes
from games.options import DuelOptions
from games.phrases import say

GAME = Game(
    id="connect-four",
    name=say("Connect Four"),
    tagline=say("Drop discs and line up four before your rival does."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    shapes=Shapes(
        options=DuelOptions,
        state=rules.State,
        action=rules.Drop,
        event=rules.Dropped,
        seen=rules.Seen,
        legal=rules.Legal,
    ),
    customs=DUEL,
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    default=rules.default,
    view=rules.view,
    moves=rules.moves,
    text=show.text,
    picture=show.picture,
    narrate=show.narrate,
    endings=show.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    honours=honours.HONOURS,
    report=honours.report,
)
