"""Sheets to print."""

from django.urls import include, path

from tournaments.views import paper

_sheets = [
    path("", paper.index, name="print"),
    path("boards/", paper.by_board, name="print-boards"),
    path("names/", paper.by_name, name="print-names"),
    path("slips/", paper.slips, name="print-slips"),
    path("standings/", paper.standings, name="print-standings"),
    path("crosstable/", paper.crosstable, name="print-crosstable"),
    path("blank-crosstable/", paper.blank_crosstable, name="print-blank-crosstable"),
    path("cards/", paper.cards, name="print-cards"),
    path("poster/", paper.poster, name="print-poster"),
]

urlpatterns = [path("manage/events/<int:pk>/print/", include(_sheets))]
