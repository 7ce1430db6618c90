"""People who have come, and have no seat in a team yet."""

import hashlib
from datetime import timedelta
from typing import Annotated, Literal

from pydantic import Field

from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_FACTIONS, MAX_PEOPLE, DiscordId, Id, Input, Name, Zone
from campaigns.people import codes, seating
from campaigns.rules.errors import BadInput, Refusal, TooMany, UnknownCode
from campaigns.rules.words import folded
from campaigns.state.document import State
from campaigns.state.lobby import Lobby, Profile
from campaigns.state.people import Person
from campaigns.storage.working_copy import WorkingCopy
from campaigns.teams import fitting

JOINS_A_MINUTE = 150


class Details(Input):
    name: Name
    decks: Annotated[list[Id], Field(max_length=MAX_FACTIONS)] | None = Field(
        None, description="The factions whose decks they have. Left out, it is any."
    )
    wish: Literal["overlord", "messenger", "warlord"] | None = None
    veteran: bool = False
    discord_id: DiscordId | None = Field(None, description="Left out, it stays as it is.")
    zone: Zone | None = Field(None, description="Such as Europe/Berlin. Left out, it stays too.")


class Joining(Details):
    id: str = Field(
        min_length=16, max_length=200, description="Random. Sent again, it gets the same code."
    )
    returning: bool = Field(
        False, description="They have been here before, and wait for a referee's `merge_people`."
    )


def new_lobby() -> Lobby:
    return Lobby(code=codes.new_lobby_code())


def join(working: WorkingCopy, lobby_code: str, joining: Joining) -> str:
    """Gives the person's own code. Until they have a seat, joining again corrects their details."""
    state = working.state
    if state.lobby is None or state.lobby.code != lobby_code:
        raise UnknownCode
    if state.standby:
        state.standby.require_the_war_to_be_here()
    if number := joined_by(state, joining.id):
        if seating.guest_id(number) in state.seats:
            describe(working, state.people[number], joining)
        return state.people[number].code
    _require_open(working, state.lobby)
    number = _check_in(state, joining.name) or add(working, joining.name)
    person = state.people[number]
    person.unopened = False
    profile = describe(working, person, joining)
    profile.request, profile.joined_at = _digest(joining.id), working.now
    profile.returning = joining.returning and not profile.checked_in
    profile.present = not profile.returning
    profile.plays = state.seats[seating.guest_id(number)].plays = "phone"
    working.begin_entry("joined")
    working.note(NoteKind.CAME_BACK if profile.returning else NoteKind.JOINED, text=person.name)
    return person.code


def joined_by(state: State, request_id: str) -> int | None:
    request = _digest(request_id)
    known = (n for n, p in state.people.items() if p.profile and p.profile.request == request)
    return next(known, None)


def _digest(request_id: str) -> str:
    return hashlib.sha256(request_id.encode(errors="replace")).hexdigest()[:32]


def add(working: WorkingCopy, name: str, profile: Profile | None = None) -> int:
    """A new guest. Gives the person's number."""
    state = working.state
    if sum(person.profile is not None for person in state.people.values()) >= MAX_PEOPLE:
        raise Refusal("lobby_full", f"The lobby is full: it takes {MAX_PEOPLE} people.")
    number = seating.new_person(state, name)
    state.people[number].profile = profile or Profile()
    seating.add_guest_seat(state, number)
    return number


def describe(working: WorkingCopy, person: Person, details: Details) -> Profile:
    known = fitting.faction_names(working.map.file, working.state.fit_map)
    for deck in details.decks or ():
        if deck not in known:
            raise BadInput(
                "unknown_faction", f"decks: there is no faction '{deck}'. Use {', '.join(known)}."
            )
    profile = person.profile = person.profile or Profile()
    decks = None if details.decks is None else sorted(set(details.decks))
    for name, answer in ("decks", decks), ("wish", details.wish), ("veteran", details.veteran):
        if answer or not profile.checked_in:
            setattr(profile, name, answer)
    for name in details.model_fields_set & {"discord_id", "zone"}:
        setattr(person, name, getattr(details, name))
    person.name = details.name
    return profile


def _require_open(working: WorkingCopy, lobby: Lobby) -> None:
    if not lobby.open or working.state.phase == "finished":
        raise Refusal("lobby_closed", "The lobby is closed. Ask a referee to let you in.")
    since = working.now - timedelta(minutes=1)
    times = (p.profile.joined_at for p in working.state.people.values() if p.profile)
    if sum(bool(at and since < at <= working.present()) for at in times) >= JOINS_A_MINUTE:
        raise TooMany("too_many_joins", "Too many are joining at once. Try again in a minute.")


def _check_in(state: State, name: str) -> int | None:
    """Takes the place of a guest from the sign-up sheet. A name never opens a seat.

    The code is a new one, since a backup or a standby has been given the old.
    """
    for seat in state.guests():
        person = state.person(seat)
        if person.profile and person.profile.from_sheet and folded(person.name) == folded(name):
            person.code = codes.new_code()
            person.profile.from_sheet, person.profile.checked_in = False, True
            return seat.person
    return None
