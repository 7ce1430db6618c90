"""The journal as referees read it, and what an undo would do."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from campaigns.actions.reapplying import reapply
from campaigns.actions.rewind import taken_back
from campaigns.journal import wording
from campaigns.journal.entries import JournalEntry, Note, NoteKind
from campaigns.journal.later_entries import CORRECTING_KINDS, LaterEntries, Reversal
from campaigns.rules.differences import differences
from campaigns.rules.errors import Refusal
from campaigns.rules.narration import Line
from campaigns.state.turn import Change
from campaigns.storage import records
from refereedesk.briefings.desk_turn import Undoable, undoable
from refereedesk.briefings.games import title_of
from refereedesk.briefings.sources import Sources

PAGE = 100


_SMALL_ACTIONS = {"deal", "play_cards", "pass_cards", "declare", "declare_table"}


@dataclass(frozen=True)
class Search:
    words: str = ""
    army: str = ""
    turn: int | None = None
    before: int | None = None


@dataclass(frozen=True)
class JournalLine:
    text: str
    ruling: str
    reversal: Reversal | None
    """Why it no longer holds, if it does not."""


@dataclass(frozen=True)
class JournalRow:
    number: int
    turn: int
    at: datetime
    sender: str
    lines: list[JournalLine]
    revised_by: int | None
    """The later entry because of which this one turned out differently."""
    undoable: bool

    @property
    def reversal(self) -> Reversal | None:
        return next((line.reversal for line in self.lines if line.reversal), None)

    @property
    def partly_holds(self) -> bool:
        return not all(line.reversal for line in self.lines)


@dataclass(frozen=True)
class UndoPreview:
    change: Undoable
    effects: list[str]
    dependents: list[Undoable]
    changes: list[int]
    """All of this turn's, by entry. If they are no longer these, the preview may be wrong."""


def page(sources: Sources, search: Search) -> list[JournalRow]:
    """Newest first. Of each entry, only the lines that match."""
    return list(islice(_Reading(sources, search).rows(), PAGE))


class _Reading:
    def __init__(self, sources: Sources, search: Search) -> None:
        self.state, self.names, self.search = sources.state, sources.names, search
        self.stored = records.journal(self.state.id)
        corrections = self.stored.filter(kind__in=CORRECTING_KINDS).order_by("number")
        self.later_entries = LaterEntries(records.entries(corrections))
        undone = records.entries(self.stored.filter(number__in=self.later_entries.undone))
        self.undone = {entry.number: entry for entry in undone}

    def rows(self) -> Iterator[JournalRow]:
        state = self.state
        undoable = {change.entry for change in state.turn.changes if state.phase != "finished"}
        for entry in self._entries():
            if lines := list(self._matching(entry)):
                seat = state.seats.get(entry.sender)
                yield JournalRow(
                    number=entry.number,
                    turn=entry.turn,
                    at=entry.at,
                    sender=seat.title(self.names) if seat else entry.sender or "The clock",
                    lines=lines,
                    revised_by=self.later_entries.revised_by(entry),
                    undoable=entry.number in undoable,
                )

    def _entries(self) -> Iterator[JournalEntry]:
        """Newest first, fetched a few pages at a time."""
        rows, search = self.stored.order_by("-number"), self.search
        if search.turn is not None:
            rows = rows.filter(turn=search.turn)
        if not (search.words or search.army):  # Or one duel would bury a whole turn.
            rows = rows.exclude(kind__in=["duel_move", "duel_take_back"])
        before = self.state.entries + 1 if search.before is None else search.before
        while batch := list(records.entries(rows.filter(number__lt=before)[: 2 * PAGE])):
            yield from batch
            before = batch[-1].number

    def _matching(self, entry: JournalEntry) -> Iterator[JournalLine]:
        """A rewind is about every army."""
        army, words = self.search.army, self.search.words.casefold().split()
        for note in self.later_entries.notes(entry):
            line = self._line(note, entry)
            about = not army or army in line.armies or entry.kind == "rewind"
            if about and all(word in f"{line.text} {line.ruling}".casefold() for word in words):
                yield JournalLine(line.text, line.ruling, self.later_entries.reversal(note, entry))

    def _line(self, note: Note, entry: JournalEntry) -> Line:
        """An undo's line quotes the entry that it struck, and is about the same armies."""
        line = wording.worded(note, entry, self.names, title_of)
        if note.number not in entry.strikes:
            return line
        struck = self.undone[note.number]
        quoted = [
            wording.worded(each, struck, self.names, title_of)
            for each in self.later_entries.notes(struck)
            if wording.scope_of(each, struck) == "outcome"
        ]
        said = [line, *quoted] if note.kind is NoteKind.UNDONE else [line]
        armies = tuple(army for each in quoted for army in each.armies)
        return Line(" ".join(each.text for each in said), armies=armies)


def undo_preview(sources: Sources, entry: int) -> UndoPreview:
    state, names = sources.state, sources.names
    change = next((change for change in state.turn.changes if change.entry == entry), None)
    if change is None or state.phase == "finished":
        raise Refusal(
            "cannot_undo",
            "That entry has been undone already, or its turn is over."
            " Under Correct, you can mend the war or rewind it.",
        )
    result = reapply(state, sources.map.board, without=entry)
    return UndoPreview(
        change=undoable(change, sources),
        effects=list(differences(state.war, result.war, state.settings.options, names)),
        dependents=[undoable(each, sources) for each in result.dependents],
        changes=sorted(each.entry for each in state.turn.changes),
    )


@dataclass(frozen=True)
class TakenBack:
    """The changes of one turn that a rewind would take back."""

    turn: int
    results: list[Undoable]
    """And all else that the story of the war would tell."""
    others: list[Undoable]


def rewind_preview(sources: Sources, turn: int) -> list[TakenBack]:
    def told(changes: list[Change], weighty: bool) -> list[Undoable]:
        return [undoable(each, sources) for each in changes if _weighs(each) == weighty]

    later = taken_back(sources.state, sources.map.board, turn).items()
    return [TakenBack(n, told(each, True), told(each, False)) for n, each in later if each]


def _weighs(change: Change) -> bool:
    return bool(change.freed) or change.body["type"] not in _SMALL_ACTIONS
