"""House rules, and a club's rules as a file."""

import json
import re

import pytest

from campaigns import club_rules
from tests.support.events import LAND, post_form

HOSTILE = """# Ours
<script>alert(1)</script> <img src=x onerror=alert(1)> **bold**

[a](javascript:alert(1)) ![b](http://elsewhere.test/b.png) {{ 7 * 7 }}

| Cost |
|--:|
| 3 |
"""


def test_house_rules_are_markdown_and_their_html_stays_text(site):
    war = site.small_war(format="club", house_rules=HOSTILE)
    assert war.address("red-overlord", "house-rules/") in war.page("red-overlord").text
    for seat, page in ("red-overlord", "house-rules/"), ("referee", "print/guides/"):
        shown = war.page(seat, page).text.partition('id="house-rules"')[2]
        for wanted in (
            "<h2>Ours</h2>",
            "<strong>bold",
            "&lt;script&gt;alert",
            "{{ 7 * 7 }}",
            "<td>3",
        ):
            assert wanted in shown
        assert not any(each in shown for each in ("<script>alert", "<img", 'href="javascript'))


def upload(site, content):
    organiser = site.client(site.organiser)
    return post_form(organiser, "/organiser/new/rules", content=content)


def test_saved_rules_start_a_campaign_that_saves_the_same_file(site):
    words = {"army": "warband", "size_unit": "ducats"}
    war = site.small_war(format="club", rules=LAND, words=words, house_rules="No *proxies*")
    war.ring()
    saved = war.page("referee", "rules.json").content
    fields = upload(site, saved).json()["fields"]
    form = {name: "on" if value is True else value for name, value in fields.items() if value}
    form |= {name: 0 for name, value in fields.items() if value == 0 and value is not False}
    form |= {
        "name": "Next",
        "format": "club",
        "options_of": "club",
        "factions": ["elves", "dwarves"],
    }
    organiser = site.client(site.organiser)
    made = post_form(organiser, "/organiser/new/", data=form)
    assert made.is_redirect, re.findall('notice bad" role="alert"[^>]*>([^<]*)', made.text)
    desk = made.headers["Location"]
    assert organiser.get(f"{desk}rules.json").content == saved
    assert json.loads(saved)["armies"] == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_example_reads_however_it_was_saved(site, encoding):
    text = club_rules.example_text().decode().replace("\n", "\r\n")
    assert upload(site, text.encode(encoding)).json()["fields"]["rules/provinces_per_army"] == 3


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("{", "This is not a rules file. That is not JSON"),
        ('{"provinces": []}', "it has no “rules”"),
        ('{"format": 2, "rules": {}}', "A newer Referee Desk"),
        ('{"rules": {"army_size": -1}}', "rules.army_size: must be 0 or more"),
        ('{"rules": {"army_sise": 1}}', "rules.army_sise: there is no such field"),
        ('{"rules": {"sight": "rooms"}}', "need an open or a fogged map"),
    ],
)
def test_a_bad_rules_file_is_named(site, content, said):
    answer = upload(site, content.encode())
    assert (answer.status_code, said in answer.json()["message"]) == (422, True)


def test_house_rules_from_a_word_processor_keep_their_headings_and_lists(site):
    text = "## Lists\n\n- One\n  - Two\n\n1. Three\n\n| A |\n| - |\n| B |"

    def drawn(text):
        page = site.small_war(format="club", house_rules=text).page("red-1", "house-rules/").text
        return page.partition('id="house-rules"')[2].partition("</div>")[0]

    assert "<h2>Lists</h2>" in drawn(text)
    assert drawn(text.replace(" ", "\xa0")) == drawn(text)


def test_too_few_for_teams_is_said_in_the_events_own_words(site):
    war = site.create(lobby=True, words={"overlord": "General", "warlord": "Captain"})
    war.join("Ash")
    assert "a General and a Captain each" in war.page("referee", "teams/").text
