"""The answer to an exception that nothing else caught."""

import sys

from django.http import HttpRequest, HttpResponse
from django.views import defaults

from config.middleware import is_outage, unavailable


def server_error(request: HttpRequest) -> HttpResponse:
    # The database can also go away outside a view, as when a session is saved.
    return unavailable() if is_outage(sys.exception()) else defaults.server_error(request)
