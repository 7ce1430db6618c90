"""A form that creates something is sent twice."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.events import post_form

EVENT = {"name": "Spring War", "armies": 2, "turns": 5, "minutes": 10}
EVENT |= {"factions": ["elves", "nothrog"]}


def token(organiser, page):
    return {"once": re.search(r'name="once" value="(\w+)"', organiser.get(page).text)[1]}


@pytest.mark.parametrize(
    ("page", "address"),
    [
        ("/organiser/new/", "/organiser/new/"),
        ("/", "/organiser/demo/"),
        ("/organiser/maps/", "/organiser/maps/new/blank"),
        ("/organiser/maps/accordlands/", "/organiser/maps/accordlands/copy"),
    ],
)
def test_the_second_goes_where_the_first_went(site, page, address):
    organiser = site.client(site.organiser)

    def send(fields):
        return post_form(organiser, address, data=EVENT | fields).headers["Location"]

    once = token(organiser, page)
    first = send(once)
    assert send(once) == first
    assert organiser.get(first).status_code == 200
    others = send(token(organiser, page)), send(once | {"name": "Changed"}), send({}), send({})
    assert len({first, *others}) == 5


def test_two_at_the_same_moment_make_one_event_and_sign_both_in(served):
    browsers = [served.client(served.organiser) for _ in range(2)]
    fields = EVENT | {"name": "Sent together"} | token(browsers[0], "/organiser/new/")
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda b: post_form(b, "/organiser/new/", data=fields), browsers))
    for browser, answer in zip(browsers, answers, strict=True):
        assert browser.get(answer.headers["Location"]).status_code == 200
    assert browsers[0].get("/").text.count("<h3>Sent together") == 1
