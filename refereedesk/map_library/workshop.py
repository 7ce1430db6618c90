"""Runs slow work on maps in another process, which ends once nobody has used it for a while.

So the process that rings bells neither waits for that work nor loads its libraries.
"""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from campaigns.rules.errors import Unavailable
from refereedesk.host.child_process import child_process

IDLE_SECONDS = 300

P = ParamSpec("P")
T = TypeVar("T")


class Workshop:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: ProcessPoolExecutor | None = None
        self._closing: threading.Timer | None = None

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return self._open().submit(job, *args, **kwargs).result()
        except BrokenExecutor:
            self.close()
            raise Unavailable("interrupted", "The work on the map was interrupted.") from None

    def warm_up(self, job: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Starts a job that nobody waits for."""
        try:
            self._open().submit(job, *args, **kwargs)
        except BrokenExecutor:
            self.close()

    def close(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        if child:
            child.shutdown(wait=False)

    def _open(self) -> ProcessPoolExecutor:
        with self._lock:
            if self._closing:
                self._closing.cancel()
            self._closing = threading.Timer(IDLE_SECONDS, self.close)
            self._closing.daemon = True
            self._closing.start()
            self._child = self._child or child_process()
            return self._child


workshop = Workshop()
