"""The API's addresses. The busiest come first."""

from django.urls import include, path

from arcade.api import agent_guides, hints, hosting, making_moves, seats, site_info, talking, watching
from arcade.api.endpoints import RunsOn, route
from games.registry import GAMES

_room = [
    route("actions", post=making_moves.perform, runs_on=RunsOn.EVENT_LOOP),
    route("wait", get=watching.wait),
    route("view", get=watching.view),
    route("socket", get=watching.socket),
    route("events", get=watching.events),
    route("history", get=watching.history),
    route("narration", get=watching.narration),
    route("record", get=watching.record),
    route("text-board", get=watching.worded_board),
    route("board.svg", get=watching.board_svg),
    route("board.png", get=watching.board_png),
    route("claim", post=seats.claim, created=True),
    route("ready", post=seats.ready),
    route("name", post=seats.rename),
    route("leave", post=seats.leave),
    route("draw", post=seats.draw),
    route("draft", post=seats.draft),
    route("auto", post=seats.auto),
    route("decline-offers", post=seats.decline_offers),
    route("play-forced", post=seats.play_forced),
    route("away", post=seats.away),
    route("presence", get=seats.who_is_online),
    route("reclaim", get=seats.reclaim_status, post=seats.reclaim),
    route("reclaim/approve", post=seats.approve),
    route("reclaim/restore", post=seats.restore),
    route("recovery", get=seats.ways_back, post=seats.recovery_link),
    route("move", post=seats.move),
    route("move/accept", post=seats.accept_move),
    route("seats", post=hosting.seats),
    route("start", post=hosting.start),
    route("end", post=hosting.end),
    route("speed", post=hosting.speed),
    route("rematch", post=hosting.rematch, created=True),
    route("chat", get=talking.read, post=talking.post),
    route("chat.json", get=talking.transcript),
    route("chat/moderate", post=talking.moderate),
    route("signals", get=talking.read_signals, post=talking.send_signal),
    route("hints", get=hints.read, post=hints.dismiss),
    route("coach", get=talking.advice, post=talking.advice),
]

urlpatterns = [
    path("api/rooms/<str:code>/", include(_room)),
    route("api/rooms", get=site_info.lobby, post=hosting.create, created=True),
    route("api/games", get=site_info.games, runs_on=RunsOn.PAGE_POOL),
    route("api/hosted/options", get=site_info.hosted_options, runs_on=RunsOn.PAGE_POOL),
    *(
        route(f"api/{where}", get=site_info.resource(game, make), runs_on=RunsOn.PAGE_POOL)
        for game in GAMES.values()
        for where, make in game.resources.items()
    ),
    route("rules.md", get=agent_guides.whole_guide, runs_on=RunsOn.PAGE_POOL),
    route("rules/<str:game>.md", get=agent_guides.rules, runs_on=RunsOn.PAGE_POOL),
    route("r/<str:code>/agent.md", get=agent_guides.invitation, runs_on=RunsOn.PAGE_POOL),
    route("llms.txt", get=agent_guides.index, runs_on=RunsOn.PAGE_POOL),
    path("", include("arcade.api.schema")),
    path("", include("arcade.api.matches")),
    path("", include("arcade.api.reviews")),
    path("", include("arcade.api.tournaments")),
    path("", include("arcade.api.model_seats")),
    path("", include("arcade.api.reporting")),
    path("", include("arcade.api.inbox")),
    path("", include("arcade.api.seeks")),
    path("", include("arcade.api.challenges")),
    path("", include("arcade.api.following")),
]
