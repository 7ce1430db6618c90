"""Making one person of two."""

from campaigns.people import seating
from campaigns.rules.errors import BadInput, Refusal
from campaigns.state.document import State
from campaigns.state.people import Person


def merge(state: State, keep: int, former: int) -> None:
    """The one who is kept goes on with their own code, and gets all that the other had."""
    _require_one_player(state, keep, former)
    guest = state.seats.get(seating.guest_id(keep))
    for seat in state.seats.values():
        if seat.person == former and guest and seat.plays == "paper":
            seat.plays = guest.plays
        if seat.person == former and not seat.is_guest:
            seat.person = keep
    if former in state.people:  # Someone who was replaced may have left nothing but their deeds.
        _inherit(state.people[keep], state.people.pop(former))
    _point_to(state, keep, former)
    seating.forget_unseated(state)


def _require_one_player(state: State, keep: int, former: int) -> None:
    known = 0 < former <= max([state.last_person, *state.people]) and former not in state.merged
    if keep not in state.people or not known:
        raise Refusal("unknown_person", "One of those two is no longer here. Look again.")
    seats = [seat for seat in state.seats.values() if seat.person in (keep, former)]
    if keep == former or not all(seat.faction or seat.is_guest for seat in seats):
        raise BadInput("not_a_player", "Choose two different players or guests.")
    if len({seat.faction for seat in seats} - {None}) > 1:
        raise Refusal(
            "not_a_team_mate",
            "They sit in two factions. Give one seat to someone else first.",
        )


def _inherit(person: Person, former: Person) -> None:
    own, theirs = person.profile, former.profile
    if own and own.returning:
        person.name = former.name or person.name
        own.returning, own.present = False, True
        if theirs:
            own.decks, own.wish, own.veteran = theirs.decks, theirs.wish, theirs.veteran
    elif own and theirs:
        own.present |= theirs.present
    person.name = person.name or former.name
    person.warlord = person.warlord or former.warlord
    person.discord_id = person.discord_id or former.discord_id
    person.zone = person.zone or former.zone
    person.absence = person.absence or former.absence
    person.heard_in = max(person.heard_in, former.heard_in)


def _point_to(state: State, keep: int, former: int) -> None:
    """Published turns never change, so their holders are read through `merged`."""

    def now(person: int) -> int:
        return keep if person == former else person

    state.merged = {old: now(new) for old, new in state.merged.items()} | {former: keep}
    state.refereeing.plays_as = {n: now(each) for n, each in state.refereeing.plays_as.items()}
    for member in (*state.draft.captains, *state.draft.picks) if state.draft else ():
        member.person = now(member.person)
    for number, person in state.people.items():
        if person.absence and person.absence.stand_in:
            person.absence.stand_in = now(person.absence.stand_in)
            person.absence = None if person.absence.stand_in == number else person.absence
    for award in state.own_awards:
        for winner in (each for each in award.winners if each.person in (keep, former)):
            winner.person, winner.name = keep, state.people[keep].name or winner.name
        award.winners = list({(each.person, each.name): each for each in award.winners}.values())
