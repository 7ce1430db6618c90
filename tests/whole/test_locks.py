"""What the write lock prevents, and what must not hold it, on both databases."""

import json
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, environment
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.server


@pytest.fixture(params=["sqlite", "postgres"])
def interleave(request, tmp_path):
    env = {"DJANGO_SETTINGS_MODULE": "refereedesk.settings", "REFEREEDESK_DATA": str(tmp_path)}
    if request.param == "postgres":
        env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()

    def run(*arguments):
        command = [sys.executable, "-m", "tests.support.interleaving", *arguments]
        done = subprocess.run(
            command, env=environment(**env), cwd=ROOT, capture_output=True, timeout=PATIENCE
        )
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout)

    return run


def test_without_the_lock_one_of_two_orders_is_lost_and_with_it_neither(interleave):
    assert interleave("two_orders", "false") == ["red-1"]
    assert interleave("two_orders", "true") == ["blue-1", "red-1"]


def test_a_backup_holds_nothing_up_while_it_is_packed_and_is_of_one_moment(interleave):
    assert interleave("a_bell_while_packing") == {"backup": [1, 0], "now": 2}


def test_a_deleted_campaigns_backup_misses_nothing_that_happened_while_it_was_packed(interleave):
    assert interleave("a_bell_while_deleting") == [2]
