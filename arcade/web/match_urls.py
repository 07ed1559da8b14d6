"""The addresses of the pages about finished matches."""

from django.urls import path

from arcade.web.results import browse, leaderboard, profile, review, summary

urlpatterns = [
    path("matches", browse.browse, name="matches"),
    path("matches/<str:match_id>", summary.summary, name="match"),
    path("matches/<str:match_id>/replay", summary.replay, name="replay"),
    path("matches/<str:match_id>/again", summary.again, name="play-again"),
    path("matches/<str:match_id>/review", review.ask, name="ask-for-review"),
    path("matches/<str:match_id>/retry", review.try_again, name="try-again"),
    path("players/<path:name>", profile.profile, name="player"),
    path("profile", profile.own_profile, name="profile"),
    path("leaderboards", leaderboard.leaderboard, name="leaderboards"),
    path("leaderboards/<slug:name>", leaderboard.leaderboard, name="leaderboard"),
]
