"""A referee's corrections: changes that no rule makes, which still leave a war that obeys them."""

from dataclasses import replace
from datetime import datetime

from battles.rules import tables
from campaigns.rules import meetings
from campaigns.rules.board import Board
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.options import Options
from campaigns.rules.war import Army, War, factions_among


def put(war: War, army: str, province: str, face_off: bool, now: datetime) -> Outcome:
    """Moves or revives an army. It joins any battle there, and with `face_off` may open one."""
    events = [Event(Kind.SET_POSITION, army, province)]
    if war.army(army).province != province:
        war, left = tables.excuse(war, army)
        moved = replace(war.armies[army], province=province, destroyed_turn=None, times_refused=0)
        war, events = war.with_armies(moved), events + left
    war, seated = _seat(war, province, face_off, now)
    return war, events + seated


def _seat(war: War, province: str, face_off: bool, now: datetime) -> Outcome:
    present = war.occupants()[province]
    armies = tuple(sorted(army.id for army in present))
    for battle in war.battles:
        if battle.province == province:
            joined, events = meetings.join(
                battle, [a for a in armies if a not in battle.armies], now
            )
            return war.with_battle(joined), events
    if face_off and len(factions_among(present)) > 1:
        return meetings.open_face_off(war, province, armies, meetings.free_tables(war, 1)[0], now)
    return war, []


def destroy(war: War, army: str, turn: int) -> Outcome:
    """Also back-dates an army that has already fallen."""
    war, left = tables.excuse(war, war.army(army).id)
    war = war.with_armies(replace(war.armies[army], province=None, destroyed_turn=turn))
    return war, [Event(Kind.SET_DESTROYED, army, number=turn), *left]


def set_control(war: War, province: str, faction: str | None) -> Outcome:
    control = {each: holder for each, holder in war.control.items() if each != province}
    if faction:
        control[province] = faction
    event = Event(Kind.SET_CONTROL, province=province, faction=faction)
    return replace(war, control=control), [event]


def set_cards(war: War, army: str, count: int) -> Outcome:
    more = count - war.army(army).cards
    return _balanced(war.with_cards(army, more), more), [Event(Kind.SET_CARDS, army, number=count)]


def set_carried(war: War, faction: str, count: int) -> Outcome:
    more = count - war.carried.get(faction, 0)
    event = Event(Kind.SET_CARRIED, faction=faction, number=count)
    return _balanced(war.with_carried(faction, more), more), [event]


def _balanced(war: War, more: int) -> War:
    """X5: cards taken away count as removed. Cards added come from those, or are newly issued."""
    recovered = min(more, war.removed)
    return replace(war, removed=war.removed - recovered, issued=war.issued + more - recovered)


def admit(war: War, board: Board, faction: str) -> Outcome:
    """A late faction takes what is still neutral of its homeland."""
    neutral = [province for province in board.homeland(faction) if province not in war.control]
    control = {**war.control, **dict.fromkeys(neutral, faction)}
    war = replace(war, factions=tuple(sorted({*war.factions, faction})), control=control)
    return war, [Event(Kind.FACTION_JOINED, faction=faction, number=len(neutral))]


def enlist(war: War, options: Options, army: str, faction: str, turn: int) -> Outcome:
    """A late army counts as destroyed just long enough ago to return at this turn's bell."""
    if army in war.armies:
        raise Refusal("already_in", "That army is already in the war.")
    cards = 0 if army in war.deals else 1
    late = Army(army, faction, destroyed_turn=turn - options.return_delay + 1, cards=cards)
    war = replace(war.with_armies(late), deals={**war.deals, army: cards})
    return replace(war, issued=war.issued + cards), [Event(Kind.ENLISTED, army, number=turn)]


def withdraw(war: War, army: str) -> Outcome:
    war, left = tables.excuse(war, war.army(army).id)
    leaving = war.armies[army]
    staying = {each: value for each, value in war.armies.items() if each != army}
    war = replace(war, armies=staying).with_carried(leaving.faction, leaving.cards)
    return war, [Event(Kind.WITHDRAWN, army, number=leaving.cards), *left]
