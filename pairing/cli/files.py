"""Reports named on the command line."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from pairing.errors import InputError

if TYPE_CHECKING:
    from pairing.trf import Report


def read_report(path: str, *, stand_in_rating: int | None = None) -> Report:
    """The path "-" is standard input."""
    from pairing.trf import read_trf
    from pairing.trf.records import MAX_BYTES

    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(path, "rb") as file:  # noqa: PTH123  (pathlib is slow to import)
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            "unreadable-file", "Cannot read {path}: {reason}.", path=path, reason=error.strerror
        ) from None
    return read_trf(data, stand_in_rating=stand_in_rating)


def print_warnings(report: Report) -> None:
    """Call this once nothing can fail, so that an error stays the only line on standard error."""
    sys.stderr.writelines(f"warning: {warning}\n" for warning in report.warnings)
