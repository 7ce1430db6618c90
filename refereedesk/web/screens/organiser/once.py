"""Makes a form that is sent twice create one thing.

The form carries a token in the field `once`. The new thing's id is worked out from all that was
sent, so the database refuses a second, whichever process is asked.
"""

import hashlib
import secrets
from collections.abc import Callable
from contextlib import suppress

from django.db import IntegrityError
from django.http import HttpRequest


def token() -> str:
    return secrets.token_hex()


def create(request: HttpRequest, make: Callable[[str], object]) -> str:
    """Calls `make` with the id for the new thing, and gives that id. The token is optional."""
    sent = (request.path, sorted(request.POST.lists())) if request.POST.get("once") else token()
    new_id = hashlib.sha256(ascii(sent).encode()).hexdigest()[:8]
    with suppress(IntegrityError):
        make(new_id)
    return new_id
