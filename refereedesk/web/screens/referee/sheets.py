"""What the pages for a roster and for a sign-up sheet share: choosing it, and its columns."""

from collections.abc import Callable, Mapping

from django.http import HttpResponse, QueryDict

from campaigns.rules.errors import Refusal
from refereedesk.rosters import columns, delimited
from refereedesk.rosters.decoding import DETECT, ENCODINGS
from refereedesk.rosters.sheet import BadRoster
from refereedesk.rosters.spellings import Spellings
from refereedesk.rosters.table import TITLE_ROWS, Answers, Question, Table, find
from refereedesk.web.screens.visits import Visit

_PAGES = {
    "roster": ("people", "rosters/choose.html", "rosters/preview.html"),
    "sign-ups": ("lobby", "lobby/sheet.html", "lobby/sheet_preview.html"),
}


def sheet_page(
    visit: Visit,
    kind: columns.Kind,
    factions: Mapping[str, str],
    preview: Callable[[Table], dict[str, object]],
) -> HttpResponse:
    """Nothing is stored: the form of columns sends the sheet's cells back with its answers."""
    form, upload = visit.request.POST, visit.request.FILES.get("file")
    page, choose, previewed = _PAGES[kind]
    cells, encoding = form.get("cells", ""), form.get("encoding", DETECT)
    source = upload.name if upload else form.get("source", "")
    values: dict[str, object] = {"cells": cells, "encodings": ENCODINGS, "encoding": encoding}
    values |= {
        "source": source,
        "factions": factions,
        "columns": None,
        "problems": [],
        "questions": [],
    }
    if visit.request.method != "POST":
        return visit.render(choose, page, 200, **values)
    spell = Spellings(factions, visit.briefer.briefing.words)
    try:
        given = upload.read() if upload else form.get("sheet", cells)
        table = find(given, encoding, kind, spell, _answers(form))
        values["columns"] = {
            "table": table,
            "sheet": delimited.as_text(table.sheet.rows),
            "top_rows": table.sheet.rows[:TITLE_ROWS],
            "meanings": columns.choices(kind, spell),
            "cells": cells,
            "source": source,
        }
        return visit.render(previewed, page, 200, **values, **preview(table))
    except Question as question:
        return visit.render(choose, page, 200, **values | {"questions": question.problems})
    except Refusal as refusal:
        said = visit.briefer.names.words.reword(refusal.message)
        problems = refusal.problems if isinstance(refusal, BadRoster) else [said]
        return visit.render(choose, page, refusal.status, **values | {"problems": problems})


def _answers(form: QueryDict) -> Answers:
    """Under other headings, the columns are guessed afresh."""
    row = form.get("headings-row", "")[:9]
    names = [name for name in form if name.startswith("column-") and row == form.get("was-row")]
    meanings = {name.removeprefix("column-"): form.get(name, "") for name in names}
    return Answers(meanings, int(row) if row.isdecimal() else None)
