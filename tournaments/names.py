"""Comparing and tidying people's names."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii


def tidy(text: str) -> str:
    """One line, single spaces, no control characters, accents composed."""
    visible = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return unicodedata.normalize("NFC", " ".join("".join(visible).split()))


def folded(name: str) -> str:
    """The form in which names are sorted and searched: without case or accents."""
    return anyascii(name).casefold()


def name_words(name: str) -> tuple[str, ...]:
    """A name's words for comparing, given name first if a comma shows which that is."""
    surname, _, given = name.partition(",")
    # Many Chinese characters share one Latin spelling, so scripts without case stay as they are.
    letters = (c if unicodedata.category(c) == "Lo" else folded(c) for c in f"{given} {surname}")
    return tuple(re.findall(r"\w+", re.sub("['`]", "", "".join(letters)))) or (name,)


@lru_cache(maxsize=20_000)  # every snapshot asks for each of its players
def name_key(name: str) -> tuple[str, ...]:
    """Equal for names that differ only in case, accents, punctuation or the order of words."""
    return tuple(sorted(name_words(name)))
