"""Chromium against a live server. Pages take relative addresses: `page.goto("/manage/")`."""

import os
import threading
import time

import pytest
from django.conf import settings
from django.core.signals import request_finished, request_started

from tests.tools import find_chromium

# Playwright keeps an event loop running in the tests' thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {
        **browser_type_launch_args,
        "executable_path": find_chromium(),
        "args": CHROMIUM_FLAGS,
    }


@pytest.fixture
def _requests_finish(transactional_db):
    """Let the server finish its requests before the database is emptied under them."""
    busy = set()

    def started(**kwargs):
        busy.add(threading.get_ident())

    def finished(**kwargs):
        busy.discard(threading.get_ident())

    request_started.connect(started)
    request_finished.connect(finished)
    yield
    deadline = time.monotonic() + 5
    while busy and time.monotonic() < deadline:
        time.sleep(0.01)
    request_started.disconnect(started)
    request_finished.disconnect(finished)


@pytest.fixture
def console_errors():
    """Fails the test unless empty at its end. A test that provokes an error checks and clears it.

    Chromium reports breaches of the content security policy here too.
    """
    errors = []
    yield errors
    assert not errors, "The browser reported errors"


@pytest.fixture
def open_page(browser, live_server, _requests_finish, console_errors):
    """Opens a page with cookies of its own, signed in if given a signed-in test client."""
    contexts = []

    def note(message):
        if message.type == "error":
            console_errors.append(f"{message.text} ({message.location['url']})")

    def open_page(client=None, **options):
        context = browser.new_context(base_url=live_server.url, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("console", note)
        context.on("weberror", lambda event: console_errors.append(str(event.error)))
        if client:
            name = settings.SESSION_COOKIE_NAME
            cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
            context.add_cookies([cookie])
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def phone(open_page):
    return open_page(viewport={"width": 360, "height": 740}, has_touch=True)


@pytest.fixture
def organiser(open_page, owner_client):
    return open_page(owner_client)
