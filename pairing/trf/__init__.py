"""FIDE's Tournament Report File."""

from pairing.trf.reader import Report, read_trf
from pairing.trf.writer import write_trf

__all__ = ["Report", "read_trf", "write_trf"]
