"""Outside programs that some tests need, and what happens when one is missing."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

NOT_INSTALLED = "is not installed"


def missing(tool):
    if os.environ.get("TABIA_TEST_REQUIRE_TOOLS"):
        pytest.fail(f"{tool} {NOT_INSTALLED}", pytrace=False)
    pytest.skip(f"{tool} {NOT_INSTALLED}")


def find_chromium():
    paths = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return next(filter(None, paths), None) or missing("Chromium")


def find_pdftotext():
    return shutil.which("pdftotext") or missing("pdftotext")


def _find_postgresql():
    # Debian keeps the server's programs off the path.
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(initdb).resolve().parent if initdb else missing("PostgreSQL")


@contextmanager
def throwaway_postgresql():
    """Run a new server, and yield the folder of its unix socket."""
    programs = _find_postgresql()
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    # A socket's path must be short, which the default temporary folder may not be.
    with tempfile.TemporaryDirectory(prefix="tabia-pg-", dir="/tmp") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = f"-k {folder} -c listen_addresses= -c fsync=off"
        run("pg_ctl", "start", "--wait", "--log", f"{folder}/log", "--options", options)
        try:
            yield folder
        finally:
            run("pg_ctl", "stop", "--mode", "immediate")
