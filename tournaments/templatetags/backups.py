"""Tells owners how the automatic backups stand."""

from django import template
from django.conf import settings

from tournaments.models import BackupState

register = template.Library()


@register.simple_tag
def backups_are_off() -> bool:
    return not settings.BACKUP_DAYS


@register.simple_tag
def automatic_backups() -> BackupState:
    state = BackupState.objects.first() or BackupState()
    # A failure no longer matters once they are turned off.
    return state if settings.BACKUP_DAYS else BackupState(made=state.made)
