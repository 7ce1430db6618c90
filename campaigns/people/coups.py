"""P1: a team's Warlords raise one of their number to Overlord."""

from campaigns.journal.entries import NoteKind
from campaigns.people import seating
from campaigns.state.document import State
from campaigns.storage.working_copy import WorkingCopy


def chosen(state: State, faction: str) -> str | None:
    """The army whose Warlord all of the team's Warlords have named."""
    overlords = {army.id for army in state.commanded_by(state.overlord(faction))}
    own = (army.id for army in state.war.armies.values() if army.faction == faction)
    team = [army for army in own if army not in overlords]
    named = {state.coup_votes.get(army) for army in team if state.commander(army)}
    return named.pop() if len(named) == 1 and named <= set(team) else None


def carry_out(working: WorkingCopy) -> list[str]:
    """Gives the armies whose Warlords it has raised."""
    state, raised = working.state, []
    for faction in state.factions if state.settings.options.coup else ():
        army = chosen(state, faction)
        warlord = state.commander(army) if army else None
        if army is None or warlord is None or army in state.war.engaged():
            continue
        overlord = state.overlord(faction)
        # A Warlord must not carry messages, so that job stays with the Overlord's seat.
        for messenger in state.held_with(overlord)[1:]:
            messenger.person = warlord.person
        seating.swap(warlord, overlord)
        for voter in state.armies_of(faction):
            state.coup_votes.pop(voter.id, None)
        working.note(NoteKind.COUP, armies=[army])
        raised.append(army)
    return raised
