"""The addresses of the pages about tournaments."""

from django.urls import path

from arcade.web.tournaments import views

urlpatterns = [
    path("tournaments", views.tournament_list, name="tournaments"),
    path("tournaments/new", views.new_tournament, name="new-tournament"),
    path("tournaments/<str:tournament_id>", views.tournament_page, name="tournament"),
]
