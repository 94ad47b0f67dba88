"""Record 222, which counts in seconds, from and to the words that people use."""

import re

WORDS = (
    r"(?:g/?)?([0-9]{1,5}) ?(m|mins?|minutes?|'|s|secs?|seconds?)?\.?"
    r"(?: ?[+|] ?([0-9]{1,3}) ?(?:s|secs?|seconds?|''|\")?\.?"
    r"(?: ?(?:/|per |a ) ?move| increment)?)?"
)
PERIOD = r"(?:[0-9]{1,3}/)?([0-9]{1,5})(?:\+[0-9]{1,3})?"
# Without a unit, "90+30" is in minutes and "5400+30" in seconds. "180+2" could be either.
MOST_MINUTES = 150
FEWEST_SECONDS = 300


def encoded(text: str) -> str:
    """Empty unless the meaning is certain."""
    if match := re.fullmatch(WORDS, text.lower()):
        amount, unit = int(match[1]), match[2]
        if not unit and MOST_MINUTES < amount < FEWEST_SECONDS:
            return ""
        in_seconds = unit.startswith("s") if unit else amount >= FEWEST_SECONDS
        increment = f"+{int(match[3])}" if int(match[3] or 0) else ""
        return f"{amount if in_seconds else amount * 60}{increment}"
    clocks = re.fullmatch(r"W([^-]+)-B([^-]+)", text)
    periods = (":".join(clocks.groups()) if clocks else text).split(":")
    seconds = [int(found[1]) for period in periods if (found := re.fullmatch(PERIOD, period))]
    return text if len(seconds) == len(periods) and max(seconds) >= FEWEST_SECONDS else ""


def worded(code: str) -> str:
    """One period gets its units. Anything longer stays as it is."""
    match = re.fullmatch(r"([0-9]{1,5})(?:\+([0-9]{1,3}))?", code)
    if not match:
        return code
    minutes, seconds = divmod(int(match[1]), 60)
    base = f"{match[1]} s" if seconds else f"{minutes} min"
    return f"{base} + {match[2]} s" if match[2] else base
