"""A campaign's journal, as its referee reads it."""

from refereedesk.briefings import SeatBriefer
from refereedesk.briefings.journal import Search


def lines(event, **search):
    """Each line's text, with what has reversed it. Oldest first."""
    rows = SeatBriefer(event.id, [event.codes["referee"]]).journal_page(Search(**search))
    return [(line.text, line.reversal) for row in reversed(rows) for line in row.lines]


def reversed_lines(event, **search):
    return [text for text, reversal in lines(event, **search) if reversal]


def holding(event, **search):
    return [text for text, reversal in lines(event, **search) if not reversal]
