"""P1: a team's Warlords raise one of their number to Overlord."""

from campaigns.people import seating
from campaigns.state import State
from campaigns.storage.working_copy import WorkingCopy


def chosen(state: State, faction: str) -> str | None:
    """The army whose Warlord all of the team's Warlords have named."""
    team = [army.id for army in state.war.armies.values() if army.faction == faction]
    named = {state.coup_votes.get(army) for army in team}
    return named.pop() if len(named) == 1 and named <= set(team) else None


def carry_out(working: WorkingCopy) -> None:
    state = working.state
    if not state.settings.options.coup:
        return
    for faction in state.factions:
        army = chosen(state, faction)
        if army is None or army in state.war.engaged():
            continue
        overlord = state.seats[seating.overlord_id(faction)]
        messenger = state.seats[seating.messenger_id(faction)]
        # A Warlord must not carry messages, so that job stays with the Overlord's seat.
        if messenger.person == overlord.person:
            messenger.person = state.seats[army].person
        seating.swap(state.seats[army], overlord)
        for seat in state.warlords(faction):
            state.coup_votes.pop(seat.id, None)
        who = working.names.army(army)
        working.log(f"A coup: the Warlord of {who} and the Overlord swap seats.", "P1", [army])
