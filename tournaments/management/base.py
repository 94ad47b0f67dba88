"""What the commands share."""

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000


def server_address(host: str = DEFAULT_HOST, port: int = DEFAULT_PORT) -> str:
    """Where a browser finds the server, for links printed in a terminal."""
    if host in ("0.0.0.0", "::"):
        host = "localhost"
    return settings.PUBLIC_URL or f"http://{host_and_port(host, port)}"


def host_and_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


class DatabaseCommand(BaseCommand):
    """A command that quietly brings the database up to date before it starts."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        call_command("migrate", interactive=False, verbosity=0)
        return super().execute(*args, **options)
