"""A test server whose clock is ahead by the seconds in SECONDS_AHEAD."""

import os
from datetime import UTC, datetime, timedelta

from django.utils import timezone

from tests.support.server_settings import *  # noqa: F403

timezone.now = lambda: datetime.now(UTC) + timedelta(seconds=float(os.environ["SECONDS_AHEAD"]))
