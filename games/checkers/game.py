"""Checkers, as the site sees it."""

from functools import partial
from pathlib import Path

from games.checkers import awards, bot, rules, show, tree
from games.contract import TWO_PLAYER_RULES, Game, GameTypes
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.search.thinking import warm_up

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
        visible_state=rules.Seen,
        legal=rules.Legal,
    ),
    table_rules=TWO_PLAYER_RULES,
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    view=rules.view,
    moves=rules.moves,
    text=show.text,
    picture=show.picture,
    narrate=show.narrate,
    endings=show.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    warm_up=partial(warm_up, tree.TREE),
    awards=awards.AWARDS,
    report=awards.report,
)
