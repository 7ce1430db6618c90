"""Plays campaigns in another process, so that they take no time from the one that rings bells."""

import os
import subprocess
import sys
from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from refereedesk.map_library.fairness.trial import Count, Trial, batches


@dataclass(frozen=True)
class _Errand:
    trial: Trial
    start: int
    stop: int
    seconds: float | None


_ERRAND, _COUNT = TypeAdapter(_Errand), TypeAdapter(Count)
# A checkout is not installed, so the child must start where it can import this package.
_ROOT = Path(__file__).resolve().parents[3]


def batches_in_a_child(
    trial: Trial, numbers: range, seconds: float | None
) -> Generator[Count, None, None]:
    """As `batches`. If this process dies, the child ends at its next write."""
    command = [sys.executable, "-m", __name__]
    flags = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=_ROOT, creationflags=flags
    ) as child:
        assert child.stdin
        assert child.stdout
        child.stdin.write(_ERRAND.dump_json(_Errand(trial, numbers.start, numbers.stop, seconds)))
        child.stdin.close()
        for line in child.stdout:
            yield _COUNT.validate_json(line)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)


def _main() -> None:
    if sys.platform != "win32":
        os.nice(5)
    errand = _ERRAND.validate_json(sys.stdin.buffer.read())
    for batch in batches(errand.trial, range(errand.start, errand.stop), errand.seconds):
        os.write(sys.stdout.fileno(), _COUNT.dump_json(batch) + b"\n")


if __name__ == "__main__":
    try:
        _main()
    except (BrokenPipeError, KeyboardInterrupt):
        sys.exit(0)
