"""Views of the past: the journal and an undo's effect for referees, and a Warlord's own orders."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from campaigns.actions.reapplying import replay
from campaigns.models import Entry
from campaigns.rules.differences import differences
from campaigns.rules.errors import Refusal
from campaigns.rules.narration import Line
from campaigns.state import Change, HandIn, State
from campaigns.storage import store
from campaigns.storage.campaign_maps import CampaignMap
from campaigns.storage.working_copy import seat_title

PAGE = 100


@dataclass(frozen=True)
class Search:
    words: str = ""
    army: str = ""
    turn: int | None = None
    before: int | None = None


@dataclass(frozen=True)
class JournalRow:
    number: int
    turn: int
    at: datetime
    kind: str
    sender: str
    lines: list[Line]
    struck: bool
    rewound: bool
    undoable: bool


@dataclass(frozen=True)
class UndoPreview:
    change: Change
    effects: list[str]
    dependents: list[Change]


@dataclass(frozen=True)
class PastOrder:
    turn: int
    hand_in: HandIn | None


def journal(state: State, campaign_map: CampaignMap, search: Search) -> list[JournalRow]:
    """Newest first. Of each entry, only the lines that match."""
    return list(islice(_rows(state, campaign_map, search), PAGE))


def _rows(state: State, campaign_map: CampaignMap, search: Search) -> Iterator[JournalRow]:
    entries = Entry.objects.filter(campaign=state.id)
    corrections = list(entries.filter(kind__in=["undo", "rewind"]))
    struck = {number for each in corrections for number in each.strikes}
    rewinds = [each for each in corrections if each.kind == "rewind"]
    undoable = {change.entry for change in state.turn.changes if state.phase != "finished"}
    if search.turn is not None:
        entries = entries.filter(turn=search.turn)
    if not (search.words or search.army):  # Or one duel would bury a whole turn.
        entries = entries.exclude(kind__in=["duel_move", "duel_take_back"])
    if search.before is not None:
        entries = entries.filter(number__lt=search.before)
    for entry in entries.defer("body", "reply").order_by("-number"):
        if lines := _matching(entry, search):
            seat = state.seats.get(entry.sender)
            yield JournalRow(
                number=entry.number,
                turn=entry.turn,
                at=entry.at,
                kind=entry.kind,
                sender=seat_title(seat, campaign_map.names)
                if seat
                else entry.sender or "The clock",
                lines=lines,
                struck=entry.number in struck,
                rewound=any(_taken_back(entry, rewind) for rewind in rewinds),
                undoable=entry.number in undoable,
            )


def _matching(entry: Entry, search: Search) -> list[Line]:
    words = search.words.casefold().split()
    lines = (Line(each["text"], each["ruling"], tuple(each["armies"])) for each in entry.lines)
    return [
        line
        for line in lines
        if (not search.army or search.army in line.armies)
        and all(word in f"{line.text} {line.ruling}".casefold() for word in words)
    ]


def _taken_back(entry: Entry, rewind: Entry) -> bool:
    """A rewind keeps orders and people, and all of its own turn but the ending."""
    kept = ("order", "spoil_card", "roll", "answer_return", "silence", "rewind")
    if entry.number > rewind.number or entry.kind in kept:
        return False
    ending = entry.kind in ("bell", "published")
    return entry.turn > rewind.turn or (entry.turn == rewind.turn and ending)


def undo_preview(state: State, campaign_map: CampaignMap, entry: int) -> UndoPreview:
    change = next((change for change in state.turn.changes if change.entry == entry), None)
    if change is None or state.phase == "finished":
        raise Refusal(
            "cannot_undo",
            "That entry has been undone already, or its turn is over."
            " Under Correct, you can mend the war or rewind it.",
        )
    result = replay(state, campaign_map, state.turn, without={entry})
    effects = differences(state.war, result.war, state.settings.options, campaign_map.names)
    return UndoPreview(change, list(effects), result.dependents)


def past_orders(state: State, army: str) -> list[PastOrder]:
    """As written, and never what came of them."""
    turns = [published.turn for published in store.history(state)]
    return [PastOrder(turn.number, turn.counted(army)) for turn in reversed(turns)]
