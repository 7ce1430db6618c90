"""Real processes, on free loopback ports."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.events import Site
from tests.support.waiting import PATIENCE, eventually

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


def free_port():
    """From below the ports that the system gives out, so that it is still free some seconds on."""
    while True:
        port = 10_100 + secrets.randbelow(22_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def environment(**more):
    own = ("DJANGO_SETTINGS_MODULE", "PYTEST_CURRENT_TEST")
    return {key: value for key, value in os.environ.items() if key not in own} | more


def manage(*arguments, stdin=None, env=None):
    return subprocess.run(
        [*MANAGE, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        env=environment(**env or {}),
        timeout=5 * PATIENCE,
    )


class Process:
    """It can be stopped and started again. All that it prints goes to `log`."""

    def __init__(self, command, log, env=None, **popen):
        self.command, self.log, self.env, self.popen = command, Path(log), env or {}, popen
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self._log_start = log.tell()
            self.process = self.launch([str(part) for part in self.command], log)
        return self

    def launch(self, command, log):
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env=environment(**self.env),
            **{"cwd": ROOT} | self.popen,
        )

    def output(self):
        """Since the last start."""
        return self.log.read_bytes()[self._log_start :].decode(errors="replace")

    def wait_for(self, pattern):
        def printed():
            assert self.process.poll() is None, self.output()
            return re.search(pattern, self.output())

        return eventually(printed, pattern)

    def running(self):
        return self.process is not None and self.process.poll() is None

    @contextmanager
    def frozen(self):
        """As a laptop is while it sleeps."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.kill()


class Serve(Process):
    """Laptop mode. Started again, it has the same data and the same port."""

    def __init__(self, folder, program=MANAGE, env=None, verb=("serve",), **popen):
        self.data, self.port = Path(folder) / "data", 0
        self.program, self.verb, self.site = program, verb, None
        super().__init__([], Path(folder) / "serve.log", env, **popen)

    def start(self):
        options = ["--host", "127.0.0.1", "--port", self.port, "--data", self.data, "--no-browser"]
        self.command = [*self.program, *self.verb, *options]
        super().start()
        port, code = self.wait_for(r"Organiser: http://127.0.0.1:(\d+)/join/(\w+)\s").groups()
        self.port = int(port)
        self.site = self.site or Site(f"http://127.0.0.1:{port}", code)
        return self

    def stop(self):
        if self.site:
            self.site.http.close()
            self.site.http = self.site.client()
        super().stop()
