"""A sight of the map, as marks for a picture."""

from campaigns.maps.drawing.marks import Marks
from campaigns.state.document import State
from refereedesk.briefings.sight import MapSight


def marks(state: State, seen: MapSight) -> Marks:
    armies = ((at, state.armies[army]) for army, at in seen.positions.items() if at)
    garrisons = ((at, state.garrisons[garrison]) for garrison, at in seen.guarded.items())
    retreats = seen.story.retreats if seen.story else ()
    return Marks(
        control=tuple(seen.control.items()),
        armies=tuple((at, army.faction, army.number) for at, army in armies),
        garrisons=tuple((at, garrison.name, garrison.points) for at, garrison in garrisons),
        forts=tuple(seen.fortified),
        fog=tuple(seen.fog),
        retreats=tuple((each.faction, each.start, each.to) for each in retreats),
    )
