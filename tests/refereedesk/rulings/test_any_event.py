"""What players are told, under any options."""

import random
import re
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from django.utils.html import strip_tags

from campaigns.formats import FORMATS
from campaigns.rules.options import OPTIONS, Options
from campaigns.rules.schedule import Schedule
from campaigns.rules.vocabulary import Usage, Words
from refereedesk.rulings.book import book
from refereedesk.rulings.guides import by_hand, guides
from refereedesk.rulings.passages import Wording, source
from refereedesk.rulings.secrecy import secrecy
from refereedesk.rulings.terms import Terms
from scripts.write_rules import example
from tests.support.events import SMALL_MAP

CLASSIC = Path(__file__).with_name("classic.txt")
OWN = Words("Starfall", "Admiral", "Captain", "Courier", "fleet", "relic", "losing by 30")


def random_terms(seed):
    dice = random.Random(seed)
    chosen = {n: dice.choice([o.default, example(o)]) for n, o in OPTIONS.items()}
    chosen["sight"] = dice.choice(["rooms", "open", "fog"])
    if chosen["sight"] == "rooms":
        chosen |= {"orders_from": "warlord", "overlord_army": False}
    return Terms(
        options=Options(**chosen),
        garrisons=dice.random() < 0.5,
        province_values=dice.random() < 0.2,
        province_notes=seed % 3 == 0,
        words=dice.choice([Words(), OWN]),
    )


EVENTS = [
    *(Terms(f.turns, f.turn_seconds, f.options, garrisons=f.garrisons) for f in FORMATS.values()),
    *map(random_terms, range(80)),
    Terms(schedule=Schedule(("wed", "sun"), "20:00", "Europe/Berlin")),
    *(Terms(options=Options(refusal_limit=limit)) for limit in (0, 1)),
    Terms(table_game="Generals"),
    *(
        replace(
            terms, words=Usage(**vars(OWN), one_role=True, table_numbers=False, order_cards=False)
        )
        for terms in map(random_terms, range(80, 140))
        if not (terms.options.two_rooms or terms.options.coup or terms.options.resource_cards)
    ),
]


def faults(text, terms):
    """The placeholders in the text, and its words for what the event lacks."""
    options = terms.options
    unwanted = {
        r"[{}]": True,
        r"messenger|courier|dispatch|runner": not options.messengers,
        r"resource|relic|\bstake|(?:the|its|and|played|your) cards": not options.resource_cards,
        r"\bvot(?:e|ing)|face.off": options.face_offs == "fight",
        r"\brooms?\b": not options.two_rooms,
        r"\bfog": options.sight != "fog",
        r"garrison": not terms.garrisons,
        r"refuge": options.defeat != "retreat",
        r"\bdeck|card table|production|card game|warlord card|storm": terms.own_game,
        r"\bteam|captain": terms.words.one_role,
        r"\btables?\b": not terms.words.table_numbers,
        r"\bcards?\b": not terms.words.order_cards,
        r"overlord|warlord|messenger|\barm(?:y|ies)|resource card": terms.words.overlord
        == OWN.overlord,
    }
    patterns = [pattern for pattern, lacking in unwanted.items() if lacking]
    return re.findall("|".join(patterns), text, re.I)


def told(terms):
    played = book(terms)
    table = secrecy(terms)
    yield from (played.overview, table.lead, *table.notes, *table.audiences)
    for chapter in played.chapters:
        yield from (chapter.title, chapter.lead, *chapter.steps)
    for ruling in played.rulings.values():
        yield from (ruling.title, *(clause.text for clause in ruling.clauses))
    for guide in guides(played):
        yield from (guide.title, guide.calling, *guide.duties)
    yield from (step.text for step in by_hand(played))
    for secret in table.secrets:
        assert all(answer for _, answer in secret.by_audience)
        yield from (secret.fact, *dict(secret.by_audience).values())


def test_nothing_switched_off_is_spoken_of_and_every_citation_leads_somewhere():
    for terms in EVENTS:
        text = "\n".join(told(terms))
        assert faults(text, terms) == [], terms
        assert set(re.findall(r"\b[A-Z]\d\b", text)) <= book(terms).rulings.keys(), terms


def conditions(written):
    if isinstance(written, dict):
        yield from [written["when"]] if "when" in written else []
        written = list(written.values())
    if isinstance(written, list):
        for each in written:
            yield from conditions(each)


@pytest.mark.parametrize("name", ["rulings", "guides", "secrecy", "pages", "teaching"])
def test_every_word_of_a_condition_holds_in_some_events_and_not_in_others(name):
    wordings = [Wording(terms) for terms in EVENTS]
    for word in set(re.split(r"[ |]", " ".join(conditions(source(name))))):
        assert {each.applies({"when": word}) for each in wordings} == {True, False}, word


def on_pages(site, terms):
    """The text of the rules page, the guides, the waiting pages and the slides, a line a part."""

    def part(seat, page, pattern):
        found = re.findall(pattern, event.page(seat, page).text, re.S)
        assert found, (seat, page)
        html = re.sub(r"</(p|li|tr|h\d)>", "\0", "".join(found)).replace("</t", " | </t")
        return [" ".join(line.split()) for line in strip_tags(html).split("\0") if line.strip()]

    event = site.create(map=SMALL_MAP, armies=2, rules=asdict(terms.options))
    yield from part("red-1", "rules/", r"<h1>The rules as played.*</main>")
    yield from part("referee", "print/guides/", r'<section class="leaf guide".*?</section>')
    for seat in ["red-overlord", "red-1", *["red-messenger"] * terms.options.messengers]:
        yield from part(seat, "", r'<section[^>]*id="(?:waiting|own-team|winning)".*?</section>')
    for slide in range(1, 6):
        event.do("referee", "show_slide", slide=slide)
        yield from part("war-room", "", r'<section class="wall-sheet slide".*?</section>')


@pytest.mark.parametrize("number", range(1, 10))
def test_pages_slides_and_guides_teach_only_what_is_in_play(site, number):
    terms = Terms(options=EVENTS[number].options)
    assert faults("\n".join(on_pages(site, terms)), terms) == []


def test_the_rulebooks_event_is_told_as_its_snapshot_has_it(site):
    assert list(on_pages(site, Terms())) == CLASSIC.read_text(encoding="utf-8").splitlines()
