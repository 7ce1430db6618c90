"""The bell: the steps of a turn, in their order."""

from dataclasses import dataclass, replace

from campaigns.rules import (
    captures,
    diplomacy,
    earnings,
    forts,
    meetings,
    moves,
    open_games,
    pairing,
    raising,
    returns,
    sizes,
    unplayed,
)
from campaigns.rules.bell import Bell
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.orders import Order
from campaigns.rules.results import Ruleset
from campaigns.rules.returns import Question
from campaigns.rules.war import Army, War


@dataclass(frozen=True)
class Resolution:
    """The result. It is provisional while rolls are missing or questions are open."""

    war: War
    events: list[Event]
    missing_rolls: list[str]
    questions: list[Question]


def resolve(war: War, bell: Bell) -> Resolution:
    seated = war.engaged()
    war, stood = unplayed.let_reports_stand(war, bell)
    war, unfought = unplayed.settle(war, bell)
    war, played = open_games.at_the_bell(war, bell)
    bell = replace(bell, engaged=bell.engaged - (seated - war.engaged()))
    war, parted = diplomacy.at_the_bell(war, bell.turn)
    orders, idle = _sift(war, bell)
    held = war.control
    war, captured = captures.capture(war, bell.options, orders)
    war, trampled = diplomacy.break_by_capture(war, held)
    war, moved, missing_rolls = moves.move(war, bell, orders)
    war, returned, questions = returns.bring_back(war, bell, orders)
    war, built = forts.fortify(war, orders)
    war, closing = _end_the_war(war, bell) if bell.last else _set_up_the_next_turn(war, bell)
    events = [*stood, *unfought, *played, *parted, *idle, *captured, *trampled]
    events += [*moved, *returned, *built, *closing]
    return Resolution(war, events, missing_rolls, questions)


def _set_up_the_next_turn(war: War, bell: Bell) -> Outcome:
    each_turn = bell.options.claims == "each_turn"
    war, claimed = captures.claim(war, Kind.OCCUPIED) if each_turn else (war, [])
    war, raised = raising.raise_armies(war, bell)
    war, met = meetings.meet(war, bell)
    war, earned = earnings.for_land(war, bell.board, bell.options)
    reached = earnings.score_reached(war, bell.board, bell.options)
    war, paired = pairing.pair(war, bell)
    war, sized = sizes.after_meetings(war, Ruleset(bell.board, bell.options), met)
    return war, [*claimed, *raised, *met, *earned, *reached, *paired, *sized]


def _sift(war: War, bell: Bell) -> tuple[dict[str, Order], list[Event]]:
    """The orders that do something, and why every other army does nothing."""
    orders, events = {}, []
    for army in war.armies.values():
        if why := _why_idle(army, bell):
            events.append(Event(why, army.id, army.province))
        else:
            orders[army.id] = bell.orders[army.id]
    return orders, events


def _why_idle(army: Army, bell: Bell) -> Kind | None:
    order = bell.orders.get(army.id)
    if army.province is not None and army.id in bell.engaged:
        return Kind.ENGAGED
    if army.retreated_turn == bell.turn:
        return Kind.STOOD_AFTER_RETREAT
    if order is None and army.id in bell.spoiled:
        return Kind(bell.spoiled[army.id])
    if army.province is None:
        absent = Kind.STILL_ARRIVING if army.arriving else Kind.STILL_DESTROYED
        return None if order and order.command == "return" else absent
    if order is None:
        return Kind.NO_ORDER
    if order.command == "fortify" and not bell.options.size_fortified:
        return Kind.STOOD  # Forts were switched off after it was sealed.
    return {"stand": Kind.STOOD, "return": Kind.NOT_DESTROYED}.get(order.command)


def _end_the_war(war: War, bell: Bell) -> Outcome:
    for battle in war.battles:
        war = war.with_battle_ended(battle)
    war, claimed = captures.claim(war, Kind.CLAIMED)
    war, earned = earnings.for_land(war, bell.board, bell.options)
    return war, [*claimed, *earned]
