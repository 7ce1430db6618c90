"""The entry point. Where the data lives must be settled before Django reads its settings."""

import argparse
import io
import os
import sys
import tempfile
from contextlib import ExitStack

USAGE = """Referee Desk runs a live Strategic Warlord event.

  serve         run everything on this machine
  standby       keep a copy of a campaign on a second machine, ready to take over
  rehearse      have bots play a whole campaign
  adjudicate    resolve a turn file
  check_roster  show how a roster would be imported
  make_teams    make teams of a sign-up sheet
  make_map      print a new map file
  import_map    print a map file, from a picture or another program's map
  check_map     check a map file, and report how fair it is
  backup        save a campaign to one file
  restore       open such a file on this machine
  organiser     print the organiser's code
  web           run one web process of a club's server

Add --help to any of these. `help` lists Django's own commands."""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "refereedesk.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    with ExitStack() as cleanup:
        if data := _data_option(arguments):
            os.environ["REFEREEDESK_DATA"] = data
        elif arguments[0] == "rehearse":
            _use_scratch_database(cleanup)
        from django.core.management import execute_from_command_line

        execute_from_command_line(sys.argv)


def _data_option(arguments: list[str]) -> str | None:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--data", nargs="?")
    data: str | None = parser.parse_known_args(arguments)[0].data
    return data


def _use_scratch_database(cleanup: ExitStack) -> None:
    folder = tempfile.TemporaryDirectory(prefix="refereedesk-", ignore_cleanup_errors=True)
    os.environ["REFEREEDESK_DATA"] = cleanup.enter_context(folder)
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("REDIS_URL", None)
