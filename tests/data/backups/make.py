"""Make a sample backup for the upgrade tests: `python -m tests.data.backups.make FILE`."""

import os
import sys
from pathlib import Path

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a throwaway database
    django.setup()

    from django.conf import global_settings, settings
    from django.core.management import call_command

    from tests.full_club import full_club
    from tournaments.backup.saving import save_backup

    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    call_command("migrate", verbosity=0)
    full_club()
    save_backup(Path(sys.argv[1]))
