"""Checkers, as the site sees it."""

from functools import partial
from pathlib import Path

from games.checkers import bot, honours, rules, show, tree
from games.contract import DUEL, Game, GameTypes
from games.options import DuelOptions
from games.phrases import say
from games.search.thinking import warm_up

GAME = Game(
    id="checkers",
    name=say("Checkers"),
    tagline=say("Jump your rival's pieces and crown your own."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=DuelOptions,
        state=rules.State,
        action=rules.Move,
        event=rules.Moved,
        seen=rules.Seen,
        legal=rules.Legal,
    ),
    table_rules=DUEL,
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
    warm_up=partial(warm_up, tree.TREE),
    honours=honours.HONOURS,
    report=honours.report,
)
