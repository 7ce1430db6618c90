"""Making seats, and linking people to them."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from campaigns.limits import MAX_ARMIES
from campaigns.people import codes
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.options import unworkable
from campaigns.rules.war import usual_id
from campaigns.rules.words import letters
from campaigns.state.document import State
from campaigns.state.lobby import PlayerRole, Plays, Profile
from campaigns.state.people import Person, Role, Seat
from campaigns.state.pieces import ArmyRecord

REFEREE = "referee"
WAR_ROOM = "war-room"
BATTLE_ROOM = "battle-room"


def overlord_id(faction: str) -> str:
    return f"{faction}-overlord"


def messenger_id(faction: str) -> str:
    return f"{faction}-messenger"


def guest_id(person: int) -> str:
    return f"guest.{person}"


def new_person(state: State, name: str = "") -> int:
    number = state.last_person = max([state.last_person, *state.people]) + 1
    state.people[number] = Person(
        code=codes.new_code(), name=name, heard_in=state.turn.number, unopened=True
    )
    return number


def players(state: State) -> set[tuple[str, int]]:
    """Each seat of a team, with its holder."""
    return {(seat.id, seat.person) for seat in state.seats.values() if seat.faction}


def usual_plays(state: State) -> Plays:
    """How a new player plays: on paper if every Warlord does, bots apart."""
    return "paper" if {seat.plays for seat in state.warlords()} - {"bot"} == {"paper"} else "phone"


def add_seat(
    state: State,
    seat: str,
    role: Role,
    faction: str | None = None,
    number: int | None = None,
    person: int | None = None,
) -> Seat:
    """For this person, or else a new one."""
    state.seats[seat] = Seat(
        id=seat,
        role=role,
        faction=faction,
        number=number,
        person=person or new_person(state),
        plays=usual_plays(state) if faction else "phone",
    )
    return state.seats[seat]


def add_guest_seat(state: State, person: int) -> None:
    profile = state.people[person].profile or Profile()
    add_seat(state, guest_id(person), "guest", person=person).plays = profile.plays


def add_player(state: State, faction: str, role: PlayerRole, person: int) -> Seat:
    """A team's second Messenger is like `elves-messenger.2`."""
    if role == "warlord":
        return add_warlord(state, faction, person)
    if role == "messenger" and not state.settings.options.messengers:
        raise BadInput("no_messengers", "This event has no Messengers.")
    first = overlord_id(faction) if role == "overlord" else messenger_id(faction)
    if first not in state.seats:
        return add_seat(state, first, role, faction, person=person)
    number = next(n for n in count(2) if f"{first}.{n}" not in state.seats)
    return add_seat(state, f"{first}.{number}", role, faction, number, person)


def add_team(state: State, faction: str, armies: int) -> None:
    add_seat(state, overlord_id(faction), "overlord", faction)
    fit_team_to_options(state, faction)
    for _ in range(armies):
        add_warlord(state, faction)


def fit_team_to_options(state: State, faction: str) -> None:
    """Gives it a Messenger's seat and an Overlord's army, or takes them away. Before the start."""
    options, overlord = state.settings.options, state.overlord(faction)
    if not options.messengers:
        team = (seat for seat in state.seats.values() if seat.faction == faction)
        if messengers := [seat for seat in team if seat.role == "messenger"]:
            remove_seats(state, messengers)
    elif messenger_id(faction) not in state.seats:
        person = overlord.person if _is_the_overlords(state, "messenger", None) else None
        add_seat(state, messenger_id(faction), "messenger", faction, person=person)
    if not options.overlord_army:
        remove_armies(state, state.commanded_by(overlord))
    elif overlord.id not in state.armies:
        own = ArmyRecord(id=overlord.id, faction=faction, number=0, commander=overlord.id)
        state.armies[own.id] = own


def fit_people_to_options(state: State) -> None:
    """Joins seats to their Overlord's, or parts them. Whoever has a name of their own stays."""
    for seat in state.seats.values():
        if seat.faction and seat.role != "overlord":
            overlord = state.overlord(seat.faction)
            if not _is_the_overlords(state, seat.role, seat.number):
                seat.person = new_person(state) if seat.person == overlord.person else seat.person
            elif not state.person(seat).name:
                seat.person, seat.plays = overlord.person, overlord.plays
    forget_unseated(state)


def _is_the_overlords(state: State, role: Role, number: int | None) -> bool:
    """Whether the event's way of seating people gives such a seat to the Overlord."""
    people = state.settings.people
    first_army = (role, number) == ("warlord", 1)
    return people == "one_a_faction" or (people == "overlord_leads" and first_army)


