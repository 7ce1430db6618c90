"""Writes docs/rules.md from the rulings. Run it as `python -m scripts.write_rules`."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from campaigns.rules.options import Options
from refereedesk.rulings import secrecy
from refereedesk.rulings.book import MARKS, Chapter, Ruling, Terms, book

TARGET = Path(__file__).resolve().parent.parent / "docs" / "rules.md"
EXAMPLE = Options(
    capture_under_truce=True,
    friendly_swaps_pass=True,
    return_delay=3,
    refusal_limit=2,
    coup=True,
    unique_warlords=True,
    warlords_see_position=True,
    messengers_see_map=True,
)


def markdown() -> str:
    usual = book(Terms())
    marks = ", ".join(f"**{mark}** ({meaning})" for mark, meaning in MARKS.items())
    blocks = [
        "<!-- Written by scripts/write_rules.py from refereedesk/rulings/. Edit those. -->",
        "# The rules as played",
        _wrap(usual.overview),
        _wrap(
            f"Each ruling is marked {marks}. This page gives the defaults. Every seat’s Rules page"
            " gives the same rulings with its own event’s [options](#options), and the journal"
            " cites them by number."
        ),
        *(block for chapter in usual.chapters for block in _chapter(chapter)),
        "## Who may know what",
        _wrap(secrecy.LEAD),
        _table(
            ("Fact", *secrecy.AUDIENCES),
            ((secret.fact, *secret.answers) for secret in secrecy.secrets(Options())),
        ),
        *map(_wrap, secrecy.NOTES),
        "## Options",
        "A referee sets these under Settings. The API and turn files take them in `rules`.",
        _table(("Option", "Default", "Example", "Effect of the example"), _options()),
    ]
    return "\n\n".join(blocks) + "\n"


def _chapter(chapter: Chapter) -> Iterator[str]:
    yield f"## {chapter.title}"
    if chapter.lead:
        yield _wrap(chapter.lead)
    steps = [_wrap(step, f"{number}. ") for number, step in enumerate(chapter.steps, 1)]
    yield "\n".join([*steps, *map(_ruling, chapter.rulings)])


def _ruling(ruling: Ruling) -> str:
    option = f" Option: `{ruling.option}`." if ruling.option else ""
    return _wrap(f"**{ruling.id}. {ruling.title}.** {_clauses(ruling)}{option}", "- ")


def _clauses(ruling: Ruling) -> str:
    return " ".join(f"*{clause.mark.title()}:* {clause.text}" for clause in ruling.clauses)


def _options() -> Iterator[Sequence[str]]:
    for name, default in vars(Options()).items():
        value = getattr(EXAMPLE, name)
        effect = " ".join(_effects(Options(**{name: value})))
        yield f"`{name}`", f"`{json.dumps(default)}`", f"`{json.dumps(value)}`", effect


def _effects(options: Options) -> Iterator[str]:
    for ruling in book(Terms(options=options)).changed:
        yield f"**{ruling.id}.** {_clauses(ruling)}"
    for usual, secret in zip(secrecy.secrets(Options()), secrecy.secrets(options), strict=True):
        for audience, answer in set(secret.by_audience) - set(usual.by_audience):
            yield f"For beginners. {secret.fact}, shown to a {audience}: {answer}."


def _wrap(text: str, bullet: str = "") -> str:
    indent = " " * len(bullet)
    return textwrap.fill(
        text, 100, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False
    )


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


if __name__ == "__main__":
    TARGET.write_text(markdown(), encoding="utf-8", newline="\n")
