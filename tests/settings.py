"""Laptop mode in a folder of its own, whatever the shell's environment says."""

import atexit
import os
import shutil
import tempfile

os.environ["REFEREEDESK_DATA"] = tempfile.mkdtemp(prefix="refereedesk-tests-")
atexit.register(shutil.rmtree, os.environ["REFEREEDESK_DATA"], ignore_errors=True)
for name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "REFEREEDESK_HOSTS", "REFEREEDESK_TLS"):
    os.environ.pop(name, None)

from tests.support.server_settings import *  # noqa: E402, F403
