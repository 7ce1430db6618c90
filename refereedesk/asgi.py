"""The web process: `daphne refereedesk.asgi:application`."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "refereedesk.settings")
_django = get_wsgi_application()

from refereedesk.server import heartbeat, routing  # noqa: E402 (they import models)

application = routing.application(_django)
heartbeat.start()
