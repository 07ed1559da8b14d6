"""Hex Island, as the site sees it."""

from pathlib import Path

from games.contract import Game
from games.game_types import GameTypes
from games.hex_island import (
    awards,
    describing,
    events,
    judge,
    moves,
    narration,
    picture,
    redeal,
    rules,
    text,
    view,
)
from games.hex_island.actions import Action, DeclineTrade
from games.hex_island.bot.choose import choose, warm_up
from games.hex_island.bot.coach import explain
from games.hex_island.encoding import HexIslandEncoding
from games.hex_island.hints import HINTS
from games.hex_island.state import IslandOptions, State
from games.phrases import phrase
from games.table_rules import TableRules

GAME = Game(
    id="catan",
    aliases=("hex-island",),
    name=phrase("Hex Island"),
    tagline=phrase("Settle an island, trade for what you lack, and build your way to ten points."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(3, 5),
    default_plan=("human", "hosted", "hosted", "hosted"),
    types=GameTypes(
        options=IslandOptions,
        state=State,
        action=Action,
        event=events.Event,
        visible_state=view.VisibleState,
        legal=view.Legal,
    ),
    table_rules=TableRules(secrets=True, pace=0.7, declines={"answer": DeclineTrade()}),
    resources={"games/catan/board": text.geometry},
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    view=view.view,
    visible_event=events.visible_event,
    revealing_events=("traded",),
    moves=moves.moves,
    forced=moves.forced,
    has_unlisted_moves=moves.has_unlisted_moves,
    describe=describing.describe,
    marks=describing.marks,
    text=text.text,
    map_text=text.map_text,
    how_to_act=text.how_to_act,
    picture=picture.picture,
    narrate=narration.narrate,
    endings=narration.ENDINGS,
    bot=choose,
    warm_up=warm_up,
    explain=explain,
    hints=HINTS,
    encoding=lambda options, seats: HexIslandEncoding(seats),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
    redeal=redeal.redeal,
)