def require_workable(state: State) -> None:
    """F6, as far as it depends on who holds which seats."""
    options = state.settings.options
    overlords = {seat.person for seat in state.seats.values() if seat.role == "overlord"}
    commanders = (state.commander(piece) for piece in (*state.armies, *state.garrisons))
    if options.two_rooms and any(seat and seat.person in overlords for seat in commanders):
        raise unworkable("An Overlord who also fights battles needs an open or a fogged map")
    held = Counter(seat.person for seat in state.seats.values())
    if options.coup and any(held[seat.person] > 1 for seat in state.warlords()):
        raise unworkable("Coups need one person a seat", "A coup swaps two people's seats")


def add_warlord(state: State, faction: str, person: int | None = None) -> Seat:
    """A new army, and a seat that commands it. The two get the same id and number.

    Without a `person`, the event's way of seating people says whether the Overlord holds it.
    """
    for number in range(1, MAX_ARMIES + 1):
        if (new := usual_id(faction, number)) not in state.seats and new not in state.armies:
            state.armies[new] = ArmyRecord(id=new, faction=faction, number=number, commander=new)
            if person or not _is_the_overlords(state, "warlord", number):
                return add_seat(state, new, "warlord", faction, number, person)
            overlord = state.overlord(faction)
            seat = add_seat(state, new, "warlord", faction, number, overlord.person)
            seat.plays = overlord.plays
            return seat
    raise Refusal("too_many_armies", f"A faction has at most {MAX_ARMIES} armies.")


def remove_seats(state: State, seats: list[Seat]) -> None:
    """Their armies go with them, so a commander's seat is removed only before the start."""
    for seat in seats:
        remove_armies(state, state.commanded_by(seat))
        del state.seats[seat.id]
        state.calls.pop(seat.id, None)
        state.call_messages.pop(seat.id, None)
    forget_unseated(state)


def remove_armies(state: State, armies: list[ArmyRecord]) -> None:
    for army in armies:
        del state.armies[army.id]
        state.placements.pop(army.id, None)


def is_late(state: State, seat: Seat) -> bool:
    return any(army.late for army in state.commanded_by(seat))


def set_late(state: State, seat: Seat, late: bool) -> None:
    """A late Warlord's armies are left off the map at the start."""
    for army in state.commanded_by(seat):
        army.late = late


def forget_unseated(state: State) -> None:
    """A person with no seat has no code either, unless they came through the lobby.

    Nor are they away from one. Whoever has a seat has a code that the referee's pages show.
    """
    seated = {seat.person for seat in state.seats.values() if not seat.is_guest}
    state.people = {n: each for n, each in state.people.items() if n in seated or each.profile}
    for number, each in state.people.items():
        if number not in seated:
            each.absence = None
        elif each.profile:
            each.profile.from_sheet = False
    waiting = {guest_id(number): number for number in state.people if number not in seated}
    state.seats = {k: s for k, s in state.seats.items() if not s.is_guest or k in waiting}
    for seat, person in waiting.items():
        if seat not in state.seats:
            add_guest_seat(state, person)
    for garrison in state.garrisons.values():
        if garrison.commander not in state.seats:
            garrison.commander = None


def take_over(state: State, seat: Seat, newcomer: int, only_this_seat: bool) -> list[Seat]:
    """Gives the seats that are taken. Whoever is left with none has gone, and stands in no more."""
    leaver, held = seat.person, state.held_with(seat)
    taken = [seat] if only_this_seat else held
    for each in taken:
        each.person, each.plays = newcomer, "phone" if each.plays == "bot" else each.plays
    if taken == held:
        if profile := state.people[leaver].profile:
            profile.present = False
        for person in state.people.values():
            if person.absence and person.absence.stand_in == leaver:
                person.absence.stand_in = newcomer
    return taken


def swap(one: Seat, other: Seat) -> None:
    """People take their way of playing with them."""
    one.person, other.person = other.person, one.person
    one.plays, other.plays = other.plays, one.plays


def repeated_warlord(state: State, people: Iterable[int]) -> str | None:
    """P2: a card of one of these people that someone else has too, by letters and digits alone."""
    keys = {n: letters(p.warlord) for n, p in state.people.items()}
    counts = Counter(keys.values())
    return next((state.people[n].warlord for n in people if keys[n] and counts[keys[n]] > 1), None)
