from typing import Any

from django.core.management.commands import migrate

from tournaments.management.upgrades import database_lock, prepare_to_migrate


class Command(migrate.Command):
    """Stands in for Django's own, so that there is no unsafe way to migrate."""

    def handle(self, *args: Any, **options: Any) -> None:
        with database_lock():
            only_looking = options["plan"] or options["check_unapplied"]
            if not only_looking and (copy := prepare_to_migrate()):
                self.stderr.write(f"Upgrading the database. A copy is in {copy}", style_func=str)
            super().handle(*args, **options)
