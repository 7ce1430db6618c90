"""A campaign's garrisons before the start: where they stand, and who plays them (G1)."""

from itertools import count
from typing import Annotated

from pydantic import Field

from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_GARRISONS, Id, Input, Name, Points
from campaigns.people import seating
from campaigns.rules import garrisons, setup
from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.garrisons import USUAL_POINTS
from campaigns.rules.narration import Names
from campaigns.state.document import State
from campaigns.state.pieces import GarrisonRecord
from campaigns.storage.working_copy import WorkingCopy

NAMES = (
    "The Ash Wyrm",
    "The Barrow King",
    "The Fen Witch",
    "The Iron Abbot",
    "The Pale Rider",
    "The Thorn Knight",
    "The Salt Giant",
    "The Hollow Duke",
    "The Red Hermit",
    "The Toll Troll",
    "The Crow Mother",
    "The Last Sentry",
)

GarrisonId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]+$", max_length=64)]


class NewGarrison(Input):
    id: GarrisonId | None = None
    name: Name | None = None
    province: Id
    points: Points = USUAL_POINTS


def add(state: State, board: Board, new: NewGarrison) -> GarrisonRecord:
    if len(state.garrisons) >= MAX_GARRISONS:
        raise Refusal("too_many_garrisons", f"A campaign has {MAX_GARRISONS} garrisons at most.")
    new_id = new.id or next(g for n in count(1) if (g := f"garrison.{n}") not in state.garrisons)
    if new_id in state.garrisons or _could_be_an_army(board, new_id):
        raise BadInput("repeated_id", f"'{new_id}' is the id of another garrison, or of an army.")
    check_place(state, board, new_id, new.province)
    used = {each.name for each in state.garrisons.values()}
    name = new.name or new.id or next((n for n in NAMES if n not in used), f"Garrison {len(used)}")
    record = GarrisonRecord(id=new_id, name=name, province=new.province, points=new.points)
    state.garrisons[new_id] = record
    return record


def _could_be_an_army(board: Board, garrison: str) -> bool:
    names = Names(factions={faction: f"{faction}." for faction in board.capitols})
    return names.army(garrison) != garrison or garrison in map(seating.overlord_id, board.capitols)


def check_place(state: State, board: Board, garrison: str, province: str) -> None:
    others = [each.at_the_start() for each in state.garrisons.values() if each.id != garrison]
    garrisons.check_place(board, setup.homelands(board, state.factions), others, province)


def place_fairly(state: State, board: Board) -> None:
    """One for each faction. Those that there are keep their names, worth and players."""
    places = garrisons.fair_places(board, state.factions)
    kept = list(zip(state.garrisons.values(), places, strict=False))
    state.garrisons = {old.id: old.model_copy(update={"province": at}) for old, at in kept}
    for province in places[len(kept) :]:
        add(state, board, NewGarrison(province=province))
    state.fair_garrisons = True


def refit(state: State, board: Board) -> list[GarrisonRecord]:
    """After a change of map or of factions. Gives those that have lost their place, and gone."""
    if state.fair_garrisons:
        place_fairly(state, board)
    neutral = board.provinces.keys() - setup.homelands(board, state.factions).keys()
    lost = [each for each in state.garrisons.values() if each.province not in neutral]
    state.garrisons = {key: each for key, each in state.garrisons.items() if each not in lost}
    return lost


def follow_the_field(working: WorkingCopy) -> None:
    """The map or the factions have changed, so garrisons and channels may have no place."""
    state = working.state
    for lost in refit(state, working.map.board):
        working.note(NoteKind.GARRISON_REMOVED, text=lost.name)
    audiences = None, *state.factions
    state.channels = {n: c for n, c in state.channels.items() if c.faction in audiences}
