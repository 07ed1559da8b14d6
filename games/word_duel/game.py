"""Word Duel, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.contract import DUEL, Game, GameTypes
from games.options import DuelOptions
from games.phrases import say
from games.word_duel import bot, honours, rules, show, words

GAME = Game(
    id="word-duel",
    name=say("Word Duel"),
    tagline=say("One secret word, six guesses each. Find it first."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=DuelOptions,
        state=rules.State,
        action=rules.MakeGuess,
        event=rules.Event,
        seen=rules.Seen,
        legal=rules.Legal,
    ),
    table_rules=replace(DUEL, secrets=True),
    resources={
        "games/word-duel/words": lambda: list(words.GUESSES),
        "games/word-duel/answers": lambda: list(words.ANSWERS),
    },
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    default=rules.default,
    view=rules.view,
    witness=rules.witness,
    moves=rules.moves,
    text=show.text,
    how_to_act=show.how_to_act,
    picture=show.picture,
    narrate=show.narrate,
    endings=show.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    warm_up=bot.warm_up,
    honours=honours.HONOURS,
    report=honours.report,
)
