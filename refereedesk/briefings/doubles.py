"""People who may be one person, for a referee to merge."""

from dataclasses import dataclass

from campaigns.people import deeds, namesakes
from campaigns.rules.words import folded
from campaigns.state.document import State
from campaigns.storage import records
from refereedesk.briefings.sources import Sources

MOST_SHOWN = 10


@dataclass(frozen=True)
class PersonTag:
    person: int
    name: str
    about: str
    """Where they sit."""
    here: bool = True

    @property
    def label(self) -> str:
        """Someone who has no name goes by their seat's."""
        nameless = self.about.removeprefix("once ") == self.name
        return self.about if nameless else f"{self.name}, {self.about}"


@dataclass(frozen=True)
class Double:
    newer: PersonTag
    """The one whose phone joined last."""
    older: PersonTag

    @property
    def text(self) -> str:
        return f"{self.older.name} and {self.newer.name} may be one person."


def doubles(sources: Sources) -> list[Double]:
    """Once there are teams, only pairs with someone who is still waiting for a seat."""
    state = sources.state
    guests = (state.people[seat.person].profile for seat in state.guests())
    waiting = {
        s.person for s, own in zip(state.guests(), guests, strict=True) if own and own.present
    }
    seated = state.phase != "deploying" or (state.lobby and state.lobby.teams_made)
    if not state.lobby or (seated and not waiting):
        return []

    def joined(person: int) -> float:
        profile = state.people[person].profile
        return profile.joined_at.timestamp() if profile and profile.joined_at else 0

    pairs = (each for each in namesakes.pairs(_named(state)) if not seated or waiting & {*each})
    ordered = [sorted(pair, key=joined) for pair in pairs][:MOST_SHOWN]
    return [Double(_tag(sources, newer), _tag(sources, older)) for older, newer in ordered]


def named_like(sources: Sources, person: int) -> list[PersonTag]:
    own = sources.state.people[person].name
    like = [(n, name) for n, name in _named(sources.state) if namesakes.alike(own, name)]
    like.sort(key=lambda each: folded(each[1]) != folded(own))
    return [_tag(sources, number) for number, _ in like[:MOST_SHOWN]]


def everyone(sources: Sources) -> list[PersonTag]:
    """With those who have played and gone."""
    state = sources.state
    here = dict.fromkeys(s.person for s in state.seats.values() if s.faction or s.is_guest)
    tags = [_tag(sources, person) for person in here]
    for person, done in deeds.deeds(state, records.history(state, sources.map.board)).items():
        if person not in here:
            title = state.seats[done.seat].title(sources.names)
            tags.append(PersonTag(person, done.name or title, f"once {title}", here=False))
    return sorted(tags, key=lambda each: folded(each.name))


def _named(state: State) -> tuple[tuple[int, str], ...]:
    """The players and guests, but for those who wait to be known again."""
    numbers = dict.fromkeys(s.person for s in state.seats.values() if s.faction or s.is_guest)
    people = ((number, state.people[number]) for number in numbers)
    return tuple(
        (n, p.name) for n, p in people if p.name and not (p.profile and p.profile.returning)
    )


def _tag(sources: Sources, person: int) -> PersonTag:
    seat = sources.seats_by_code[sources.state.people[person].code][0]
    about = "in the lobby" if seat.is_guest else seat.title(sources.names)
    return PersonTag(person, sources.name_of(seat), about)
