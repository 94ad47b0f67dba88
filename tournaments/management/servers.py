"""Runs the application in a production server: gunicorn, or waitress on Windows."""

import sys
from collections.abc import Callable

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

if sys.platform == "win32":
    from waitress import create_server

    def run_server(address: str, when_ready: Callable[[], None]) -> None:
        server = create_server(WSGIHandler(), listen=address, threads=settings.SERVER_THREADS)
        when_ready()
        server.run()

else:
    from gunicorn.app.base import BaseApplication

    def run_server(address: str, when_ready: Callable[[], None]) -> None:
        options = {
            "bind": address,
            "workers": settings.SERVER_WORKERS,
            "threads": settings.SERVER_THREADS,
            "worker_class": "gthread",
            "preload_app": True,
            "graceful_timeout": 5,
            "control_socket_disable": True,
            "loglevel": "warning",
            "when_ready": lambda arbiter: when_ready(),
        }

        class Server(BaseApplication):  # type: ignore[misc]
            def load_config(self) -> None:
                for name, value in options.items():
                    self.cfg.set(name, value)

            def load(self) -> WSGIHandler:
                return WSGIHandler()

        # Forked workers must not share this process's connections.
        connection.close()
        if hasattr(connection, "close_pool"):
            connection.close_pool()
        Server().run()
