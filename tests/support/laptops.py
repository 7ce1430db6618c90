"""Laptop servers that start quickly: each is forked from a process that has done the imports."""

import importlib
import json
import os
import signal
import subprocess
import sys
import traceback
from pathlib import Path

from tests.support.events import Event, post_form
from tests.support.processes import ROOT, Serve, environment
from tests.support.waiting import eventually

IMPORTED = (
    "refereedesk.urls",
    "refereedesk.tasks",
    "refereedesk.server.routing",
    "refereedesk.management.commands.standby",
    "celery.beat",
    "celery.worker",
    "daphne.http_protocol",
    "daphne.ws_protocol",
    "twisted.internet.endpoints",
)


class Nursery:
    """The process that the others are forked from."""

    def __init__(self, env):
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=ROOT,
            env=environment(**env),
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.communicate()

    def ask(self, **request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


class Child:
    """As much of a `Popen` as the tests use."""

    def __init__(self, nursery, pid):
        self.nursery, self.pid, self.returncode = nursery, pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = self.nursery.ask(poll=self.pid)
        return self.returncode

    def wait(self):
        eventually(lambda: self.poll() is not None, "the process to end")

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


class Laptop(Serve):
    """It keeps its folder and its port, whether it serves or stands by."""

    def __init__(self, nursery, folder):
        super().__init__(folder, program=["refereedesk"])
        self.nursery = nursery

    def launch(self, command, log):
        pid = self.nursery.ask(command=command, log=log.name, data=str(self.data))
        return Child(self.nursery, pid)

    def serve(self):
        self.verb = ["serve"]
        return self.start()

    def stand_by_for(self, war):
        self.verb = ["standby", war.site.url, war.codes["referee"]]
        self.start()
        keeps_up(war)
        return self

    def organisers_page(self, path="/"):
        return self.site.client(self.site.organiser).get(path).text

    def press_take_over(self, **fields):
        return post_form(self.site.client(self.site.organiser), "/organiser/standby/", data=fields)

    def take_over(self, war, **fields):
        """Gives the campaign as it is reached here."""
        answer = self.press_take_over(**fields)
        assert answer.status_code == 302, answer.text
        return Event(self.site, war.id, war.codes)


def desk_says(war):
    return war.page("referee", "backup/standby").text


def keeps_up(war):
    def so_the_desk_says():
        briefing = war.briefing()
        return briefing["has_standby"] and not briefing["moved"] and "up to date" in desk_says(war)

    eventually(so_the_desk_says, "the standby to keep up")


def _become(command, log, data):
    from django.conf import settings

    from refereedesk import cli

    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream in 1, 2:
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    settings.DATA_DIR, database = Path(data), settings.DATABASES["default"]
    database["NAME"] = settings.DATA_DIR / database["NAME"].name
    sys.argv = command
    try:
        cli.main()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)


def _fork_on_request():
    import django

    django.setup()
    for module in IMPORTED:
        importlib.import_module(module)
    importlib.import_module("campaigns.actions.reading").any_action().prepare()
    for request in map(json.loads, sys.stdin):
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            answer = status if ended else None
        else:
            answer = os.fork() or _become(**request)
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    _fork_on_request()
