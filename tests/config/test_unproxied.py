"""`serve` with phones connecting directly, started from a terminal."""

import os
import signal
import socket
from contextlib import ExitStack
from select import select
from unittest import mock
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from tests.config.processes import environment_for, fetch, serving
from tournaments.management.unproxied import AWAITED_BYTES, is_half_sent

PAGE = b"GET /healthz HTTP/1.1\r\nHost: hall\r\nConnection: close\r\n\r\n"
FORM = (
    b"POST /accounts/sign-in/ HTTP/1.1\r\nHost: hall\r\nConnection: close\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 8\r\n\r\nname=Ann"
)


@pytest.mark.parametrize("whole", [PAGE, FORM, FORM.replace(b"Content-Length", b"content-length")])
def test_a_request_is_half_sent_until_its_last_byte(whole):
    assert [n for n in range(1, len(whole) + 1) if not is_half_sent(whole[:n])] == [len(whole)]


@pytest.mark.parametrize(
    "start",
    [
        b"POST / HTTP/1.1\r\nContent-Length: 8\r\nExpect: 100-continue\r\n\r\n",
        b"POST / HTTP/1.1\r\nContent-Length: 900000\r\n\r\n".ljust(AWAITED_BYTES),
        b"POST / HTTP/1.1\r\nContent-Length: many\r\n\r\n",
        b"\x16\x03\x01",  # somebody typed https://
    ],
    ids=["expects an answer", "upload", "no length", "not HTTP"],
)
def test_what_is_not_waited_for(start):
    assert not is_half_sent(start)


def test_phones_that_fall_silent_hold_up_nobody(tmp_path):
    variables = environment_for(tmp_path, TABIA_WORKERS="1", TABIA_THREADS="1")
    with serving(variables) as (address, output), ExitStack() as phones:
        assert address in output.readline()

        def sending(start):
            place = "127.0.0.1", urlsplit(address).port
            phone = phones.enter_context(socket.create_connection(place, timeout=30))
            phone.sendall(start)
            return phone

        def status(phone):
            with phone.makefile("rb") as answer:
                return int(answer.read().split()[1])

        assert (status(sending(PAGE)), status(sending(FORM))) == (200, 403)
        for _ in range(20):  # they never close, and 2 s for each would outlast the others' patience
            sending(PAGE), sending(FORM)
        halves = [(sending(whole[:cut]), whole[cut:]) for whole in (PAGE, FORM) for cut in (9, -3)]
        sending(FORM[:-3]).close()
        upload = sending(FORM.replace(b": 8", b": 90000").ljust(2 * AWAITED_BYTES))
        assert (status(sending(PAGE)), status(sending(FORM))) == (200, 403)

        for phone, rest in halves:  # back in reach, and still connected
            phone.sendall(rest[:1])
            assert status(sending(PAGE)) == 200
            phone.sendall(rest[1:])
        assert [status(phone) for phone, _ in halves] == [200, 200, 403, 403]
        assert not select([upload], [], [], 0)[0]  # so nobody waited for it to be given up


@pytest.mark.parametrize("address", ["/accounts/sign-in/", "/tools/swiss/"])
def test_a_form_that_breaks_off_is_told_so(client, db, address):
    stalled = mock.Mock(**{f"{way}.side_effect": BlockingIOError for way in ("read", "readline")})
    answer = client.post(address, {"paste": "Ann"}, **{"wsgi.input": stalled})
    assert answer.status_code == 400 and "The connection broke" in answer.text


def test_silent_connections_a_huge_upload_and_a_hang_up(tmp_path):
    variables = environment_for(tmp_path, TABIA_WORKERS="1", TABIA_THREADS="1")
    pid_file = tmp_path / "pid"

    def as_from_a_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        pid_file.write_text(str(os.getpid()))

    with serving(variables, preexec_fn=as_from_a_terminal) as (address, output):
        assert address in output.readline() and "/join/" in output.readline()
        with ExitStack() as spares:
            for _ in range(60):  # five seconds of the one thread each would outlast `fetch`
                spares.enter_context(
                    socket.create_connection(("127.0.0.1", urlsplit(address).port))
                )
            assert fetch(f"{address}/healthz")[1] == b"ok\n"

        with pytest.raises(HTTPError) as refused:
            urlopen(f"{address}/accounts/sign-in/", bytes(40_000_000), timeout=30)
        assert b"That is too much to send" in refused.value.read()

        os.kill(int(pid_file.read_text()), signal.SIGHUP)
        assert select([output], [], [], 30)[0] and output.read() == ""
