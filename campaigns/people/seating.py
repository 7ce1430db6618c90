"""Making seats, and linking people to them."""

import re
from collections import Counter
from collections.abc import Iterable

from campaigns.limits import MAX_ARMIES
from campaigns.people import codes
from campaigns.rules.errors import Refusal
from campaigns.state import Person, Role, Seat, State

REFEREE = "referee"
WAR_ROOM = "war-room"
BATTLE_ROOM = "battle-room"


def overlord_id(faction: str) -> str:
    return f"{faction}-overlord"


def messenger_id(faction: str) -> str:
    return f"{faction}-messenger"


def army_number(army: str) -> int:
    return int(army.rpartition("-")[2])


def new_person(state: State, name: str = "") -> int:
    number = max(state.people, default=0) + 1
    state.people[number] = Person(code=codes.new_code(), name=name)
    return number


def add_seat(state: State, seat: str, role: Role, faction: str | None = None) -> Seat:
    state.seats[seat] = Seat(id=seat, role=role, faction=faction, person=new_person(state))
    return state.seats[seat]


def add_team(state: State, faction: str, armies: int) -> None:
    add_seat(state, overlord_id(faction), "overlord", faction)
    add_seat(state, messenger_id(faction), "messenger", faction)
    for _ in range(armies):
        add_warlord(state, faction)


def add_warlord(state: State, faction: str) -> Seat:
    for number in range(1, MAX_ARMIES + 1):
        if f"{faction}-{number}" not in state.seats:
            return add_seat(state, f"{faction}-{number}", "warlord", faction)
    raise Refusal("too_many_armies", f"A faction has at most {MAX_ARMIES} armies.")


def remove_seats(state: State, seats: list[Seat]) -> None:
    for seat in seats:
        del state.seats[seat.id]
        state.placements.pop(seat.id, None)
        state.calls.pop(seat.id, None)
    forget_unseated(state)


def forget_unseated(state: State) -> None:
    """A person with no seat has no code either."""
    seated = {seat.person for seat in state.seats.values()}
    state.people = {number: person for number, person in state.people.items() if number in seated}


def swap(one: Seat, other: Seat) -> None:
    """People take their way of playing with them."""
    one.person, other.person = other.person, one.person
    one.plays, other.plays = other.plays, one.plays


def repeated_warlord(state: State, people: Iterable[int]) -> str | None:
    """P2: a card of one of these people that someone else has too, by letters and digits alone."""
    keys = {n: re.sub(r"[\W_]", "", p.warlord.casefold()) for n, p in state.people.items()}
    counts = Counter(keys.values())
    return next((state.people[n].warlord for n in people if keys[n] and counts[keys[n]] > 1), None)
