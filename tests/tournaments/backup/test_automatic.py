"""Backups that happen by themselves."""

import os
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from tests import stage
from tests.settings import ON_POSTGRESQL
from tournaments.backup import jobs, rotation
from tournaments.backup.file import BackupError, read_records
from tournaments.backup.jobs import back_up_when_due
from tournaments.events.actions import finish
from tournaments.models import BackupState, Club

START = datetime(2026, 3, 1, 20, 0, tzinfo=UTC)


@pytest.fixture
def server(monkeypatch, db):
    """`after` lets time pass, and says whether a backup was then attempted."""
    own = SimpleNamespace(now=START, attempts=[], outcome=lambda: "")

    def attempt(now):
        own.attempts.append(now)
        return own.outcome()

    def after(**passed):
        own.now += timedelta(**passed)
        before = len(own.attempts)
        back_up_when_due()
        return len(own.attempts) > before

    own.after = after
    monkeypatch.setattr(jobs, "timezone", SimpleNamespace(now=lambda: own.now))
    monkeypatch.setattr(jobs, "_attempt", attempt)
    monkeypatch.setattr(jobs, "STARTED", START - timedelta(days=1000))
    return own


def test_one_a_day_even_when_the_clock_is_put_back(server, club):
    waits = [0, 1, 22, 2, 1, -24 * 400, 1]
    made = [server.after(hours=hours) for hours in waits]
    assert made == [True, False, False, True, False, True, False]


def test_one_when_an_event_finishes(server, club):
    event = stage.round_robin(club)
    server.now = timezone.now()
    assert server.after(seconds=0) and not server.after(seconds=10)
    finish(event, "Olga")
    assert server.after(minutes=1) and not server.after(seconds=10)


def test_one_on_stopping_if_an_event_has_changed(server, club):
    event = stage.round_robin(club)
    server.now = timezone.now()
    assert server.after(seconds=0)
    jobs.back_up_on_stopping()
    assert len(server.attempts) == 1
    stage.play(event, 1)
    assert not server.after(hours=3)
    jobs.back_up_on_stopping()
    assert BackupState.objects.get().made == server.attempts[1] == server.now


def test_after_a_failure_a_finish_or_a_restart_does_not_wait(server, club, monkeypatch):
    event = stage.round_robin(club)
    server.now, server.outcome = timezone.now(), lambda: "Cannot write in /stick."
    assert server.after(seconds=0) and not server.after(seconds=10)
    finish(event, "Olga")
    assert server.after(minutes=1) and not server.after(seconds=10)
    monkeypatch.setattr(jobs, "STARTED", server.now)
    assert server.after(seconds=10) and not server.after(seconds=10)
    assert not server.after(minutes=-5)  # the clock is put back


def test_owners_are_told_when_they_are_off(club, owner_client, settings):
    page = reverse("club-settings", args=[club.slug])
    assert "turned off" not in owner_client.get(page).text
    settings.BACKUP_DAYS = 0
    assert "backups are turned off" in owner_client.get(page).text


def test_none_of_an_empty_database_or_when_turned_off(server, settings):
    assert not server.after(days=2) and not BackupState.objects.exists()
    Club.objects.create(name="Hilltop", slug="hilltop")
    settings.BACKUP_DAYS = 0
    assert not server.after(days=2)


@pytest.mark.parametrize("earlier", [False, True])
def test_workers_that_look_at_the_same_moment_make_one(server, club, monkeypatch, earlier):
    if earlier:
        server.after(days=-2)
        server.attempts.clear()
    is_due = jobs._is_due

    def overtaken(state, now):
        monkeypatch.setattr(jobs, "_is_due", is_due)
        back_up_when_due()
        return is_due(state, now)

    monkeypatch.setattr(jobs, "_is_due", overtaken)
    server.outcome = lambda: back_up_when_due() or ""  # and a third looks meanwhile
    server.after(days=2)
    assert len(server.attempts) == 1


def test_owners_see_the_last_and_a_failure(
    server, club, owner_client, arbiter_client, stranger_client
):
    page, home = (reverse(name, args=[club.slug]) for name in ("club-settings", "manage-club"))
    assert "No automatic backup" in owner_client.get(page).text
    server.after(seconds=0)
    server.outcome = lambda: "Cannot write in /stick."
    assert server.after(days=2) and not server.after(minutes=5)
    assert "Last automatic backup: 1 Mar 2026" in owner_client.get(page).text
    assert all("/stick" in owner_client.get(address).text for address in (page, home))
    assert "backup failed" not in arbiter_client.get(home).text
    elsewhere = stranger_client.get(reverse("club-settings", args=["hilltop"])).text
    assert "backup failed" in elsewhere and "/stick" not in elsewhere
    server.outcome = lambda: ""
    assert server.after(minutes=20)
    shown = owner_client.get(page).text
    assert "Last automatic backup: 3 Mar 2026" in shown and "backup failed" not in shown


@pytest.fixture
def folder(settings, monkeypatch, tmp_path):
    settings.BACKUP_DIR, settings.BACKUP_DAYS = tmp_path, 3
    monkeypatch.setattr(rotation, "save_backup", lambda path: path.touch())
    return tmp_path


def test_the_last_of_each_day_and_the_latest_three_are_kept(folder):
    for name in ("mine.tabia", ".tabia-killed.partial"):
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    for hours in (0, 24, 25, 168, 336, 336.5, 337, 338, 339):
        rotation.add_backup(START + timedelta(hours=hours))
    times = ["02-210000", "08-200000", "15-210000", "15-220000", "15-230000"]
    kept = [f"automatic-2026-03-{time}Z.tabia" for time in times]
    assert sorted(file.name for file in folder.iterdir()) == [*kept, "mine.tabia"]


def test_a_backup_leaves_the_last_room_to_results(folder, monkeypatch):
    monkeypatch.setattr(rotation.shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
    with pytest.raises(BackupError, match="nearly full"):
        rotation.add_backup(START)
    assert not list(folder.iterdir())


@pytest.mark.skipif(ON_POSTGRESQL, reason="the other process opens the SQLite file")
@pytest.mark.django_db(transaction=True)
def test_another_process_makes_the_file_or_says_why_not(club, monkeypatch, tmp_path):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "config.settings")
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{connection.settings_dict['NAME']}")
    back_up_when_due()
    [file] = settings.BACKUP_DIR.iterdir()
    assert any(club.name in record for record in read_records(file))
    monkeypatch.setenv("TABIA_BACKUP_DIR", str(tmp_path / "unplugged" / "backups"))
    assert jobs._attempt(START).startswith(f"Cannot write in {tmp_path}")
