"""Writes docs/rules.md from the rulings. Run it as `python -m scripts.write_rules`."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from campaigns.formats import DEFAULTS, EVERY_OPTION, FORMATS
from campaigns.rules.conditions import holds
from campaigns.rules.declarations import Option
from campaigns.rules.options import OPTIONS, Options
from campaigns.rules.words import listed
from refereedesk.rulings.book import MARKS, Book, Clause, book
from refereedesk.rulings.passages import Table, Wording, source
from refereedesk.rulings.secrecy import secrecy
from refereedesk.rulings.terms import FACTS, Terms, figures

TARGET = Path(__file__).resolve().parent.parent / "docs" / "rules.md"
ANY_FIGURES = {
    **{name: f"`{name}` {o.unit}s" if o.unit else f"`{name}`" for name, o in OPTIONS.items()},
    "province_points": "the map file’s `value` (1 if left out)",
    "dispute_time": "a day (or a quarter of a turn, if that is less)",
    "crushing": "…",
}
OPTION_COLUMNS = "Option", "On the form", "Values", "Default", "Example", "Effect of the example"
SIGHTS = {
    "In two rooms": Options(),
    "With `sight: open`": Options(sight="open", orders_from="overlord"),
    "With `sight: fog`": Options(sight="fog", orders_from="overlord"),
}


def example(option: Option) -> Any:
    """A value other than its default."""
    if option.kind == "choice":
        return [each for each in option.choices if each != option.default][-1]
    return not option.default if option.kind == "tick" else option.example


def markdown() -> str:
    usual = book(Terms())
    marks = ", ".join(f"**{mark}** ({meaning})" for mark, meaning in MARKS.items())
    blocks = [
        "<!-- Written by scripts/write_rules.py from refereedesk/rulings/. Edit those. -->",
        "# The rules as played",
        _wrap(usual.overview),
        _wrap(
            "That is the rulebook’s event. [Options](#options) change it, and a"
            " [format](#formats) is a named set of them."
        ),
        _wrap(
            f"Each ruling is marked {marks}. This page gives the rulebook’s at their defaults, and"
            " the others with the options and [conditions](#conditions) that switch them on. Every"
            " seat’s Rules page gives only those in play, in its own event’s words and figures,"
            " and the journal cites them by number."
        ),
        *(block for chapter in source("rulings")["chapters"] for block in _chapter(chapter, usual)),
        *_secrecy(),
        *_formats(),
        "## Options",
        "A referee sets these under Settings. The API and turn files take them in `rules`.",
        _table(OPTION_COLUMNS, map(_option, OPTIONS.values())),
        "## Conditions",
        "These follow from an event’s options, map and words.",
        _table(("Condition", "Holds if"), ((f"`{n}`", f.meaning) for n, f in FACTS.items())),
    ]
    return "\n\n".join(blocks) + "\n"


def _chapter(written: Table, usual: Book) -> Iterator[str]:
    chapter = next((each for each in usual.chapters if each.id == written["id"]), None)
    yield f"## {written['title']}"
    if chapter and chapter.lead:
        yield _wrap(chapter.lead)
    steps = [_wrap(step, f"{n}. ") for n, step in enumerate(chapter.steps if chapter else [], 1)]
    rulings = [
        _usual_ruling(each, usual) if each["id"] in usual.rulings else _further_ruling(each)
        for each in written.get("rulings", [])
    ]
    yield "\n".join([*steps, *rulings])


def _usual_ruling(written: Table, usual: Book) -> str:
    ruling = usual.rulings[written["id"]]
    words = " ".join(clause.get("when", "") for clause in written["clauses"])
    names = dict.fromkeys(w.lstrip("!").partition("=")[0] for w in words.replace("|", " ").split())
    depends = f" Changes with {listed([f'`{name}`' for name in names])}." if names else ""
    return _wrap(f"**{ruling.id}. {ruling.title}.** {_clauses(ruling.clauses)}{depends}", "- ")


def _further_ruling(written: Table) -> str:
    """One that the rulebook's event lacks, with every clause and its condition."""
    wording = Wording(Terms(), **ANY_FIGURES)
    first, *rest = (
        (f"With {_condition(when)}: " if when else "")
        + wording.text([clause["text"] for clause in run])
        for when, run in groupby(written["clauses"], lambda clause: clause.get("when", ""))
    )
    head = f"**{written['id']}. {written['title']}.** In play with {_condition(written['when'])}."
    if "when" in written["clauses"][0]:
        first, rest = "", [first, *rest]
    return "\n".join([_wrap(f"{head} *House:* {first}", "- "), *(_wrap(c, "  - ") for c in rest)])


