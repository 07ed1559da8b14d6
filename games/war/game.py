"""War, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.contract import Game
from games.game_types import GameTypes
from games.options import Choice
from games.phrases import phrase, plural_phrase
from games.table_rules import TWO_PLAYER_RULES
from games.war import (
    actions,
    awards,
    bot,
    describing,
    events,
    judge,
    narration,
    picture,
    redeal,
    rules,
    state,
    text,
    view,
)
from games.war.encoding import WarEncoding
from games.war.hints import HINTS

GAME = Game(
    id="war",
    name=phrase("War"),
    tagline=phrase("The higher card takes both. A tie means war."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=state.WarOptions,
        state=state.State,
        action=actions.Action,
        event=events.Event,
        visible_state=view.VisibleState,
        legal=view.Legal,
    ),
    table_rules=replace(TWO_PLAYER_RULES, secrets=True),
    choices=(
        Choice(
            option="mode",
            label=phrase("Mode"),
            values=(
                ("tactical", phrase("Tactical: pick from a hand")),
                ("classic", phrase("Classic: just flip")),
            ),
        ),
        Choice(
            option="maxRounds",
            label=phrase("Length"),
            values=tuple(
                (count, plural_phrase("{count} round", "{count} rounds", count)) for count in (20, 50, 100)
            ),
        ),
    ),
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    view=view.view,
    visible_event=events.visible_event,
    moves=view.moves,
    describe=describing.describe,
    marks=describing.marks,
    text=text.text,
    picture=picture.picture,
    narrate=narration.narrate,
    endings=narration.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    forced=view.forced,
    hints=HINTS,
    encoding=lambda options, seats: WarEncoding(),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
    redeal=redeal.redeal,
)
