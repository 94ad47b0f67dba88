"""Telling visitors without an account apart, to limit what one of them can do."""

from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def client_address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def source_of(request: HttpRequest) -> str:
    """Stands for the address, which is not worth keeping."""
    return salted_hmac("source", client_address(request), algorithm="sha256").hexdigest()[:32]
