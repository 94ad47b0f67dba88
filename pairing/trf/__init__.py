"""FIDE's Tournament Report File."""

from pairing.trf.writer import write_trf

__all__ = ["write_trf"]
