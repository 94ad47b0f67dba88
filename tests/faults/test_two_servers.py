"""Two servers that share only a database and their settings, as behind one proxy."""

import re
from contextlib import closing
from http.client import HTTPConnection

from tests import stage
from tests.faults.arbiters import Arbiter
from tests.faults.servers import PATIENCE

HOST = "tabia.test"


def get(server, path, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as client:
        client.request("GET", path, headers={"Host": HOST, **headers})
        response = client.getresponse()
        return response.status, response.headers["ETag"], response.read().decode()


def test_both_give_the_same_live_pages(serve, club):
    event = stage.swiss(club, 9, paired=2)
    arbiter = Arbiter(event, 1)
    servers = [serve(TABIA_PUBLIC_URL=f"http://{HOST}") for _ in range(2)]
    routes = ("standings", "crosstable", "screen", "embed", "data", "trf", "spreadsheet")
    paths = [stage.public(event, route) for route in routes]
    paths += [stage.public(event, "player", event.entries.first().pk)]
    paths += [round_page := stage.public(event, "round", 2)]

    def same_pages():
        first, second = ({path: get(server, path) for path in paths} for server in servers)
        assert first == second
        assert all(status == 200 and etag for status, etag, _page in first.values())
        return first

    for (writer, reader), board in zip(
        (servers, servers[::-1]), stage.boards(event, 2), strict=False
    ):
        before = same_pages()
        _status, etag, page = before[round_page]
        poll = f"{round_page}?shown={re.search(r'.shown.: ([0-9]+)', page)[1]}"
        for server in servers:
            assert get(server, poll)[0] == 204
            assert get(server, round_page, **{"If-None-Match": etag})[0] == 304

        arbiter.sit_down(writer.address)
        assert arbiter.tap(board.id, board.stamp, "==")

        status, _etag, news = get(reader, poll, **{"If-None-Match": etag})
        assert status == 200 and news.count("½-½") > page.count("½-½")
        after = same_pages()
        assert all(after[path][1] != before[path][1] for path in paths)
