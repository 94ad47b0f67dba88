"""A player's private link, and the organiser's pages that hand it out."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
