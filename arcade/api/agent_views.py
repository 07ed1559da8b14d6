"""The view that `events=1` asks for. It has the `events` and `text` that `arcade.env` gives offline."""

from arcade.api.endpoints import Call
from arcade.tables import step_log, table_json
from arcade.tables.table import Table
from games import agent_text
from games.agent_view import MOST_STEPS_TOLD


def caller_view(call: Call, table: Table, moves: bool, events: bool) -> table_json.ViewJson:
    """The table as the caller may see it. With `events`, this reads the database."""
    shown = call.view(table, moves)
    seat, game = shown["you"], table.game
    if not events or seat is None or not table.state:
        return shown
    first_seq = max(step_log.last_move_of(table, seat), table.seq + 1 - MOST_STEPS_TOLD)
    entries = step_log.entries(table, first_seq - 1, MOST_STEPS_TOLD)
    seen = [event for entry in entries for event in table_json.witnessed(table, entry, seat)]
    view, happened = table.view_of(seat), "".join(agent_text.narrate(game, event) for event in seen)
    shown["events"] = game.events_codec.dump(seen)
    shown["text"] = agent_text.decision_text(game, view, happened, agent_text.choices(game, view))
    return shown
