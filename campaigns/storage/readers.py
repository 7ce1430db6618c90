"""The reader of each type that a campaign stores. docs/developing.md says how to change one."""

from campaigns.documents import Reader
from campaigns.journal.entries import JournalEntry
from campaigns.maps.schema import MapFile
from campaigns.state.document import State
from campaigns.state.turn import Published
from campaigns.storage.upgrades import maps, to_format_2, to_format_3

STATE = Reader("campaign", State, [to_format_2.state, to_format_3.state])
"""Its upgrades are given the map's `Board`."""
PUBLISHED = Reader("published turn", Published, [to_format_2.published, to_format_3.published])
"""Its upgrades are given the `Board`, and `last_turn(state)`."""
ENTRY = Reader("journal entry", JournalEntry, [to_format_2.entry, to_format_3.entry])
MAP = Reader("map", MapFile, [maps.unchanged, maps.unchanged])


def last_turn(state: State) -> int | None:
    """The turn that finished the war, if one has."""
    return state.turn.number if state.phase == "finished" else None
