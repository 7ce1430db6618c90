"""Land raises new armies (L6)."""

from campaigns.rules.bell import Bell
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.war import MAX_ARMIES, Army, War, usual_id


def raise_armies(war: War, bell: Bell) -> Outcome:
    each = bell.options.provinces_per_army
    if not each:
        return war, []
    due = (_due(war, bell, faction, each) for faction in sorted(war.factions))
    raised = [army for army in due if army]
    return war.with_armies(*raised), [Event(Kind.RAISED, a.id, a.province) for a in raised]


def _due(war: War, bell: Bell, faction: str, provinces_each: int) -> Army | None:
    capitol = bell.board.capitols[faction]
    has = sum(army.faction == faction for army in war.armies.values())
    may_have = min(MAX_ARMIES, 1 + len(war.held_by(faction)) // provinces_each)
    besieged = any(war.hostile(faction, side) for side in war.sides(war.pieces_in(capitol)))
    if has >= may_have or war.control.get(capitol) != faction or besieged:
        return None
    used = bell.taken_ids.union(war.armies, war.garrisons)
    ids = (usual_id(faction, number) for number in range(1, MAX_ARMIES + 1))
    return next((Army(each, faction, capitol) for each in ids if each not in used), None)
