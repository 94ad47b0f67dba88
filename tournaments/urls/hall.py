"""Sign-up and helpers' links, and the organiser's pages for both."""

from django.urls import path

from tournaments.views import helper, share, signups

urlpatterns = [
    path("t/<slug:slug>/sign-up/", signups.join_event, name="join-event"),
    path("help/<slug:token>/", helper.boards, name="helper"),
    path("help/<slug:token>/rounds/<int:number>/", helper.boards, name="helper-round"),
    path("help/<slug:token>/games/<int:game_id>/result/", helper.result, name="helper-result"),
    path("manage/events/<int:pk>/share/", share.share, name="manage-share"),
    path("manage/events/<int:pk>/helpers/", share.helpers, name="manage-helpers"),
    path("manage/events/<int:pk>/sign-ups/", signups.signups, name="manage-signups"),
]
