"""Where the data, the templates and the static files are."""

import hashlib
import os
import secrets
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from refereedesk.host.files import write_whole

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds templates/ and static/ inside the package. A checkout has them beside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def data_folder() -> Path:
    chosen = os.environ.get("REFEREEDESK_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("refereedesk", False)


@cache
def secret_key() -> str:
    """Made on first use, so that commands that need no data leave none behind."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            write_whole(path, secrets.token_urlsafe(50).encode())
        return path.read_text()


def static_fingerprint() -> str:
    """Part of every static URL, so that phones may keep the files until one of them changes."""
    digest = hashlib.sha256()
    for path in sorted((ASSETS / "static").rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]
