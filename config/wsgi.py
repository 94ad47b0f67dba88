"""The application, for any WSGI server."""

import logging
import os

from django.core.wsgi import get_wsgi_application

from config.logs import HideSecrets

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = get_wsgi_application()

# gunicorn has handlers of its own, which the LOGGING setting does not reach.
for _name in ("gunicorn.error", "gunicorn.access"):
    logging.getLogger(_name).addFilter(HideSecrets())
