"""More of the organiser's routes: under a club, and under an event."""

from django.urls import URLPattern, path

from tournaments.views import roster

club = [path("roster/<int:player_id>/merge/", roster.merge_player, name="merge-player")]
event: list[URLPattern] = []
