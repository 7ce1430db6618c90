"""Which journal entries a channel may be told of. The briefings decide how much of each."""

from typing import Literal

from campaigns.journal.entries import JournalEntry, NoteKind
from campaigns.rules.events import DEFEATS, OPEN_RESULTS, TALKS, Kind

Topic = Literal[
    "start",
    "turn",
    "release",
    "revealed",
    "reminder",
    "clock",
    "announcement",
    "test",
    "rewind",
    "correction",
    "result",
    "request",
    "hand_over",
    "early_bell",
    "results_awaited",
    "look",
    "pact",
    "draft",
    "call",
    "dispute",
    "wait",
]

_BY_NOTE: dict[NoteKind, Topic] = {
    NoteKind.STARTED: "start",
    NoteKind.PUBLISHED: "turn",
    NoteKind.RELEASED: "release",
    NoteKind.REVEALED: "revealed",
    NoteKind.REMINDED: "reminder",
    NoteKind.PAUSED: "clock",
    NoteKind.PAUSED_AND_HIDDEN: "clock",
    NoteKind.OUTAGE: "clock",
    NoteKind.POSTPONED: "clock",
    NoteKind.RESUMED: "clock",
    NoteKind.EXTENDED: "clock",
    NoteKind.SHORTENED: "clock",
    NoteKind.CLOCK_SET: "clock",
    NoteKind.DEADLINE_SET: "clock",
    NoteKind.ALL_READY: "early_bell",
    NoteKind.GAME_TIME_SET: "request",
    NoteKind.GAME_TIME_OFFERED: "request",
    NoteKind.DRAFT_BEGUN: "draft",
    NoteKind.PICKED: "draft",
    NoteKind.PICKED_BY_THE_DESK: "draft",
    NoteKind.PICK_TAKEN_BACK: "draft",
    NoteKind.DRAFT_CANCELLED: "draft",
    NoteKind.JUDGE_CALLED: "call",
    NoteKind.BELL_WAITS: "wait",
    NoteKind.FAULT: "wait",
    NoteKind.LEFT_TO_A_MATE: "hand_over",
    NoteKind.ANNOUNCED: "announcement",
    NoteKind.CHANNEL_TESTED: "test",
    NoteKind.REWOUND: "rewind",
    NoteKind.UNSTARTED: "rewind",
    NoteKind.RESULTS_AWAITED: "results_awaited",
    NoteKind.LOOKED: "look",
    NoteKind.REOPENED: "correction",
    NoteKind.UNDONE: "correction",
    NoteKind.REASON: "correction",
}
_RESULTS = (*DEFEATS, *OPEN_RESULTS, Kind.OPEN_GAME_DECLINED, Kind.DRAWN, Kind.TRUCE, Kind.AWARDED)
_REPORTS = (
    Kind.REPORTED,
    Kind.REPORTED_LOSS,
    Kind.REPORTED_DRAW,
    Kind.OPEN_WIN_REPORTED,
    Kind.OPEN_DRAW_REPORTED,
)


def topic_of(entry: JournalEntry) -> Topic | None:
    for note in entry.lines:
        if note.kind in _BY_NOTE:
            return _BY_NOTE[note.kind]
    if entry.revisions:
        return "correction"
    kinds = {note.event.kind for note in entry.lines if note.event}
    if kinds.intersection(TALKS):
        return "pact"
    if kinds.intersection(_RESULTS):
        return "result"
    if kinds & {Kind.REPORT_DISPUTED, Kind.OPEN_REPORT_DISPUTED}:
        return "dispute"
    return "request" if kinds.intersection(_REPORTS) else None
