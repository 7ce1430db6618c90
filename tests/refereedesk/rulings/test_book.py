import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from campaigns.formats import FORMATS, WEEK
from campaigns.rules.declarations import FINE_POINTS
from campaigns.rules.narration import SENTENCES
from campaigns.rules.options import OPTIONS, Options
from campaigns.rules.vocabulary import Words
from refereedesk.rulings.book import LAPSED, MARKS, book
from refereedesk.rulings.guides import by_hand, guides
from refereedesk.rulings.passages import source
from refereedesk.rulings.secrecy import secrecy
from refereedesk.rulings.terms import Terms
from scripts import write_rules

ROOT = Path(__file__).resolve().parents[3]
COUNTS = {"S": 4, "O": 6, "C": 4, "M": 5, "R": 5, "B": 7, "X": 5, "E": 4, "P": 2}
EVERY = [each["id"] for part in source("rulings")["chapters"] for each in part.get("rulings", [])]
CHANGED = Options(
    **{n: write_rules.example(o) for n, o in OPTIONS.items() if o.group == FINE_POINTS}
)
CLUB = FORMATS["club"].options


def wording(ruling, **options):
    found = book(Terms(options=Options(**options))).rulings[ruling]
    return " ".join(clause.text for clause in found.clauses)


@pytest.mark.parametrize("options", [Options(), CHANGED])
def test_every_ruling_is_there_in_order_and_marked(options):
    rulings = book(Terms(options=options)).rulings
    of_the_book = [each for each in rulings if each[0] != "T"]
    assert of_the_book == [f"{c}{n + 1}" for c, count in COUNTS.items() for n in range(count)]
    for ruling in rulings.values():
        assert ruling.clauses
        assert {clause.mark for clause in ruling.clauses} <= MARKS.keys()


def test_the_rulings_of_each_letter_are_numbered_from_one():
    counts = Counter(each[0] for each in EVERY)
    assert set(EVERY) == {f"{c}{n + 1}" for c, count in counts.items() for n in range(count)}


def test_every_ruling_that_the_journal_cites_exists():
    cited = {ruling for ruling, _ in SENTENCES.values() if ruling}
    for path in [*ROOT.glob("campaigns/**/*.py"), *ROOT.glob("battles/**/*.py")]:
        cited |= set(re.findall(r'"([SOCMRBXEPFVDGN]\d)"', path.read_text(encoding="utf-8")))
    assert {"M2", "R4", "P1"} <= cited <= set(EVERY)


def test_the_documented_rules_are_current():
    stale = "Run `python -m scripts.write_rules`."
    assert write_rules.TARGET.read_text(encoding="utf-8") == write_rules.markdown(), stale


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_is_documented_with_its_effect(option):
    assert re.search(rf"^\| `{option}` (\| [^|]+ ){{5}}\|$", write_rules.markdown(), re.M)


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
    referee = next(guide for guide in guides(changed) if guide.role == "referee")
    assert all(ruling in referee.rulings for ruling in changed.changed)


def test_a_guide_leaves_out_optional_rules_that_are_not_in_play():
    listed = {r.id for guide in guides(book(Terms())) for r in guide.rulings}
    assert not listed & {"P1", "P2", "R5"}


def test_the_steps_for_finishing_by_hand_follow_the_options():
    text = " ".join(step.text for step in by_hand(book(Terms(options=CHANGED))))
    for words in "also captures it", "without a roll", "third bell", "2 times in a row":
        assert words in text


@pytest.mark.parametrize(("ruling", "words"), [("O5", "face-off"), ("B5", "votes start again")])
def test_what_the_rulebook_does_not_say_is_marked_as_the_houses(ruling, words):
    clauses = book(Terms()).rulings[ruling].clauses
    assert [clause.mark for clause in clauses if words in clause.text] == ["house"]


def test_the_documented_rules_hold_every_ruling():
    assert sorted(re.findall(r"^- \*\*(\w\d)\. ", write_rules.markdown(), re.M)) == sorted(EVERY)


