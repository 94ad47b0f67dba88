"""Pages that need no account."""

from django.urls import include, path

from tournaments.views import downloads, home, public, reasons, why

event = [
    path("", public.standings, name="standings"),
    path("rounds/<int:number>/", public.round_, name="round"),
    path("rounds/<int:number>/boards/<int:board>/", reasons.board, name="board-reasons"),
    path("rounds/<int:number>/bye/", reasons.bye, name="bye-reasons"),
    path("crosstable/", public.crosstable, name="crosstable"),
    path("players/<int:entry_id>/", public.player, name="player"),
    path("players/<int:entry_id>/why/", why.why, name="why"),
    path("rounds/<int:number>/games.pgn", downloads.pgn, name="pgn"),
    path("standings.csv", downloads.spreadsheet, name="spreadsheet"),
    path("data.json", downloads.data, name="data"),
    path("export.trf", downloads.trf, name="trf"),
]

urlpatterns = [
    path("t/<slug:slug>/", include(event)),
    path("", home.home, name="home"),
    path("c/<slug:slug>/", home.club, name="club"),
]
