"""War, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.contract import DUEL, Game, GameTypes
from games.options import Choice
from games.phrases import say, say_n
from games.war import bot, honours, picture, rules, shapes, show

GAME = Game(
    id="war",
    name=say("War"),
    tagline=say("The higher card takes both. A tie means war."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 3),
    types=GameTypes(
        options=shapes.WarOptions,
        state=shapes.State,
        action=shapes.Action,
        event=shapes.Event,
        seen=shapes.Seen,
        legal=shapes.Legal,
    ),
    table_rules=replace(DUEL, secrets=True),
    choices=(
        Choice(
            option="mode",
            label=say("Mode"),
            values=(("tactical", say("Tactical: pick from a hand")), ("classic", say("Classic: just flip"))),
        ),
        Choice(
            option="maxRounds",
            label=say("Length"),
            values=tuple((count, say_n("{count} round", "{count} rounds", count)) for count in (20, 50, 100)),
        ),
    ),
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    default=rules.default,
    view=rules.view,
    witness=rules.witness,
    moves=rules.moves,
    text=show.text,
    picture=picture.picture,
    narrate=show.narrate,
    endings=show.ENDINGS,
    bot=bot.choose,
    explain=bot.explain,
    forced=rules.forced,
    honours=honours.HONOURS,
    report=honours.report,
)
