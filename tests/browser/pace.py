"""Getting through a long game quickly, and never racing a bot that is asked at the same time."""


def _settled(view):
    return view["room"]["status"] == "finished" or view["room"]["waitingOn"] == [view["you"]]


def asked_alone(table):
    """As `table.turn()`, but once every other seat has answered."""
    while (view := table.turn()) and not _settled(view):
        pass
    return view


def after(table, view):
    """This seat's next view, once the page has left the given one behind."""
    table.page.wait_for_selector(f'.table:not([data-seq="{view["state"]["seq"]}"])')
    return asked_alone(table)


def skip(table, view, action):
    """Move through the API, and give this seat's next view without waiting for the page to draw it."""
    seq = view["state"]["seq"]
    view = table.api("actions?wait=30", {"actionId": f"skip-{seq}", "expectedSeq": seq, "action": action})[
        "view"
    ]
    while not _settled(view):
        view = table.view()
    return view if view["legal"] else None
