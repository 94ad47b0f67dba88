"""Runs the application in a production server: gunicorn, or waitress on Windows."""

import sys
from collections.abc import Callable

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import connection

from config.middleware import MEGABYTE
from tournaments.backup.jobs import back_up_on_stopping

# Phones poll every 3 seconds, and should not have to connect anew each time.
KEEP_ALIVE_SECONDS = 15
IDLE_CONNECTIONS = 4000  # for each worker
WINDOWS_CONNECTIONS = 500  # `select` watches at most 512 sockets there
# Waitress takes in a whole body first. Up to here our own limits answer, in words.
WINDOWS_BODY_MEGABYTES = 512
M_ARENA_MAX = -8  # from malloc.h

if sys.platform == "win32":
    from waitress import create_server

    from tournaments.core.background import start_jobs

    def run_server(address: str, when_ready: Callable[[], None]) -> None:
        server = create_server(
            get_internal_wsgi_application(),
            listen=address,
            threads=settings.SERVER_THREADS,
            connection_limit=WINDOWS_CONNECTIONS,
            channel_timeout=KEEP_ALIVE_SECONDS,
            max_request_body_size=WINDOWS_BODY_MEGABYTES * MEGABYTE,
            clear_untrusted_proxy_headers=False,  # TABIA_PROXIES decides
        )
        start_jobs()
        when_ready()
        server.run()  # until Ctrl+C
        back_up_on_stopping()

else:
    import ctypes
    import resource
    import signal

    from gunicorn.app.base import BaseApplication
    from gunicorn.arbiter import Arbiter

    from tournaments.management.gunicorn_parts import LaneWorker, TerminalArbiter, assign_post
    from tournaments.management.lanes import posts

    def _room_for_connections() -> int:
        """Each is an open file, and the usual limit on those is 1,024 or less."""
        spare = 64 + 4 * settings.SERVER_THREADS
        wanted = IDLE_CONNECTIONS + settings.SERVER_THREADS + spare
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
        return max(allowed - spare, settings.SERVER_THREADS + 1)

    def _share_one_heap() -> None:
        """Glibc gives each thread its own, and what one frees the others cannot use."""
        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(M_ARENA_MAX, 1)

    def run_server(address: str, when_ready: Callable[[], None]) -> None:
        _share_one_heap()
        places = posts(readers=settings.SERVER_WORKERS)
        options = {
            "bind": address,
            "workers": len(places),
            "threads": settings.SERVER_THREADS,
            "worker_class": LaneWorker,
            "keepalive": KEEP_ALIVE_SECONDS,
            "worker_connections": _room_for_connections(),
            "forwarded_allow_ips": "",  # TABIA_PROXIES decides
            "preload_app": True,
            "graceful_timeout": 5,
            "control_socket_disable": True,
            "loglevel": "warning",
            "when_ready": lambda arbiter: when_ready(),
            "on_exit": lambda arbiter: back_up_on_stopping(),
            "pre_fork": lambda arbiter, worker: assign_post(places, arbiter, worker),
        }

        class Server(BaseApplication):  # type: ignore[misc]
            def load_config(self) -> None:
                for name, value in options.items():
                    self.cfg.set(name, value)

            def load(self) -> WSGIHandler:
                return get_internal_wsgi_application()

        # Forked workers must not share this process's connections.
        connection.close()
        if hasattr(connection, "close_pool"):
            connection.close_pool()
        under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        (Arbiter if under_nohup else TerminalArbiter)(Server()).run()
