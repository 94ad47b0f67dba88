"""The projector and the embedded standings."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
