"""All that the site holds about an account, as files."""

from allauth.account.models import EmailAddress

from accounts import identity
from accounts.models import User
from arcade.matches import account_changes, match_json, profiles
from arcade.matchmaking import account_data
from arcade.people import blocks, related_players, reports, spreadsheets
from arcade.people.models import Sanction
from arcade.tables.models import Line
from arcade.tournaments import account_data as tournament_data
from games.codec import Json

_COLUMNS = (
    "player",
    "match",
    "game",
    "finishedAt",
    "seat",
    "name",
    "outcome",
    "rank",
    "ratingBefore",
    "ratingAfter",
)


def everything(user: User) -> Json:
    """All that is stored about the account, as data for a JSON file."""
    family = related_players.all_of_account(identity.person_of(user))
    talk = Line.objects.filter(player__in=family, removed=False).exclude(kind="system").order_by("at")
    person = str(identity.person_of(user).pk)
    return {
        "account": {
            "username": user.username,
            "email": user.email,
            "mailAddresses": [
                {"address": address.email, "confirmed": address.verified}
                for address in EmailAddress.objects.filter(user=user).order_by("pk")
            ],
            "joinedAt": user.date_joined,
        },
        "players": [
            {
                "name": player.name,
                "formerNames": list(player.former_names.values_list("name", flat=True)),
                "kind": player.kind,
                "address": player.address,
                "profile": match_json.profile(profiles.of(player)),
                "matches": list(account_changes.export(player)),
                **account_data.export(player),
                **tournament_data.export(player),
            }
            for player in user.players.order_by("created_at")
        ],
        "talk": list(talk.values("at", "name", "text")),
        "sanctions": [
            {"kind": sanction.kind, "until": sanction.until, "reason": sanction.shown_reason}
            for sanction in Sanction.objects.filter(player__in=family)
        ],
        "blocks": [{"name": block.name, "since": block.created_at} for block in blocks.made_by(person)],
        "reports": [
            {"at": receipt.report.created_at, "room": receipt.report.room, "open": receipt.report.open}
            for receipt in reports.receipts_of(person).select_related("report")
        ],
    }


def matches_csv(user: User) -> bytes:
    """The account's matches as CSV."""
    rows = []
    for player in user.players.order_by("created_at"):
        for seat in account_changes.export(player):
            rating = seat["rating"]
            row: dict[str, object] = {**seat, "player": player.name}
            row |= {"ratingBefore": rating and rating["before"], "ratingAfter": rating and rating["after"]}
            rows.append(row)
    return spreadsheets.as_csv(_COLUMNS, rows)
