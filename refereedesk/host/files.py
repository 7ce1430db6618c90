"""Writing a file so that a power cut or a full disk leaves all of it or none."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a private, empty file to fill, which then takes the place of `path`."""
    part = path.with_name(f"{path.name}.part")
    try:
        part.unlink(missing_ok=True)
        part.touch(mode=0o600)
        yield part
        with part.open("r+b") as file:
            _flush(file.fileno())
        part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()


def _flush(descriptor: int) -> None:
    """On macOS, `fsync` leaves the data in the drive's own cache."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Network shares and some USB sticks cannot.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as part:
        part.write_bytes(data)
