"""Lets copies of the server that start together take turns."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from config.environment import WrongSetting


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with the process that holds it."""
    path = folder / "start.lock"
    with closing(sqlite3.connect(path, timeout=3600, isolation_level=None)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise WrongSetting(
                f"Cannot lock {path} ({error}): stop Tabia and delete that file."
            ) from None
        yield
