"""A player's private link, and the organiser's pages that hand it out."""

from django.urls import include, path

from tournaments.views import private, private_links

own = [
    path("", private.me, name="me"),
    path("calendar.ics", private.calendar, name="me-calendar"),
    path("manifest.webmanifest", private.manifest, name="me-manifest"),
    path("entries/<int:entry_id>/games/<int:game_id>/", private.report, name="me-report"),
    path("entries/<int:entry_id>/check-in/", private.check_in, name="me-check-in"),
    path("entries/<int:entry_id>/away/<int:number>/", private.away, name="me-away"),
]

urlpatterns = [
    path("me/<slug:token>/", include(own)),
    path("manage/events/<int:pk>/links/", private_links.event_links, name="manage-links"),
    path("manage/c/<slug:slug>/roster/links/", private_links.roster_links, name="roster-links"),
    path(
        "manage/c/<slug:slug>/roster/<int:player_id>/link/",
        private_links.player_link,
        name="player-link",
    ),
]
