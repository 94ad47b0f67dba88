"""Values as text that keeps to its own line and columns."""

import unicodedata
from datetime import date
from fractions import Fraction

from pairing.errors import InputError

POINTS_WIDTH = 4


def one_line(text: str) -> str:
    """Line breaks and other control characters become spaces, so text cannot start a record."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    composed = unicodedata.normalize("NFC", text)
    spaced = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cs") else char for char in composed
    )
    return " ".join(spaced.split())


def text_field(text: str, width: int) -> str:
    """Free text, cut or padded to its columns."""
    return one_line(text)[:width].ljust(width)


def exact_field(value: int | str | None, width: int, what: str) -> str:
    """A number or an id, right-aligned. Cutting it would make it another one, so it must fit."""
    text = "" if value is None else one_line(str(value))
    if len(text) > width:
        raise _does_not_fit(what, text)
    return text.rjust(width)


def points_field(points: Fraction) -> str:
    """One decimal as a rule, two for quarter points, and none from 100 points up."""
    for decimals in (1, 2, 0):
        text = f"{float(points):{POINTS_WIDTH}.{decimals}f}"
        if len(text) == POINTS_WIDTH and Fraction(text) == points:
            return text
    raise _does_not_fit("score", f"{float(points):g}")


def date_field(day: date | None) -> str:
    return f"{day:%Y/%m/%d}" if day else ""


def birth_field(born: str) -> str:
    """An unknown month or day is written as 00."""
    year, month, day, *_ = [*born.split("-"), "00", "00"]
    return text_field(f"{year}/{month}/{day}" if born else "", 10)


def _does_not_fit(what: str, value: str) -> InputError:
    return InputError(
        "trf-field-too-wide",
        "The {what} {value} does not fit the columns of a TRF report.",
        what=what,
        value=value,
    )


def score_field(points: Fraction) -> str:
    """A total such as 100.5 is left blank, for readers to add up. A rounded one they refuse."""
    try:
        return points_field(points)
    except InputError:
        return " " * POINTS_WIDTH
