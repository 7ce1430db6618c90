import os

import psutil
import pytest

from campaigns.maps.importing.choices import Choices, Undecided
from campaigns.rules.errors import Unavailable
from refereedesk.map_library import jobs
from refereedesk.map_library.workshop import Workshop
from tests.support import foreign_maps as made
from tests.support.events import post_form
from tests.support.waiting import eventually


@pytest.mark.slow
def test_it_passes_refusals_on_outlives_a_crash_and_ends_when_idle(monkeypatch):
    workshop = Workshop()
    with pytest.raises(Undecided) as asked:
        workshop.run(jobs.import_map, made.conquest().encode(), Choices(ask=True))
    assert (asked.value.question.picture, asked.value.status) == (True, 422)
    with pytest.raises(Unavailable):
        workshop.run(os._exit, 1)
    monkeypatch.setattr("refereedesk.map_library.workshop.IDLE_SECONDS", 0.1)
    child = workshop.run(os.getpid)
    eventually(lambda: not psutil.pid_exists(child), "its end")


def test_the_server_imports_a_map_without_loading_what_that_needs(server):
    organiser = server.site.client(server.site.organiser)
    brought = post_form(organiser, "/organiser/maps/new/from-file", content=made.hexjson())
    assert "b1" in organiser.get(brought.json()["next"]).text
    loaded = [each.path for each in psutil.Process(server.process.pid).memory_maps()]
    assert not [path for path in loaded if "scipy" in path or "shapely" in path]
