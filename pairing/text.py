"""Files of unknown encoding as text."""

import codecs

__all__ = ["decode"]

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
SAMPLE_BYTES = 4096


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252.

    Never fails: a byte that means nothing becomes U+FFFD.
    """
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace").lstrip("\ufeff")
    if wide := _wide_encoding(data[:SAMPLE_BYTES]):
        return data.decode(wide, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode().lstrip("\ufeff")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _wide_encoding(sample: bytes) -> str | None:
    """Digits, spaces and line ends leave zero bytes at telling places in any script."""
    if len(sample) < 2 or 0 not in sample:
        return None
    zeros = [sample[start::4].count(0) / max(len(sample[start::4]), 1) for start in range(4)]
    if min(zeros[2], zeros[3]) > 0.9 and zeros[0] < 0.5:
        return "utf-32-le"
    if min(zeros[0], zeros[1]) > 0.9 and zeros[3] < 0.5:
        return "utf-32-be"
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if max(even, odd) > max(0.1, 3 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None
