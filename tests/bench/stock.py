"""What the `endpoints` section cannot put on a site through its API in good time. Runs in `arcade shell`."""

import json
from dataclasses import replace

from django.apps import apps
from django.contrib import admin

from accounts.models import Player, User
from arcade.people import reports
from arcade.tables import writer
from arcade.tables.changes import ChangeResult, next_line
from tests.matches import crowd
from tests.people.test_every_address import addresses


def _talk(count):
    def change(table, now):
        seat, blank = table.seats[0], next_line(table, now)
        said = replace(blank, kind="talk", seat=0, name=seat.name, author_kind="agent", player=seat.player)
        lines = tuple(replace(said, id=blank.id + n, text=f"Anyone want {n} sheep?") for n in range(count))
        return ChangeResult(
            table=replace(table, chat=replace(table.chat, last_line=lines[-1].id)), lines=lines
        )

    return change


def fill(scale, code):
    """Prints every address of the site, filled in with that room and its match."""
    User.objects.update(is_staff=True, is_superuser=True)
    user = User.objects.get()
    crowd.play(500 * scale)
    Player.objects.filter(name="star").update(owner=user)
    said = writer.write(code, _talk(50 * scale))
    for number, line in enumerate(said.lines[::5]):
        reports.add(said.table, f"127.6.0.{number}", None, line.id, None, "Sheep")
    registered = filter(admin.site.is_registered, apps.get_models())
    rows = {model._meta.model_name: row.pk for model in registered if (row := model.objects.first())}
    values = {"code": code, "match": said.table.match.id, "match_id": said.table.match.id}
    values |= {"name": "catan", "game": "catan", "language": "en", "app_label": "people"}
    values["agent_id"] = Player.objects.get(name="star").pk
    paths = [path.replace("players/catan", "players/star") for path, _ in addresses(values, rows)]
    print(json.dumps(paths))
