import re
from dataclasses import fields
from pathlib import Path

import pytest

from campaigns.rules.narration import SENTENCES
from campaigns.rules.options import Options
from refereedesk.rulings.book import MARKS, Terms, book
from refereedesk.rulings.guides import by_hand, guides
from scripts import write_rules

ROOT = Path(__file__).resolve().parents[3]
COUNTS = {"S": 4, "O": 6, "C": 4, "M": 5, "R": 5, "B": 7, "X": 5, "E": 4, "P": 2}
CHANGED = write_rules.EXAMPLE


def wording(ruling, **options):
    found = book(Terms(options=Options(**options))).rulings[ruling]
    return " ".join(clause.text for clause in found.clauses)


@pytest.mark.parametrize("options", [Options(), CHANGED])
def test_every_ruling_is_there_in_order_and_marked(options):
    rulings = book(Terms(options=options)).rulings
    assert list(rulings) == [f"{c}{n + 1}" for c, count in COUNTS.items() for n in range(count)]
    for ruling in rulings.values():
        assert ruling.clauses
        assert {clause.mark for clause in ruling.clauses} <= MARKS.keys()


def test_every_ruling_that_the_journal_cites_exists():
    cited = {ruling for ruling, _ in SENTENCES.values() if ruling}
    for source in [*ROOT.glob("campaigns/**/*.py"), *ROOT.glob("battles/**/*.py")]:
        cited |= set(re.findall(r'"([SOCMRBXEP]\d)"', source.read_text(encoding="utf-8")))
    assert {"M2", "R4", "P1"} <= cited <= book(Terms()).rulings.keys()


def test_the_documented_rules_are_current():
    stale = "Run `python -m scripts.write_rules`."
    assert write_rules.TARGET.read_text(encoding="utf-8") == write_rules.markdown(), stale


@pytest.mark.parametrize("option", [field.name for field in fields(Options)])
def test_every_option_is_documented_with_its_effect(option):
    assert re.search(rf"^\| `{option}` \| `\w+` \| `\w+` \| \S.+ \|$", write_rules.markdown(), re.M)


def test_an_option_changes_its_own_ruling_and_no_other():
    usual, other = book(Terms()), book(Terms(options=CHANGED))
    different = [r.id for r in other.rulings.values() if r.clauses != usual.rulings[r.id].clauses]
    assert different == [r.id for r in other.changed] == ["C2", "M4", "R1", "R5", "P1", "P2"]
    assert usual.changed == []


def test_a_departure_from_the_rulebook_is_marked_as_a_house_rule():
    rulings = book(Terms(options=CHANGED)).rulings
    assert {rulings[each].clauses[0].mark for each in ("C2", "M4", "R1")} == {"house"}


@pytest.mark.parametrize(
    ("delay", "bell", "turn"),
    [(0, "first", 3), (1, "first", 3), (2, "second", 4), (12, "12th", 14), (21, "21st", 23)],
)
def test_the_return_delay_is_spelt_out(delay, bell, turn):
    text = wording("R1", return_delay=delay)
    assert f"the {bell} bell" in text
    assert text.endswith(f"ends turn {turn}.")


@pytest.mark.parametrize(
    ("limit", "words"),
    [(None, "any number"), (0, "at all"), (1, "refused once"), (3, "3 times in a row")],
)
def test_the_refusal_limit_is_spelt_out(limit, words):
    assert words in wording("R5", refusal_limit=limit)


def test_each_rule_that_an_event_changes_is_in_the_guide_of_its_referees():
    changed = book(Terms(options=CHANGED))
    referee = next(guide for guide in guides(changed, CHANGED) if guide.role == "referee")
    assert all(ruling in referee.rulings for ruling in changed.changed)


def test_a_guide_leaves_out_optional_rules_that_are_not_in_play():
    listed = {r.id for guide in guides(book(Terms()), Options()) for r in guide.rulings}
    assert not listed & {"P1", "P2", "R5"}


def test_the_steps_for_finishing_by_hand_follow_the_options():
    text = " ".join(step.text for step in by_hand(book(Terms(options=CHANGED))))
    for words in "also captures it", "without a roll", "third bell", "2 times in a row":
        assert words in text


@pytest.mark.parametrize(("ruling", "words"), [("O5", "face-off"), ("B5", "votes start again")])
def test_what_the_rulebook_does_not_say_is_marked_as_the_houses(ruling, words):
    clauses = book(Terms()).rulings[ruling].clauses
    assert [clause.mark for clause in clauses if words in clause.text] == ["house"]
