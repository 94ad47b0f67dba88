"""Running the `tabia` command as a real process."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import quote
from urllib.request import Request, urlopen

import pytest
from django.conf import settings

from config import environment

TABIA = [sys.executable, str(settings.BASE_DIR / "manage.py")]


def environment_for(folder, **more):
    variables = {**os.environ, "TABIA_DATA_DIR": str(folder), **more}
    del variables["DJANGO_SETTINGS_MODULE"]
    return variables


def socket_url(folder, name, user="postgres"):
    """The address of a database behind this socket folder, and certainly no other."""
    url = f"postgres://{user}@{quote(str(folder), safe='')}/{name}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DATABASE_URL", url)
        assert environment.database("DATABASE_URL", None)["HOST"] == str(folder)
    return url


def run(variables, *arguments):
    command = [*TABIA, *arguments]
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)


def refusal(result):
    assert result.returncode == 2, result.stderr
    [line] = result.stderr.splitlines()
    return line


@contextmanager
def serving(variables, tabia=TABIA, **options):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*tabia, "serve", "--port", str(port)]
    with subprocess.Popen(
        command, env=variables, stdout=subprocess.PIPE, text=True, **options
    ) as server:
        try:
            yield f"http://127.0.0.1:{port}", server.stdout
        finally:
            server.terminate()


def fetch(url, **headers):
    with urlopen(Request(url, headers=headers), timeout=30) as response:
        return response.headers, response.read()
