"""PostgreSQL and Redis, each in a folder of its own."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.processes import Process, free_port
from tests.support.programs import require


class Redis(Process):
    """It saves nothing, so it starts again empty."""

    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = [require("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
        super().__init__(command, Path(folder) / "redis.log", cwd=folder)

    def start(self):
        super().start().wait_for("Ready to accept connections")
        return self


class Postgres(Process):
    def __init__(self):
        programs = Path(require("initdb")).resolve().parent
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="refereedesk-pg-")), free_port()
        as_user = {"cwd": self.folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            as_user["user"] = "nobody"
        data = ["-D", self.folder / "data"]
        create = [programs / "initdb", *data, "-U", "desk", "-A", "trust", "-E", "UTF8", "-N"]
        subprocess.run(create, check=True, capture_output=True, **as_user)
        command = [programs / "postgres", *data, "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        super().__init__(command, self.folder / "postgres.log", **as_user)

    def start(self):
        super().start().wait_for("ready to accept connections")
        return self

    def stop(self):
        self.process.send_signal(signal.SIGINT)  # SIGTERM would wait for every client to leave.
        self.process.wait()

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def new_database(self):
        """The URL of an empty database."""
        server, name = f"postgres://desk@127.0.0.1:{self.port}", f"desk_{secrets.token_hex(4)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"
