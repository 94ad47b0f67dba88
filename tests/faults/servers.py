"""Real `tabia serve` processes on the test database."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import environ
from django.conf import settings
from django.db import connection

from tests.tools import is_throwaway_postgresql

PATIENCE = 90  # seconds; only a failing test waits this long


def wait_until(condition, what, pause=0.02):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(pause)


def disconnect():
    """Leave the database, and its recovery after a crash, to the server alone."""
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()


def _database_environment(folder):
    name, host = connection.settings_dict["NAME"], connection.settings_dict["HOST"]
    if connection.vendor == "sqlite":
        (folder / "tabia.sqlite3").symlink_to(name)
        return {}
    url = f"postgres://postgres@/{host}/{name}"
    assert is_throwaway_postgresql(environ.Env.db_url_config(url)["HOST"])
    return {"DATABASE_URL": url}


def _write_under_way():
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE backend_xid IS NOT NULL"
                " AND state = 'idle in transaction' AND datname = current_database()"
            )
            return cursor.fetchone() is not None
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as probe:
        try:
            probe.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False


class Server:
    def __init__(self, folder, **variables):
        folder.mkdir()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.address, self.log = f"http://127.0.0.1:{self.port}", folder.with_suffix(".log")
        own = {"TABIA_DATA_DIR": str(folder), "TABIA_SECRET_KEY": settings.SECRET_KEY}
        self._environment = {**os.environ, **own, **_database_environment(folder), **variables}
        del self._environment["DJANGO_SETTINGS_MODULE"]
        self._process = None

    def start(self):
        command = [sys.executable, settings.BASE_DIR / "manage.py", "serve", f"--port={self.port}"]
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                command, env=self._environment, stdout=subprocess.PIPE, stderr=log, process_group=0
            )
        assert self._process.stdout.readline(), self.log.read_text()

    def kill(self):
        """The master and every worker at once, with no chance to tidy up."""
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.communicate()  # the pipe ends when the last worker has died
            self._process = None

    def freeze_while_writing(self, moment=lambda: True):
        """Stop every process at a `moment` when one of them has a write transaction open."""

        def caught():
            if not moment():
                return False
            os.killpg(self._process.pid, signal.SIGSTOP)
            time.sleep(0.002)
            if _write_under_way():
                return True
            self.thaw()
            return False

        wait_until(caught, "a transaction is open", pause=0.004)

    def thaw(self):
        os.killpg(self._process.pid, signal.SIGCONT)
