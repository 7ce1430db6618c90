"""Habits of the code that import-linter cannot hold."""

import re
import subprocess
import sys
from typing import Literal

import pytest
from django.template import Context, Template

from battles import duels
from battles.games.catalogue import game_named
from campaigns import gate
from campaigns.actions.base import Action, action_types
from campaigns.parsing import OneOf
from tests.support import strict_templates
from tests.support.processes import ROOT, environment

IMPORT_EVERYTHING = """
import importlib, pkgutil, threading
import refereedesk.asgi, battles, campaigns
for package in refereedesk, battles, campaigns:
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
print(threading.active_count())
"""


def test_importing_a_module_starts_no_thread():
    command = [sys.executable, "-c", IMPORT_EVERYTHING]
    done = subprocess.run(command, env=environment(), cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "1\n", done.stderr


def test_registries_refuse_a_repeated_name():
    pause, moves = action_types()["pause"], game_named("generals").moves
    with pytest.raises(ValueError, match="'pause' is registered twice"):

        class Again(Action):
            type: Literal["pause"] = "pause"

    assert action_types()["pause"] is pause
    with pytest.raises(ValueError, match="registered twice"):
        OneOf([*moves, moves[0]], print)
    with pytest.raises(ValueError, match="already"):
        gate.follow_war(duels.follow_war)


def test_no_template_writes_an_address_by_hand():
    by_hand = re.compile(
        r'\b(href|action|src|data-upload|data-then|data-socket|data-act-url)="(?![{#?"]|data:)'
    )
    templates = (ROOT / "templates").rglob("*.html")
    assert [path.name for path in templates if by_hand.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("source", "noticed"),
    [
        ("{{ seet }}", True),
        ("{{ seat.nmae }}", True),
        ("{% if seat.nmae %}{% endif %}", True),
        ("{% if discreet %}{% endif %}{{ seat.name }}{{ table.number }}", False),
    ],
)
def test_an_unknown_template_variable_fails_a_test(source, noticed):
    Template(source).render(Context({"seat": {"name": "Ash"}, "table": None}))
    assert bool(strict_templates.found) == noticed
    strict_templates.found.clear()


def test_a_reused_fragment_is_drawn_again_for_other_inputs_and_stays_escaped():
    fragment = Template("{% reuse seat %}{{ seat.name }} {{ count }}{% endreuse %}")
    given = [("<b>", 1), ("Elm", 2), ("<b>", 3)]
    drawn = [fragment.render(Context({"seat": {"name": name}, "count": n})) for name, n in given]
    assert drawn == ["&lt;b&gt; 1", "Elm 2", "&lt;b&gt; 1"]
