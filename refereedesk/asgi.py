"""The web process: `daphne refereedesk.asgi:application`."""

import asyncio
import os
import sys

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "refereedesk.settings")
_django = get_wsgi_application()

from campaigns.actions.reading import any_action  # noqa: E402 (these import models)
from refereedesk.server import routing  # noqa: E402

application = routing.application(_django)
any_action().prepare()

# Daphne sends no lifespan events, and the heartbeat must not wait for the first visitor.
if "daphne.server" in sys.modules:
    asyncio.get_event_loop().call_soon(routing.start_background_work)
