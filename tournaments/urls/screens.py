"""The projector and the embedded standings."""

from django.urls import path

from tournaments.views import screens

urlpatterns = [
    path("t/<slug:slug>/screen/", screens.screen, name="screen"),
    path("t/<slug:slug>/embed/", screens.embed, name="embed"),
]
