"""A phone with a live page open, which polls and merges the answer as the page's script does."""

import json
import re
from unittest import mock
from urllib.parse import urlencode

from django.core.cache import cache
from django.test import Client

from tournaments.core.memo import Memo
from tournaments.management.lanes import route_of


class Phone:
    def __init__(self, path):
        self.path, self.client = path, Client()
        self.page = _live(self.client.get(path))

    def poll(self):
        """What the server sent: "nothing", "parts", the "page", or a way to "leave"."""
        answer = self.client.get(self.path, self._sent, headers={"HX-Request": "true"})
        if answer.status_code == 204:
            return "nothing"
        if "HX-Refresh" in answer or "HX-Redirect" in answer:
            return "leave"
        opening, _, rest = (fresh := _live(answer)).partition(">")
        if "data-parts" not in opening:
            self.page = fresh
            return "page"
        while start := re.search(r'<\w+ id="([\w-]+)"', rest):
            part = _element(rest, start[1])
            if shown := _element(self.page, start[1]):
                self.page = self.page.replace(shown, part, 1)
            rest = rest[start.start() + len(part) :]
        return "parts"

    def route(self):
        """Where `serve` would queue its next poll."""
        return route_of(f"GET {self.path}?{urlencode(self._sent)} HTTP/1.1\r\n\r\n".encode())

    @property
    def _sent(self):
        return json.loads(re.search(r"hx-vals='(.*?)'", self.page)[1])

    @property
    def shows(self):
        lines = re.sub(r"hx-vals='.*?'|name=\"csrfmiddlewaretoken\" value=\"\w+\"", "", self.page)
        return " ".join(lines.split())

    def should_show(self):
        """As a server would make it that has just started, and so remembers nothing."""
        cache.clear()
        with mock.patch.object(Memo, "get", _made_afresh), mock.patch.object(Memo, "latest", _none):
            return Phone(self.path).shows


def _element(html, name):
    """The whole element of that id, if there is one."""
    if not (start := re.search(rf'<(\w+) id="{name}"', html)):
        return ""
    depth, rest = 0, html[start.start() :]
    for tag in re.finditer(rf"<{start[1]}\b|</{start[1]}>", rest):
        depth += -1 if "/" in tag[0] else 1
        if not depth:
            return rest[: tag.end()]
    raise AssertionError(f"{name} is never closed")


def _made_afresh(memo, key, version, make, **options):
    return make()


def _none(memo, key):
    return None


def _live(answer):
    assert answer.status_code == 200
    rest, depth = answer.text[answer.text.index('<div id="live"') :], 0
    for tag in re.finditer(r"<div\b|</div>", rest):
        depth += 1 if tag[0] == "<div" else -1
        if not depth:
            return rest[: tag.end()]
    raise AssertionError("the live part is never closed")
