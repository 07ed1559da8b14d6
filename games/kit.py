"""All that a game in a package of its own needs to import. `docs/adding-a-game.md` shows how to use it."""

from games.awards import Achievement, Awards, Badge, Facet, Report, SeatReport, Stat
from games.board_audience import AGENT, Reader
from games.codec import LowercaseStr, frozen_dataclass
from games.contract import NarrationLine, Prompt, Result, RuleError, Step, View, ranked
from games.defaults.define import define_game
from games.dice import Dice
from games.hints import Hint
from games.move_marks import Mark
from games.options import Choice, Options, TwoPlayerOptions
from games.phrases import Phrase, phrase, plural_phrase, who, zero_based
from games.table_rules import TableRules

__all__ = [
    "AGENT",
    "Achievement",
    "Awards",
    "Badge",
    "Choice",
    "Dice",
    "Facet",
    "Hint",
    "LowercaseStr",
    "Mark",
    "NarrationLine",
    "Options",
    "Phrase",
    "Prompt",
    "Reader",
    "Report",
    "Result",
    "RuleError",
    "SeatReport",
    "Stat",
    "Step",
    "TableRules",
    "TwoPlayerOptions",
    "View",
    "define_game",
    "frozen_dataclass",
    "phrase",
    "plural_phrase",
    "ranked",
    "who",
    "zero_based",
]
