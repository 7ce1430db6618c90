"""Making one person of two, and taking that back."""

import hashlib
from copy import deepcopy

from campaigns.people import seating
from campaigns.rules.errors import BadInput, Refusal
from campaigns.state.document import State
from campaigns.state.people import Person
from campaigns.state.replaced import Merge, Ties


def merge(state: State, keep: int, former: int) -> None:
    """The one who is kept goes on with their own code, and gets all that the other had."""
    _require_one_player(state, keep, former)
    before = Merge(
        kept=keep,
        former=former,
        people={n: state.people[n] for n in (keep, former) if n in state.people},
        seats=[seat for seat in state.seats.values() if seat.person in (keep, former)],
        ties=_ties(state),
    )
    state.replaced.merge = deepcopy(before)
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
    state.replaced.merge.after = _digest(state, keep)


def undoable(state: State) -> Merge | None:
    """The latest merge, until a bell or another change to who is who has built on it."""
    last = state.replaced.merge
    return last if last and last.after == _digest(state, last.kept) else None


def undo(state: State, former: int) -> None:
    """Each has their own code, seats and deeds again."""
    last = undoable(state)
    if last is None or last.former != former:
        message = "That merge is undone already, or a bell or another change has come since."
        raise Refusal("cannot_undo", message)
    last.people[last.kept].unopened &= state.people[last.kept].unopened  # V4: it stays hidden.
    state.people = dict(sorted((state.people | last.people).items()))
    state.seats |= {seat.id: seat for seat in last.seats}
    for number, person in state.people.items():
        person.absence = last.ties.absences.get(number)
    state.merged, state.refereeing.plays_as = last.ties.merged, last.ties.plays_as
    state.draft, state.own_awards = last.ties.draft, last.ties.own_awards
    for garrison in state.garrisons.values():
        garrison.commander = last.ties.garrison_players[garrison.id]
    state.replaced.merge = None
    seating.forget_unseated(state)


def _ties(state: State) -> Ties:
    return Ties(
        merged=state.merged,
        plays_as=state.refereeing.plays_as,
        absences={n: person.absence for n, person in state.people.items() if person.absence},
        draft=state.draft,
        own_awards=state.own_awards,
        garrison_players={each.id: each.commander for each in state.garrisons.values()},
    )


def _digest(state: State, kept: int) -> str:
    """Of all that an undo would overwrite, but for what merely using a page changes."""
    person, by_use = state.people.get(kept), {"heard_in", "unopened", "newly_seated"}
    facts = (
        (state.timeline, state.turn.number, state.phase, state.seating()),
        [seat.plays for seat in state.seats.values() if seat.person == kept],
        person and person.model_dump_json(exclude=by_use),
        _ties(state).model_dump_json(),
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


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
    for garrison in state.garrisons.values():
        if garrison.commander == seating.guest_id(former):
            garrison.commander = seating.guest_id(keep)
    for award in state.own_awards:
        for winner in (each for each in award.winners if each.person in (keep, former)):
            winner.person, winner.name = keep, state.people[keep].name or winner.name
        award.winners = list({(each.person, each.name): each for each in award.winners}.values())
