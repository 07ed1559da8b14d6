"""The one page on which staff look at a report, a line, a player or a table, and act."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django import forms

from accounts import names as public_names
from accounts.models import Player
from arcade.people import related_players, sanctions
from arcade.people.models import Report, Sanction
from arcade.people.staff_actions import Moderator
from arcade.tables import models, store, user_text
from arcade.tables.table import Table

_AROUND = 6
_LATEST = 30
_HOURS = [(1, "1 hour"), (24, "1 day"), (24 * 7, "1 week"), (24 * 30, "30 days")]


@dataclass
class Case:
    report: Report | None = None
    line: models.Line | None = None
    player: Player | None = None
    room: str = ""

    def table(self) -> Table | None:
        """The case's table, of which the page is shown only the status and the seats' names."""
        return next(iter(store.read_all(models.Room.objects.filter(code=self.room))), None)

    def context(self) -> dict[str, Any]:
        said = models.Line.objects.exclude(kind="system").order_by("-at", "-number")
        if self.line:
            around = (self.line.number - _AROUND, self.line.number + _AROUND)
            said = said.filter(room_id=self.room, number__range=around)
        elif self.room:
            said = said.filter(room_id=self.room)
        elif self.player:
            said = said.filter(player__in=related_players.all_of_account(self.player))
        table, family = self.table(), related_players.all_of_account(self.player) if self.player else []
        return {
            "report": self.report,
            "line": self.line,
            "player": self.player,
            "account": self.player and related_players.main_player(self.player).owner,
            "said": list(said[:_LATEST])[::-1],
            "table": table and {"code": table.code, "game": table.game.name.text, "status": table.status},
            "seats": [{"name": seat.name, "player": seat.player} for seat in table.seats] if table else [],
            "sanctions": sanctions.in_force().filter(player__in=family),
            "earlier": Sanction.objects.filter(player__in=family).count(),
        }

    def address(self) -> str:
        return self.player.address if self.player else ""


def _hours(label: str, *more: tuple[int, str]) -> forms.TypedChoiceField:
    choices = [("", "No"), *_HOURS, *more]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None, required=False)


class CaseForm(forms.Form):
    """The form on which a moderator acts on a case. It offers only the actions that fit that case."""

    remove = forms.BooleanField(label="Remove this line", required=False)
    purge = forms.BooleanField(label="Remove all their lines of the last 24 hours", required=False)
    mute = _hours("Mute", (0, "For good"))
    ban = _hours("Ban", (0, "For good"))
    block = _hours("Block their address")
    rename = forms.CharField(label="Rename to", max_length=24, required=False)
    close_table = forms.BooleanField(label="Close the table", required=False)
    reason = forms.CharField(
        label="Reason", max_length=200, required=False, help_text="The sanctioned player is shown this."
    )

    def __init__(self, case: Case, moderator: Moderator, data: Any) -> None:
        super().__init__(data, label_suffix="")
        self.case, self.user = case, moderator.user
        table = case.table()
        # Not a bot, a model, or what is left of a deleted account.
        head = case.player and related_players.main_player(case.player)
        is_someone = head and (head.owner_id or head.kind == Player.Kind.GUEST)
        on_player = bool(case.player and is_someone and moderator.may_sanction(case.player))
        fits = dict.fromkeys(("purge", "mute", "ban", "rename"), on_player) | {
            "remove": bool(case.line and not case.line.removed and moderator.may_remove(case.line)),
            "block": on_player and bool(case.address()),
            "close_table": bool(table and table.status != "finished" and moderator.may_close(table)),
        }
        self.fields = {name: field for name, field in self.fields.items() if fits.get(name, True)}

    def clean_rename(self) -> str:
        typed, player = self.cleaned_data["rename"], self.case.player
        player = player and (player.successor or player)
        if typed and player and player.kind != Player.Kind.GUEST:
            return public_names.free_name(typed, but_for=player)
        return user_text.plain(typed)

    def apply(self) -> None:
        chosen, case = self.cleaned_data, self.case
        moderator = Moderator(self.user, user_text.plain(chosen["reason"]))
        if chosen.get("remove") and case.line:
            moderator.remove([case.line])
        if player := case.player:
            sanction = None
            for kind in (Sanction.Kind.MUTE, Sanction.Kind.BAN):
                if chosen.get(kind) is not None:
                    sanction = moderator.sanction(player, kind, timedelta(hours=chosen[kind]) or None)
            if chosen.get("block"):
                moderator.block(case.address(), timedelta(hours=chosen["block"]), player, sanction)
            if chosen.get("purge"):
                moderator.purge(player)
            if chosen.get("rename"):
                moderator.rename(player, chosen["rename"])
        if chosen.get("close_table"):
            moderator.close_table(case.room)
        if case.report and case.report.open:
            moderator.close_report(case.report)
