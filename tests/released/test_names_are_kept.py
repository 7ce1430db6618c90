"""Commands, Celery's tasks, template tags, Python names and environment variables."""

import inspect
import json
import subprocess
import sys

import pytest

from refereedesk.templating.environment import FILTERS, FUNCTIONS
from tests.released import interface
from tests.released.samples import read
from tests.support.processes import ROOT, environment


@pytest.fixture(scope="module")
def then(release):
    return read(release, "interface")


@pytest.fixture(scope="module")
def now(release):
    return interface.described(release)


def test_every_command_keeps_its_flags_and_requires_no_more(then, now):
    assert then["commands"].keys() <= now["commands"].keys()
    for command, flags in then["commands"].items():
        today = now["commands"][command]
        assert flags.keys() <= today.keys(), command
        assert required(today) <= required(flags), command
        for flag, was in flags.items():
            assert today[flag]["takes_a_value"] == was["takes_a_value"], (command, flag)
            if was["choices"] and today[flag]["choices"]:
                assert set(was["choices"]) <= set(today[flag]["choices"]), (command, flag)


def required(flags):
    return {flag for flag, argument in flags.items() if argument["required"]}


def test_celery_keeps_its_task_names(then, now):
    assert list(changes(then["tasks"], now["tasks"])) == []


def test_a_games_template_still_has_each_helper_that_the_docs_showed(then):
    shown = {"move", "at_once", "countdown", "shown_after", "nth"}
    assert shown & then["tags"].keys()
    helpers = FUNCTIONS | FILTERS
    assert shown <= helpers.keys()
    # The other two read the game's clock from the context, and are now given it.
    for name in (shown - {"countdown", "shown_after"}) & then["tags"].keys():
        now = inspect.signature(helpers[name]).parameters.values()
        parameters = [[each.name, each.kind.name, each.default is not each.empty] for each in now]
        assert still_fits(then["tags"][name]["parameters"], parameters), name


def test_the_entry_points_and_a_table_games_names_have_their_signatures(then, now):
    modules = interface.kept(then["python"]).items()
    assert [x for name, was in modules for x in changes(was, now["python"][name], f"{name}.")] == []


def changes(then, now, prefix=""):
    for name, was in then.items():
        if name not in now:
            yield f"{prefix}{name} is gone"
            continue
        if was.get("value") != now[name].get("value"):
            yield f"{prefix}{name} has another value"
        parameters = now[name].get("parameters")
        if "parameters" in was and not still_fits(was["parameters"], parameters):
            yield f"{prefix}{name} took {was['parameters']}, and takes {parameters}"
        yield from changes(was.get("members", {}), now[name].get("members", {}), f"{prefix}{name}.")


def still_fits(old, new):
    """Old parameters keep their names, kinds, defaults and places. New ones have defaults."""
    if new is None:
        return False
    before = {name: (kind, default) for name, kind, default in old}
    after = {name: (kind, default) for name, kind, default in new}
    places = [
        [name for name, kind, _ in each if kind.startswith("POSITIONAL")] for each in (old, new)
    ]
    return (
        places[1][: len(places[0])] == places[0]
        and all(after.get(name) in (was, (was[0], True)) for name, was in before.items())
        and all(after[n][1] or after[n][0].startswith("VAR") for n in after.keys() - before.keys())
    )


A, B, OPTIONAL_B = (
    [name, "POSITIONAL_OR_KEYWORD", default]
    for name, default in [("a", False), ("b", False), ("b", True)]
)


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ([A], [A, OPTIONAL_B], True),
        ([A, B], [A, OPTIONAL_B], True),
        ([A], [A, B], False),
        ([A], [OPTIONAL_B, A], False),
        ([A, OPTIONAL_B], [A, B], False),
        ([A, B], [A], False),
    ],
)
def test_a_signature_may_only_gain_defaults_at_its_end(old, new, fits):
    assert still_fits(old, new) == fits


PRINT_SETTINGS = """
import json
from refereedesk import settings as s
print(json.dumps([s.DATABASES["default"]["NAME"], s.CELERY_BROKER_URL, s.SECRET_KEY,
                  s.ALLOWED_HOSTS, s.SECURE_SSL_REDIRECT, str(s.DATA_DIR), s.CHANNEL_HOSTS]))
"""


def test_every_environment_variable_still_has_its_effect(then, tmp_path):
    env = {
        "DATABASE_URL": "postgres://desk@127.0.0.1/club",
        "REDIS_URL": "redis://127.0.0.1/3",
        "SECRET_KEY": "a-key",
        "REFEREEDESK_HOSTS": "one.test,two.test",
        "REFEREEDESK_TLS": "1",
        "REFEREEDESK_DATA": str(tmp_path),
        "REFEREEDESK_CHANNEL_HOSTS": "127.0.0.1",
    }
    command = [sys.executable, "-c", PRINT_SETTINGS]
    done = subprocess.run(command, env=environment(**env), cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr
    hosts, data = ["one.test", "two.test"], str(tmp_path.resolve())
    effects = ["club", env["REDIS_URL"], "a-key", hosts, True, data, ["127.0.0.1"]]
    assert json.loads(done.stdout) == effects
    procfile = (ROOT / "Procfile").read_text()
    assert [name for name in then["environment"] if name not in env and name not in procfile] == []
