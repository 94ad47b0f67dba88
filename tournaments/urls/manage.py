"""The organiser's pages. An event goes by its id here, as its public address can change."""

from django.urls import include, path

from tournaments.urls import swiss
from tournaments.views import (
    club_settings,
    dates,
    deleting,
    draw,
    entries,
    events,
    reports,
    results,
    roster,
    tiebreaks,
    withdrawals,
)

club = [
    path("", events.club_events, name="manage-club"),
    path("new/", events.new_event, name="new-event"),
    path("import/", reports.import_trf, name="import-event"),
    path("roster/", roster.roster, name="manage-roster"),
    path("roster/<int:player_id>/", roster.edit_player, name="edit-player"),
    path("roster/<int:player_id>/remove/", roster.remove_player, name="remove-player"),
    path("roster/<int:player_id>/merge/", roster.merge_player, name="merge-player"),
    path("roster/<int:player_id>/erase/", roster.erase_player, name="erase-player"),
    path("download/", club_settings.download, name="download-club"),
]

event = [
    path("", events.event, name="manage-event"),
    path("settings/", events.event_settings, name="manage-settings"),
    path("history/", events.history, name="manage-history"),
    path("copy/", events.copy_event, name="copy-event"),
    path("finish/", events.finish, name="finish-event"),
    path("reopen/", events.reopen, name="reopen-event"),
    path("delete/", deleting.delete, name="delete-event"),
    path("bring-back/", deleting.bring_back, name="bring-back-event"),
    path("delete-for-good/", deleting.delete_for_good, name="delete-event-for-good"),
    path("players/", entries.entries, name="manage-entries"),
    path("players/pick/", entries.pick_from_roster, name="pick-players"),
    path("players/<int:entry_id>/", entries.edit_entry, name="edit-entry"),
    path("players/<int:entry_id>/remove/", entries.remove_entry, name="remove-entry"),
    *swiss.event,
    path("format/", events.switch_format, name="switch-format"),
    path("tiebreaks/", tiebreaks.tiebreaks, name="manage-tiebreaks"),
    path("tiebreaks/settle/", tiebreaks.settle, name="settle-tie"),
    path("dates/", dates.dates, name="manage-dates"),
    path("games/<int:game_id>/date/", dates.move_game, name="move-game"),
    path("players/<int:entry_id>/leave/", withdrawals.leave, name="leave"),
    path("report/", reports.report, name="manage-report"),
    path("export.trf", reports.complete_trf, name="complete-trf"),
    path("draw/", draw.draw, name="draw"),
    path("draw/undo/", draw.undo_draw, name="undo-draw"),
    path("rounds/<int:number>/", results.round_, name="manage-round"),
    path("games/<int:game_id>/result/", results.result, name="set-result"),
]

urlpatterns = [
    path("manage/c/<slug:slug>/", include(club)),
    path("manage/events/<int:pk>/", include(event)),
]