def _condition(when: str) -> str:
    return listed([" or ".join(map(_word, each.split("|"))) for each in when.split()])


def _word(word: str) -> str:
    name = word.lstrip("!").replace("=", ": ")
    if not word.startswith("!"):
        return f"`{name}`"
    default = OPTIONS[name].default if name in OPTIONS else None
    return f"no `{name}`" if default is None else f"`{name}: {json.dumps(type(default)())}`"


def _clauses(clauses: Iterable[Clause]) -> str:
    return " ".join(f"*{clause.mark.title()}:* {clause.text}" for clause in clauses)


def _secrecy() -> Iterator[str]:
    yield "## Who may know what"
    yield _wrap(
        "The open and the fogged map are shown with `orders_from: overlord`. An event’s own table"
        " leaves out what it has switched off."
    )
    for title, options in SIGHTS.items():
        table = secrecy(Terms(options=options))
        yield f"### {title}"
        yield _wrap(table.lead)
        rows = ((each.fact, *dict(each.by_audience).values()) for each in table.secrets)
        yield _table(("Fact", *table.audiences), rows)
        yield from map(_wrap, table.notes)


def _formats() -> Iterator[str]:
    formats = FORMATS.values()
    lengths = (figures(Terms(each.turns, each.turn_seconds)) for each in formats)
    rows = [
        ("Name", *(each.title for each in formats)),
        ("For", *(each.suits for each in formats)),
        ("Turns", *("{turns} of {turn_length}".format_map(each) for each in lengths)),
        ("People, at first", *(EVERY_OPTION["people"].choices[each.people] for each in formats)),
        ("Garrisons", *("As many as factions" if each.garrisons else "None" for each in formats)),
    ]
    for name in OPTIONS:
        values = [_value(getattr(each.options, name)) for each in formats]
        if len(set(values)) > 1:
            rows.append((f"`{name}`", *values))
    yield "## Formats"
    yield "An event may change whatever its format sets. Options not listed keep their defaults."
    yield _table(("", *(f"`{name}`" for name in FORMATS)), rows)
    yield _wrap(
        "`online` follows what is known of the community’s online Strategic. Its point values are"
        " house values, since the community’s own are not known."
    )


def _option(option: Option) -> Sequence[str]:
    value = example(option)
    events = (replace(each.options, **{option.name: option.default}) for each in FORMATS.values())
    sized = [Options(sight="open", army_size=OPTIONS["army_size"].example)]
    able = (each for each in (*events, *sized) if holds(option.when, DEFAULTS | vars(each)))
    beside = next(able, Options())
    before, after = Terms(options=beside), Terms(options=replace(beside, **{option.name: value}))
    effects = [*_effects(book(before), book(after))] or [*_shown(before, after)]
    on_others = re.sub(rf"\|!?{option.name}\b\S*", "", option.when)
    shown = f" Shown with {_condition(on_others)}." if on_others else ""
    label = (
        f"{option.group.title}: **{option.label}**.{shown}{' Fixed at the start.' * option.fixed}"
    )
    values = ", ".join(map(_value, option.choices or (True, False)))
    if option.kind == "number":
        values = f"{option.least} to {option.most}{', or `null`' * (option.default is None)}"
    default = _value(option.default)
    return f"`{option.name}`", label, values, default, _value(value), " ".join(effects)


def _effects(before: Book, after: Book) -> Iterator[str]:
    old, new = before.rulings, after.rulings
    # These come with almost any option, and say nothing about this one.
    if added := [each for each in new if each not in old and each not in ("F6", "F7", "V1")]:
        yield f"Brings in {listed(added)}."
    if dropped := [each for each in old if each not in new]:
        yield f"Leaves out {listed(dropped)}."
    changed = [each for each in new.values() if each.id in old and each != old[each.id]]
    if len(changed) == 1:
        yield f"**{changed[0].id}.** {_clauses(changed[0].clauses)}"
    elif changed:
        yield f"Changes {listed([each.id for each in changed])}."


def _shown(before: Terms, after: Terms) -> Iterator[str]:
    for usual, secret in zip(secrecy(before).secrets, secrecy(after).secrets, strict=True):
        for audience, answer in set(secret.by_audience) - set(usual.by_audience):
            yield f"For beginners in two rooms. {secret.fact}, shown to a {audience}: {answer}."


def _value(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _wrap(text: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(
        text, 100, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


if __name__ == "__main__":
    TARGET.write_text(markdown(), encoding="utf-8", newline="\n")
