"""Trials in a child process."""

import subprocess
import sys
from contextlib import suppress

import psutil

from campaigns.maps.reading import read_map
from refereedesk.map_library.fairness.child import batches_in_a_child
from refereedesk.map_library.fairness.trial import Count, Terms, Trial, batches
from tests.support.events import post_form
from tests.support.maps import LOPSIDED
from tests.support.processes import ROOT
from tests.support.waiting import eventually

TRIAL = Trial.of(read_map(LOPSIDED), ["blue", "red"], Terms(campaigns=6, turns=3))


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_child_counts_as_this_process_does():
    in_a_child = sum(batches_in_a_child(TRIAL, range(6), None), Count())
    assert in_a_child == sum(batches(TRIAL, range(6)), Count())


def test_a_shift_with_no_time_plays_one_campaign():
    assert [batch.played for batch in batches_in_a_child(TRIAL, range(6), 0)] == [1]


def test_no_child_outlives_a_killed_server(server):
    organiser = server.site.client(server.site.organiser)
    question = {"factions": ["elves", "nothrog"], "terms": {"campaigns": 10_000}}
    address = "/organiser/maps/accordlands/fairness"
    eventually(lambda: post_form(organiser, address, json=question).json()["played"], "a batch")
    children = psutil.Process(server.process.pid).children(recursive=True)
    assert children
    server.kill()
    eventually(lambda: all(map(has_ended, children)), "the children's end")


def test_importing_starts_no_thread_or_process():
    check = (
        "import psutil, threading, refereedesk.map_library.fairness.child;"
        "print(threading.active_count(), psutil.Process().children())"
    )
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT).strip() == b"1 []"
