"""The web process: `daphne refereedesk.asgi:application`."""

import asyncio
import os
import sys

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "refereedesk.settings")
_django = get_wsgi_application()

from refereedesk.server import routing  # noqa: E402 (it imports models)

application = routing.application(_django)

# Daphne sends no lifespan events, and the heartbeat must not wait for the first visitor.
if "daphne.server" in sys.modules:
    asyncio.get_event_loop().call_soon(routing.start_background_work)
