"""The commands, as real processes on a new data folder."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import Request, urlopen

import pytest
from django.conf import settings
from django.db import connection

from config.secret_key import kept_secret_key

TABIA = [sys.executable, str(settings.BASE_DIR / "manage.py")]


@pytest.fixture
def environment(tmp_path, db):
    environment = {**os.environ, "TABIA_DATA_DIR": str(tmp_path / "new" / "data")}
    del environment["DJANGO_SETTINGS_MODULE"]
    if connection.vendor == "postgresql":
        name = tmp_path.name.lower()
        with connection._nodb_cursor() as cursor:
            cursor.execute(f"CREATE DATABASE {name}")
        host = connection.settings_dict["HOST"]
        environment["DATABASE_URL"] = f"postgres://postgres@/{host}/{name}"
    return environment


@contextmanager
def serving(environment):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*TABIA, "serve", "--port", str(port)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f"http://127.0.0.1:{port}", server.stdout
        finally:
            server.terminate()


def fetch(url, **headers):
    with urlopen(Request(url, headers=headers), timeout=30) as response:
        return response.headers, response.read()


def test_demo_then_serve_from_nothing(environment):
    demo = subprocess.run([*TABIA, "demo"], env=environment, capture_output=True, text=True)
    paths = demo.stdout.splitlines()
    assert paths and all(re.fullmatch(r"/t/[\w-]+/", path) for path in paths), demo.stderr

    with serving(environment) as (address, output):
        assert address in output.readline()
        assert b"Set up your club" in fetch(output.readline().split()[-1])[1]
        assert b"Join the club" in fetch(address + re.search(r"/join/\S+", demo.stderr)[0])[1]
        assert fetch(f"{address}/healthz")[1] == b"ok\n"

        for path in ["/", *paths]:
            headers, page = fetch(address + path)
            assert "default-src 'self'" in headers["Content-Security-Policy"]
            assert headers["X-Frame-Options"] == "DENY"
            assert "Set-Cookie" not in headers and "Cookie" not in headers.get("Vary", "")

        stylesheet = re.search(r"/static/[\w/]+\.[0-9a-f]{12}\.css", page.decode())[0]
        headers, _ = fetch(address + stylesheet, **{"Accept-Encoding": "gzip"})
        assert headers["Content-Encoding"] == "gzip"
        assert "immutable" in headers["Cache-Control"]


def test_a_busy_port_gets_one_sentence(environment):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command = [*TABIA, "serve", "--port", str(busy.getsockname()[1])]
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert "Choose another --port" in line


def test_the_secret_key_is_private_and_kept(tmp_path):
    key = kept_secret_key(tmp_path)
    assert len(key) >= 50 and kept_secret_key(tmp_path) == key
    [file] = set(tmp_path.iterdir()) - {tmp_path / "start.lock"}
    assert file.stat().st_mode & 0o077 == 0
