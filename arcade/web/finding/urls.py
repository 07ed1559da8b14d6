"""The addresses of the pages that find a game."""

from django.urls import path

from arcade.web.finding import challenge_pages, friends_page, notice_polls, seek_pages

urlpatterns = [
    path("find/<slug:name>", seek_pages.find, name="find"),
    path("find/<slug:name>/<slug:seek_id>", seek_pages.waiting, name="seek"),
    path("challenge/<str:name>", challenge_pages.new_challenge, name="new-challenge"),
    path("challenges/<slug:challenge_id>", challenge_pages.challenge, name="challenge"),
    path("friends", friends_page.friends, name="friends"),
    path("friends/online", friends_page.online_names),
    path("notices", notice_polls.next_notices),
]
