"""What importing a roster would do: the same seating, on a copy that is never saved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.actions.roster import with_new_cards
from campaigns.people import seating
from campaigns.people.enrolment import Signup, enrol
from campaigns.rules.narration import Names
from campaigns.rules.words import counted
from campaigns.state.document import State
from campaigns.state.people import ROLE_NAMES, Seat
from refereedesk.briefings.desk_people import seat_order


@dataclass(frozen=True)
class Place:
    title: str
    name: str
    warlord: str
    remark: str


@dataclass(frozen=True)
class FactionPreview:
    faction: str
    places: list[Place]
    changes: list[str]


@dataclass(frozen=True)
class RosterPreview:
    players: list[dict[str, str | None]]
    people: int
    factions: list[FactionPreview]
    absent: list[str]
    """The names of the factions that play, and that the roster leaves out."""
    may_drop: bool
    leaving: list[str]
    repeated_names: list[str]
    repeated_warlords: list[str]


def preview(before: State, names: Names, players: Sequence[Signup]) -> RosterPreview:
    after = before.model_copy(deep=True)
    seated = enrol(after, names, players)
    factions = sorted({player.faction for player in players})
    listed = {after.seats[seat].person for seat in seated}
    named = {seat.id for seat in after.seats.values() if seat.person in listed}
    people = [after.people[n] for n in dict.fromkeys(after.seats[s].person for s in seated)]
    counts = Counter(person.name for person in people)
    kept = after.codes()
    return RosterPreview(
        players=[player.model_dump() for player in players],
        people=len(people),
        factions=[_faction(before, after, names, faction, named) for faction in factions],
        absent=[names.faction(faction) for faction in before.factions if faction not in factions],
        may_drop=before.phase == "deploying" and len(factions) >= 2,
        leaving=[p.name for p in before.people.values() if p.name and p.code not in kept],
        repeated_names=[name for name, count in counts.items() if count > 1],
        repeated_warlords=_repeated_warlords(before, after),
    )


def _faction(
    before: State, after: State, names: Names, faction: str, named: set[str]
) -> FactionPreview:
    places = []
    for seat in sorted((s for s in after.seats.values() if s.faction == faction), key=seat_order):
        person = after.person(seat)
        role = "Army" if names.words.one_role and seat.role == "warlord" else ROLE_NAMES[seat.role]
        title = names.words.reword(f"{role} {seat.number or ''}".strip())
        remark = _remark(before, after, names, seat) if seat.id in named else "Not on the roster"
        places.append(Place(title, person.name, person.warlord, remark))
    return FactionPreview(
        faction, places, [names.words.reword(c) for c in _changes(before, after, faction, named)]
    )


def _remark(before: State, after: State, names: Names, seat: Seat) -> str:
    code = after.person(seat).code
    if seat.role != "overlord" and any(s.role == "overlord" for s in after.seats_of([code])):
        return names.words.reword("Shares the Overlord’s badge")
    held = before.seats_of([code])
    if not held:
        return "New badge"
    return "" if seat.id in (s.id for s in held) else f"Was {held[0].title(names)}"


def _changes(before: State, after: State, faction: str, named: set[str]) -> list[str]:
    old, new = len(before.armies_of(faction)), len(after.armies_of(faction))
    changes = []
    if faction not in before.factions:
        changes.append("This faction joins the campaign.")
    elif old != new:
        changes.append(f"{counted(new, 'army', 'armies')} instead of {old}.")
    if any(seat.faction == faction and seat.id not in named for seat in after.seats.values()):
        changes.append("Seats that are not on the roster stay, for you to fill under People.")
    return changes


def _repeated_warlords(before: State, after: State) -> list[str]:
    if not after.settings.options.unique_warlords:
        return []
    people = [n for n in with_new_cards(before, after) if seating.repeated_warlord(after, [n])]
    return sorted(f"{after.people[n].warlord} ({after.people[n].name})" for n in people)
