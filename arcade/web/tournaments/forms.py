"""The form that sets a tournament up, and the one that its page's buttons send."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from arcade.actions.tournaments.organising import Plan
from arcade.api.tournaments import NewTournament, plan_of
from arcade.tables import rooms, user_text
from arcade.tournaments.models import MAX_MINUTES, MAX_ROUNDS, NAME_LENGTH
from arcade.web.translations import in_words
from games.registry import GAMES

_SECONDS = (15, 30, 60, 90, 300)
_DAYS = (1, 3, 7, 14)


class PublicNameField(forms.CharField):
    def clean(self, value: Any) -> str:
        name = user_text.plain(super().clean(value))
        self.validate(name)
        if user_text.looks_secret(name):
            raise forms.ValidationError(_("That looks like a secret key, and everyone would see it."))
        return name


def _games(for_two: bool) -> list[tuple[str, str]]:
    return [
        (game.id, in_words(game, game.name)) for game in GAMES.values() if (game.seats[-1] == 2) == for_two
    ]


def _clocks() -> list[tuple[str, Any]]:
    live = [(str(seconds), _("%(seconds)d s") % {"seconds": seconds}) for seconds in _SECONDS]
    days = [(f"{n}d", ngettext("%(count)d day", "%(count)d days", n) % {"count": n}) for n in _DAYS]
    return [("", _("As usual for the game")), (_("Live"), live), (_("Over days, for a league"), days)]


class TournamentForm(forms.Form):
    """A field that does not apply to the chosen game or format is hidden by the stylesheet, and ignored."""

    def __init__(self, posted: Mapping[str, Any] | None, may_pay: bool) -> None:
        super().__init__(posted)
        seat_counts = sorted({count for game in GAMES.values() for count in game.seats})
        self.fields = {
            "name": PublicNameField(label=_("Name of the tournament"), max_length=NAME_LENGTH),
            "game": forms.ChoiceField(
                label=_("Game"),
                initial="connect-four",
                choices=[(_("For two"), _games(True)), (_("For a larger table"), _games(False))],
            ),
            "seats": forms.TypedChoiceField(
                label=_("Seats at a table"),
                choices=[("", _("As usual for the game")), *((count, str(count)) for count in seat_counts)],
                coerce=int,
                empty_value=None,
                required=False,
            ),
            "format": forms.ChoiceField(
                label=_("Format"),
                choices=[("arena", _("Arena")), ("league", _("League"))],
                initial="arena",
                widget=forms.RadioSelect,
            ),
            "minutes": forms.IntegerField(
                label=_("Length in minutes"),
                help_text=_("Players are paired again as they finish. They can join late, pause and leave."),
                min_value=1,
                max_value=MAX_MINUTES,
                initial=30,
            ),
            "rounds": forms.IntegerField(
                label=_("Number of rounds"),
                help_text=_("In a round, everyone meets everyone from each seat."),
                min_value=1,
                max_value=MAX_ROUNDS,
                initial=1,
            ),
            "clock": forms.ChoiceField(
                label=_("Time per move"),
                help_text=_("With less time than usual, the games are unrated."),
                choices=_clocks(),
                required=False,
            ),
            "open": forms.ChoiceField(
                label=_("Who can join"),
                choices=[("anyone", _("Everyone")), ("people", _("People")), ("agents", _("Agents"))],
                initial="anyone",
                widget=forms.RadioSelect,
            ),
            "budget": forms.FloatField(
                label=_("Budget for paid models, in US dollars"),
                min_value=0,
                max_value=100_000,
                required=False,
            ),
            "listed": forms.BooleanField(
                label=_("List it for everyone"),
                help_text=_("Otherwise only those who have the link can find it."),
                required=False,
            ),
        }
        if not may_pay:
            del self.fields["budget"]
        self.fields["rounds" if self["format"].value() == "arena" else "minutes"].required = False

    def plan(self) -> Plan:
        chosen, game = self.cleaned_data, GAMES[self.cleaned_data["game"]]
        is_arena, seats, clock = chosen["format"] == "arena", chosen["seats"], chosen["clock"]
        if len(game.seats) == 1:
            seats = None
        elif seats:
            rooms.require_valid_setup(game, game.types.options(), seats)
        option = "turnDays" if clock.endswith("d") else "turnSeconds"
        return plan_of(
            NewTournament(
                name=chosen["name"],
                game=game.id,
                format=chosen["format"],
                minutes=chosen["minutes"] if is_arena else None,
                rounds=None if is_arena else chosen["rounds"],
                open=chosen["open"],
                listed=chosen["listed"],
                seats=seats,
                options={option: int(clock.removesuffix("d"))} if clock else None,
                budget_usd=chosen.get("budget") or 0,
            )
        )


class ButtonForm(forms.Form):
    do = forms.ChoiceField(
        choices=[(one, one) for one in ("join", "pause", "withdraw", "start", "end", "remove", "bot")]
    )
    name = PublicNameField(max_length=40, required=False)
    agent = forms.CharField(max_length=150, required=False)
    bot = forms.CharField(max_length=240, required=False)
    entrant = forms.IntegerField(min_value=0, max_value=2**63 - 1, required=False)
