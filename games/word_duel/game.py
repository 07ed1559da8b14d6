"""Word Duel, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.contract import Game
from games.game_types import GameTypes
from games.options import TwoPlayerOptions
from games.phrases import phrase
from games.table_rules import TWO_PLAYER_RULES
from games.word_duel import awards, bot, describing, judge, narration, picture, redeal, rules, text, words
from games.word_duel.encoding import WordDuelEncoding
from games.word_duel.hints import HINTS

GAME = Game(
    id="word-duel",
    name=phrase("Word Duel"),
    tagline=phrase("One secret word, six guesses each. Find it first."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=TwoPlayerOptions,
        state=rules.State,
        action=rules.MakeGuess,
        event=rules.Event,
        visible_state=rules.VisibleState,
        legal=rules.Legal,
    ),
    table_rules=replace(TWO_PLAYER_RULES, secrets=True),
    resources={
        "games/word-duel/words": lambda: list(words.GUESSES),
        "games/word-duel/answers": lambda: list(words.ANSWERS),
    },
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    view=rules.view,
    visible_event=rules.visible_event,
    moves=rules.moves,
    random_move=bot.any_word,
    describe=describing.describe,
    marks=describing.marks,
    text=text.text,
    how_to_act=text.how_to_act,
    picture=picture.picture,
    narrate=narration.narrate,
    endings=narration.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    warm_up=bot.warm_up,
    hints=HINTS,
    encoding=lambda options, seats: WordDuelEncoding(),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
    redeal=redeal.redeal,
)
