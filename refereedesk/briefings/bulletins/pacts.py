"""Offers and answers. A breaking is told with its turn, and in two rooms nothing is (T6, T7)."""

from collections.abc import Iterator

from campaigns.journal.entries import JournalEntry
from campaigns.rules.events import Kind
from refereedesk.briefings.bulletins.parts import Bulletin, Strong, line
from refereedesk.briefings.bulletins.reader import Reader


def talks(reader: Reader, entry: JournalEntry) -> Iterator[Bulletin]:
    if entry.kind == "redo":  # It was told before the rewind, and may have been answered since.
        return
    said, *terms = (note.event for note in entry.lines if note.event)
    privy = reader.faction in (said.faction, said.other_faction)
    proclaimed = said.kind is Kind.PACT_MADE and said.pact and said.pact.open
    if reader.options.two_rooms or not (privy or (proclaimed and reader.told_of_pacts)):
        return
    lines = [line(Strong(reader.names.tell(said).text))]
    lines += (line(reader.names.tell(each).text) for each in terms)
    asked = said.kind in (Kind.PACT_OFFERED, Kind.END_PROPOSED)
    to_answer = asked and reader.faction and reader.faction == said.other_faction
    if to_answer and (overlord := reader.player(reader.state.overlord(reader.faction or ""))):
        lines.append(line(overlord, ": answer on your page, before the bell."))
    yield Bulletin("pact", entry.turn, lines)
