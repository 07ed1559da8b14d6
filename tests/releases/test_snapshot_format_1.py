"""A table that release 0.1.0 encoded with all of its fields set, which no played table has at once."""

import json
from collections import Counter
from pathlib import Path

from arcade.tables import snapshots


def values_in(data):
    if isinstance(data, dict):
        data = list(data.values())
    return sum(map(values_in, data), Counter()) if isinstance(data, list) else Counter([repr(data)])


def test_every_field_of_a_format_1_snapshot_survives_the_upgrade():
    text = (Path(__file__).parent / "snapshot-format-1.json").read_text()
    table = snapshots.decode(snapshots.Row("ABCDEF", "connect-four", "waiting", 5, text, "{}", ""))
    assert not table.unreadable
    old, new = json.loads(text), json.loads(snapshots.encode(table)[0])
    # A shared address was enough to set `byHost`, and the room's `wake_at` column replaces `summaryAt`.
    del old["seats"][0]["byHost"], old["summaryAt"]
    assert not values_in(old) - values_in(new)
    assert (table.match.ended_by, table.host.second_token) == ((19,), "host key")
    assert table.seats[0].voice.muted_by_sanction
