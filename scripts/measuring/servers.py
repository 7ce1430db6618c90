"""The product in each mode, started as the tests start it, and watched from outside."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import psutil

from tests.support import cluster, ledger, programs
from tests.support.processes import Serve
from tests.support.services import Postgres

NEEDS = {"laptop": [], "server": ["initdb", "redis-server"]}


@dataclass(frozen=True)
class Server:
    sites: list[Any]
    """One for each web process."""
    processes: list[psutil.Process]
    """The product's own, without PostgreSQL and Redis."""
    ready_seconds: float
    running: Any

    def memory(self) -> int:
        return sum(process.memory_info().rss for process in self.processes)

    def cpu_seconds(self) -> float:
        times = [process.cpu_times() for process in self.processes]
        return sum(each.user + each.system for each in times)

    def rows(self, query: str) -> list[tuple[Any, ...]]:
        return list(ledger.rows(self.running, query))


def missing(mode: str) -> list[str]:
    return [program for program in NEEDS[mode] if not programs.find(program)]


@contextmanager
def started(mode: str, env: dict[str, str] | None = None) -> Iterator[Server]:
    """On an empty database, which is removed afterwards."""
    with ExitStack() as cleanup:
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="refereedesk-"))
        if mode == "laptop":
            running, began = Serve(folder, env=env), time.perf_counter()
            cleanup.callback(running.stop)
            sites, processes = [running.start().site], [running]
        else:
            postgres = Postgres().start()
            cleanup.callback(postgres.remove)
            began = time.perf_counter()
            running = cleanup.enter_context(cluster.running(folder, postgres, env=env))
            sites, processes = running.sites, list(running.processes.values())
        watched = [psutil.Process(each.process.pid) for each in processes]
        yield Server(sites, watched, time.perf_counter() - began, running)
