"""The people as a referee sees them."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from campaigns.actions.lobby import added_by_hand
from campaigns.people import absences, seating, teams
from campaigns.rules.words import folded
from campaigns.state.document import State
from campaigns.state.lobby import Plays
from campaigns.state.people import ROLE_NAMES, Role, Seat
from refereedesk.briefings.clock import LONG_TURN_SECONDS
from refereedesk.briefings.doubles import Double, doubles
from refereedesk.briefings.lobby import GuestRow, decks_to_ask_about, guest_rows, line_up_warnings
from refereedesk.briefings.sources import Part, Sources
from refereedesk.briefings.unattended import unattended


@dataclass(frozen=True)
class SeatRow:
    id: str
    title: str
    role: Role
    faction: str | None
    number: int | None
    armies: list[str]
    """Those that it commands."""
    person: int
    name: str
    warlord: str
    code: str
    plays: Plays
    late: bool
    shared: bool
    """A Messenger's seat that the Overlord holds too."""
    held_with: str | None
    """The first of its holder's seats, if this is another."""
    holds_others: bool
    unopened: bool
    """Nobody has used its code yet. Never so in two rooms."""
    namesake: bool
    """Someone else has the same name."""
    silent_turns: int
    missed: bool
    """Silent for a long turn or more, and have orders to give or a battle overdue."""


@dataclass(frozen=True)
class Call:
    seat: str
    title: str
    since: datetime
    table: int | None
    message: str | None


@dataclass(frozen=True)
class Roster(Part):
    seats: list[SeatRow]
    seating: str
    """Changes whenever a seat or a code does."""
    all_on_paper: bool
    unattended: list[str]
    """The armies and garrisons that nobody who is here can order, or fight for."""
    missing_players: list[str]
    calls: list[Call]
    garrison_players: dict[str, str | None]
    """The seat that plays each garrison. Null is the referees."""
    guests: list[GuestRow]
    doubles: list[Double]
    further_factions: dict[str, str]
    """Those that could play on a new map."""
    added_by_hand: int
    deck_choices: dict[str, str]
    line_up: list[str]
    """Warnings, before the start."""


def roster(sources: Sources) -> Roster:
    state = sources.state
    names = Counter(folded(person.name) for person in state.people.values())
    seats = sorted(state.seats.values(), key=seat_order)
    pieces, missing = unattended(sources)
    return Roster(
        seats=[_seat_row(sources, seat, names) for seat in seats if not seat.is_guest],
        seating=state.seating(),
        all_on_paper=seating.usual_plays(state) == "paper",
        unattended=pieces,
        missing_players=missing,
        calls=[_call(sources, state.seats[each], since) for each, since in state.calls.items()],
        garrison_players={each.id: each.commander for each in state.garrisons.values()},
        guests=guest_rows(sources),
        doubles=doubles(sources),
        further_factions=teams.further_factions(state, sources.map.file),
        added_by_hand=added_by_hand(state),
        deck_choices=decks_to_ask_about(state, sources.map) if state.lobby else {},
        line_up=line_up_warnings(sources),
    )


def seat_order(seat: Seat) -> tuple[str, int, int]:
    """Referees and screens first, then faction by faction, each from its Overlord down."""
    return seat.faction or "", list(ROLE_NAMES).index(seat.role), seat.number or 0


def _call(sources: Sources, seat: Seat, since: datetime) -> Call:
    battles = (sources.battles.get(army) for army in sources.commands.get(seat.id, []))
    table = next((battle.table for battle in battles if battle), None)
    return Call(
        seat.id, seat.title(sources.names), since, table, sources.state.call_messages.get(seat.id)
    )


def _seat_row(sources: Sources, seat: Seat, names: Counter[str]) -> SeatRow:
    person, played = sources.state.person(seat), sources.commands.get(seat.id, [])
    armies = [army for army in played if army in sources.state.armies]
    first = min(sources.seats_by_code[person.code], key=seat_order)
    silent = absences.silent_turns(sources.state, seat) if first is seat else 0
    long_turns = sources.state.settings.usual_seconds >= LONG_TURN_SECONDS
    return SeatRow(
        id=seat.id,
        title=seat.title(sources.names),
        role=seat.role,
        faction=seat.faction,
        number=seat.number,
        armies=armies,
        person=seat.person,
        name=person.name,
        warlord=person.warlord,
        code=person.code,
        plays=seat.plays,
        late=any(sources.state.armies[army].late for army in armies),
        shared=seat.role == "messenger" and len(sources.seats_by_code[person.code]) > 1,
        held_with=None if first is seat else first.id,
        holds_others=len(sources.seats_by_code[person.code]) > 1,
        unopened=person.unopened and not sources.state.settings.options.two_rooms,
        namesake=bool(person.name) and names[folded(person.name)] > 1,
        silent_turns=silent,
        missed=silent > 0 and long_turns and _is_needed(sources, seat),
    )


def _is_needed(sources: Sources, seat: Seat) -> bool:
    state, held = sources.state, sources.state.held_with(seat)
    if seat.faction not in state.war.factions:
        return False
    played = (piece for each in held for piece in sources.commands.get(each.id, ()))
    battles = (sources.battles[piece] for piece in played if piece in sources.battles)
    overdue = any(battle.first_turn < state.turn.number for battle in battles)
    return overdue or gives_orders(state, seat)


def gives_orders(state: State, seat: Seat) -> bool:
    return any(map(state.ordered_by, state.held_with(seat)))
