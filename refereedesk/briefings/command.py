"""What an Overlord alone knows and decides."""

from dataclasses import dataclass, replace

from campaigns.rules import captures, scoring
from campaigns.rules.events import Kind
from campaigns.rules.orders import Order
from campaigns.rules.score_lines import total
from campaigns.state.dispatches import Relation
from campaigns.state.document import Stance
from refereedesk.briefings.sources import Part, Sources


@dataclass(frozen=True)
class Command(Part):
    deal: dict[str, int]
    stances: dict[str, Stance]
    stances_wanted: list[str]
    """F5: the rivals whose Returns need a standing answer, since no turn waits for one."""
    ready: bool
    """F8: the faction has said that it needs no more time."""
    plan: dict[str, Order]
    plan_points: int | None
    """What the plan would gain at the bell, if no rival did anything."""
    relations: dict[str, Relation]


def command(sources: Sources, faction: str) -> Command:
    state = sources.state
    return Command(
        deal=state.war.dealt_to(faction),
        stances=state.stances.get(faction, {}),
        stances_wanted=_stances_wanted(sources, faction),
        ready=state.settings.options.ring_when_ready and faction in state.turn.ready,
        plan=state.plan_of(faction),
        plan_points=_plan_points(sources, faction),
        relations=state.relations.get(faction, {}),
    )


def _stances_wanted(sources: Sources, faction: str) -> list[str]:
    state, capitols = sources.state, sources.map.board.capitols
    if state.settings.options.answer_seconds or state.blanked or state.phase == "finished":
        return []
    fallen = {army.faction for army in state.war.armies.values() if army.province is None}
    unanswered = fallen - {faction, *state.stances.get(faction, {})}
    return sorted(each for each in unanswered if state.war.control.get(capitols[each]) == faction)


def _plan_points(sources: Sources, faction: str) -> int | None:
    """From the map alone. Who is at a table, and so cannot order, is not the Overlord's to know."""
    state, board, options = sources.state, sources.map.board, sources.state.settings.options
    plan = {a: order for a, order in state.plan_of(faction).items() if a in state.war.armies}
    if state.blanked or not plan:
        return None
    turn, known = state.turn.number, state.war.pacts
    kept = tuple(each for each in known if faction not in each.breakers and not each.lapses(turn))
    war = captures.capture(replace(state.war, pacts=kept), options, plan)[0]
    control = dict(war.control)
    if state.is_last_turn or options.claims == "each_turn":
        for army in (war.armies[army] for army, order in plan.items() if order.moves):
            if army.province and plan[army.id].to in board.neighbours[army.province]:
                war = war.with_armies(replace(army, province=plan[army.id].to))
        control |= {
            p: f for p, f in captures.claim(war, Kind.CLAIMED)[0].control.items() if f == faction
        }
    before, after = (
        total(scoring.land(board, war.factions, each, faction, options))
        for each in (state.war.control, control)
    )
    return after - before
