"""Which journal entries a channel may be told of. The briefings decide how much of each."""

from typing import Literal

from campaigns.journal.entries import JournalEntry, NoteKind
from campaigns.rules.events import DEFEATS, Kind

Topic = Literal[
    "start",
    "turn",
    "release",
    "reminder",
    "clock",
    "announcement",
    "test",
    "rewind",
    "correction",
    "result",
]

_BY_NOTE: dict[NoteKind, Topic] = {
    NoteKind.STARTED: "start",
    NoteKind.PUBLISHED: "turn",
    NoteKind.RELEASED: "release",
    NoteKind.REMINDED: "reminder",
    NoteKind.PAUSED: "clock",
    NoteKind.PAUSED_AND_HIDDEN: "clock",
    NoteKind.OUTAGE: "clock",
    NoteKind.RESUMED: "clock",
    NoteKind.EXTENDED: "clock",
    NoteKind.SHORTENED: "clock",
    NoteKind.CLOCK_SET: "clock",
    NoteKind.DEADLINE_SET: "clock",
    NoteKind.ANNOUNCED: "announcement",
    NoteKind.CHANNEL_TESTED: "test",
    NoteKind.REWOUND: "rewind",
    NoteKind.UNSTARTED: "rewind",
    NoteKind.UNDONE: "correction",
    NoteKind.REASON: "correction",
}
_RESULTS = (*DEFEATS, Kind.DRAWN, Kind.TRUCE, Kind.AWARDED)


def topic_of(entry: JournalEntry) -> Topic | None:
    for note in entry.lines:
        if note.kind in _BY_NOTE:
            return _BY_NOTE[note.kind]
    if entry.revisions:
        return "correction"
    return "result" if any(n.event and n.event.kind in _RESULTS for n in entry.lines) else None