@pytest.mark.parametrize(
    ("name", "further"),
    [
        ("classic", "T1 T5 T6 T7"),
        ("council", "F1 F2 F4 V2 V4 D4 D7 D9 T1 T2 T3 T4 T5 T7 F6 F7"),
        (
            "online",
            "F1 F2 F3 F4 F5 V2 V4 D1 D4 D7 D8 D9 G1 G2 G3 G4"
            " T1 T2 T3 T4 T5 T7 N1 N2 N3 N4 N5 F6 F7",
        ),
        (
            "club",
            "F1 F2 F4 F5 V3 V4 D1 D2 D3 D4 D5 D6 D7 D8 D9 T1 T2 T3 T4 T5 T7 N1 N2 N3 N4 N5 F6 F7",
        ),
    ],
)
def test_a_format_brings_in_its_rulings_as_the_houses(name, further):
    played = book(Terms(options=FORMATS[name].options, garrisons=FORMATS[name].garrisons))
    found = [ruling for ruling in played.rulings.values() if ruling.id[0] not in COUNTS]
    assert [ruling.id for ruling in found] == further.split()
    assert {clause.mark for ruling in found for clause in ruling.clauses} <= {"house"}


def test_a_referees_draw_or_award_brings_in_its_ruling_in_any_event():
    rulings = book(Terms(used=frozenset({"D4", "D9", "N2"}))).rulings
    assert "(N2)" in rulings["E2"].clauses[0].text
    assert all(LAPSED.text not in rulings[each].clauses[0].text for each in ("D4", "D9", "N2"))


def test_a_cited_ruling_that_was_switched_off_since_says_so():
    assert book(Terms(used=frozenset({"D5"}))).rulings["D5"].clauses[0].text.startswith(LAPSED.text)


def test_a_citation_does_not_bring_back_resource_cards():
    assert not book(Terms(options=CLUB, used=frozenset({"S3", "X4"}))).rulings.keys() & {"S3", "X4"}


@pytest.mark.parametrize(
    ("ruling", "options", "words"),
    [
        ("R4", {"answer_seconds": 120}, "has 2 minutes, which pause with"),
        ("R4", {"answer_seconds": 86400}, "has a day, which pauses with"),
        ("N2", {"points_win": 1, "points_draw": 2}, "earns 1 point for each rival army"),
        ("N2", {"points_win": 1, "points_draw": 2}, "A draw earns 2 points"),
        ("E2", {"points_capitol": 5, "score_land": "each_turn"}, "At every bell"),
        ("E2", {"points_capitol": 5}, "but 5 for the Capitol"),
        ("X4", {"messengers": False}, "the team’s Overlord and a Warlord"),
    ],
)
def test_a_ruling_gives_the_events_own_figures(ruling, options, words):
    assert words in wording(ruling, **options)


@pytest.mark.parametrize(
    ("seconds", "every", "length"),
    [(WEEK, "week", "a week"), (2 * WEEK, "2 weeks", "2 weeks"), (86400, "day", "a day")],
)
def test_long_turns_read_naturally(seconds, every, length):
    played = book(Terms(7, seconds))
    assert f"Every {every} the bell" in played.overview
    assert f"7 turns of {length}," in played.rulings["S4"].clauses[0].text


def test_what_an_event_typed_is_quoted_and_never_reworded_or_filled_in():
    words = Words(game="Army {turns}", army="fleet", crushing="losing half an army {x}.")
    played = book(Terms(options=CLUB, words=words))
    assert played.overview.endswith("Fleets that meet settle it in a game of Army {turns}.")
    assert played.rulings["D3"].clauses[0].text.endswith("“losing half an army {x}”.")


def test_the_table_of_secrets_follows_the_sight_and_the_roles():
    def answers(options, fact):
        table = secrecy(Terms(options=options))
        return next(dict(row.by_audience) for row in table.secrets if row.fact.startswith(fact))

    assert answers(CLUB, "Orders").keys() == {"Overlord", "Warlord", "Public screens"}
    assert answers(CLUB, "Orders")["Overlord"] == "the team’s"
    assert answers(CLUB, "Positions")["Public screens"] == "no"
    assert set(answers(replace(CLUB, sight="open"), "Positions").values()) == {"yes"}
    assert secrecy(Terms(options=CLUB)).column_of["warlord"] == 1
