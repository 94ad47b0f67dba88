"""Comparing and tidying people's names."""

import unicodedata

from anyascii import anyascii


def tidy(text: str) -> str:
    """One line, single spaces, no control characters, accents composed."""
    visible = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return unicodedata.normalize("NFC", " ".join("".join(visible).split()))


def folded(name: str) -> str:
    """The form in which names are sorted and searched: without case or accents."""
    return anyascii(name).casefold()
