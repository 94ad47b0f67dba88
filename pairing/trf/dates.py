"""Dates, in the many ways that reports spell them."""

import re
from datetime import date

from pairing.errors import InputError
from pairing.trf.records import Record, Records, Warnings

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
NUMBERS = re.compile(r"[0-9]{1,4}")
ROUND_DATES_START = 86  # counted from the end of the code


def read_date(record: Record | None, warnings: Warnings) -> date | None:
    """The year comes first unless it is written in full at the end, after day and month."""
    if record is None:
        return None
    text = record.value[:40].lower()
    numbers = NUMBERS.findall(text)
    named = [month for month, name in enumerate(MONTHS, 1) if name in text]
    day = None
    if named and len(numbers) >= 2:
        of_month, year = sorted(numbers[:2], key=len)
        day = _date(int(year), named[0], int(of_month))
    elif len(numbers) >= 3:
        first, second, third = map(int, numbers[:3])
        if len(numbers[2]) == 4:
            day = _date(third, second, first) or _date(third, first, second)
        else:
            day = _date(first, second, third)
    elif re.fullmatch(r"[0-9]{8}", text):
        day = _date(int(text[:4]), int(text[4:6]), int(text[6:]))
    if day is None:
        warnings.append(_left_out(record, record.value))
    return day


def read_round_dates(records: Records, starts: date | None, warnings: Warnings) -> dict[int, date]:
    record = records.first("132")
    if record is None:
        return {}
    cells = list(re.finditer(r"[0-9][-0-9./]*", record.text[3:5000]))
    in_columns = all(cell.start() >= ROUND_DATES_START for cell in cells)
    written = {}
    for position, cell in enumerate(cells):
        index = (cell.start() - ROUND_DATES_START) // 10 if in_columns else position
        numbers = [int(part) for part in NUMBERS.findall(cell[0])]
        if any(numbers):
            written[index + 1] = [*(numbers[::-1] if numbers[-1] > 99 else numbers), 0, 0][:3]
    for month, day in ((1, 2), (2, 1)):  # some old reports put the day before the month
        days = {
            round_number: found
            for round_number, parts in written.items()
            if (found := _round_date(parts[0], parts[month], parts[day], starts))
        }
        if len(days) == len(written):
            return days
    warnings.append(_left_out(record, record.value))
    return {}


def read_birth(text: str) -> str:
    """As much as is known, or nothing."""
    numbers = NUMBERS.findall(text)
    if numbers and len(numbers[0]) != 4:
        numbers.reverse()
    if not numbers or len(numbers[0]) != 4 or numbers[0] < "1800":
        return ""
    year, month, day = map(int, [*numbers, "0", "0"][:3])
    if whole := _date(year, month, day):
        return whole.isoformat()
    return f"{year}-{month:02}" if 1 <= month <= 12 and not day else str(year)


def _round_date(year: int, month: int, day: int, starts: date | None) -> date | None:
    if starts and year < 100:
        # Two digits name no century, and are sometimes plain wrong.
        ahead = (year - starts.year + 1) % 100 - 1
        year = starts.year + (ahead if ahead <= 5 else month < starts.month)
    return _date(year, month, day)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year + 2000 if year < 100 else year, month, day)
    except ValueError:
        return None


def _left_out(record: Record, text: str) -> InputError:
    return record.problem(
        "trf-bad-date", "cannot read {text!r} as a date, so it is left out.", text=text[:40]
    )
