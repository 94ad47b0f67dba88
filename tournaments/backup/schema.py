"""The tables in a backup, as the migrations describe them and not as today's models do."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

Table = type[Model]
Migration = tuple[str, str]  # the app and the name
APPS = ("auth", "tournaments")


def known_migrations() -> set[Migration]:
    return {key for key in MigrationLoader(None).disk_migrations if key[0] in APPS}


def latest_migrations() -> list[Migration]:
    return [key for key in MigrationLoader(None).graph.leaf_nodes() if key[0] in APPS]


def tables_at(migrations: Iterable[Migration]) -> dict[str, Table]:
    """By label. Their managers are plain ones, which hide no deleted or erased row."""
    apps = MigrationLoader(None).project_state(list(migrations)).apps
    own = apps.get_app_config("tournaments").get_models(include_auto_created=True)
    return {table._meta.label_lower: table for table in (apps.get_model("auth.User"), *own)}


def last_id(table: Table) -> int:
    """The highest id ever given out. The history may still name it after its row has gone."""
    query = (
        "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))"
        if connection.vendor == "postgresql"
        else "SELECT max(seq) FROM sqlite_sequence WHERE name = %s"
    )
    with connection.cursor() as cursor:
        cursor.execute(query, [table._meta.db_table])
        return int(cursor.fetchone()[0] or 0)


def continue_ids(table: Table, last: int) -> None:
    name = table._meta.db_table
    last = max(last, table._base_manager.order_by("pk").values_list("pk", flat=True).last() or 0)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT setval(pg_get_serial_sequence(%s, 'id'), %s, %s)"
            cursor.execute(query, [name, max(last, 1), last > 0])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [name])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [name, last])
