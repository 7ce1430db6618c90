"""Server mode: the Procfile's own lines, as real processes."""

import os
import re
import secrets
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.support.events import Event, Site
from tests.support.processes import ROOT, Process, free_port, manage
from tests.support.services import Redis
from tests.support.waiting import eventually

WEBS = ("web1", "web2")
WORKERS = ("worker1", "worker2")
CLOCK_AND_WEBS = (*WEBS, *WORKERS, "beat")
"""All but the worker that plays fairness trials."""


def procfile():
    return re.findall(r"^(\w+): ", (ROOT / "Procfile").read_text(), re.MULTILINE)


class Cluster:
    """`cluster["beat"]` is a `Process`. `site` is on the first Daphne, and `sites` on each."""

    def __init__(self, folder, database_url, redis_url, names=None, env=None):
        self.folder, self.database_url = Path(folder), database_url
        self.ports = {name: free_port() for name in WEBS}
        self.env = {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "DATABASE_URL": database_url,
            "REDIS_URL": redis_url,
            "SECRET_KEY": secrets.token_urlsafe(50),
            "REFEREEDESK_DATA": str(self.folder / "data"),
            **{f"{name.upper()}_PORT": str(port) for name, port in self.ports.items()},
            **(env or {}),
        }
        self.processes, self.sites = {}, []
        for name in names or procfile():
            self.add(name)

    def __getitem__(self, name):
        return self.processes[name]

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *error):
        self.stop()

    def add(self, name, line=None):
        """One more process, not yet started, from the Procfile's `line`."""
        command = ["sh", ROOT / "deploy" / "run", line or name]
        self.processes[name] = Process(command, self.folder / f"{name}.log", self.env)
        return self[name]

    def manage(self, *arguments):
        done = manage(*arguments, env=self.env)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def start(self):
        self.manage("migrate")
        for process in self.processes.values():
            process.start()
        organiser = self.manage("organiser").strip()
        ports = [port for name, port in self.ports.items() if name in self.processes]
        self.sites = [Site(f"http://127.0.0.1:{port}", organiser) for port in ports]
        self.site = self.sites[0]
        return self.mend()

    def mend(self):
        """Starts whatever has ended, as a supervisor would, and waits until all is well."""
        for name in self.ended():
            self[name].start()
        for name in self.processes.keys() & WEBS:
            self[name].wait_for("Listening on")
        eventually(lambda: self.health() == 200, "a healthy cluster")
        return self

    def stop(self):
        for site in self.sites:
            site.close()
        for name, process in self.processes.items():
            if name not in self.ended():
                process.kill()

    def ended(self):
        return [name for name, each in self.processes.items() if not each.running()]

    def health(self):
        with suppress(httpx.TransportError):
            return self.site.http.get("/health").status_code

    def on_each_web(self, event):
        return [Event(site, event.id, event.codes) for site in self.sites]

    def logs(self):
        return "\n".join(each.log.read_text() for each in self.processes.values())


@contextmanager
def running(folder, postgres, names=None, env=None):
    """A cluster on an empty database, with its own Redis in `cluster.redis`."""
    redis = Redis(folder).start()
    try:
        with Cluster(folder, postgres.new_database(), redis.url, names, env) as cluster:
            cluster.redis = redis
            yield cluster
    finally:
        redis.kill()
