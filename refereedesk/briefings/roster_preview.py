"""What importing a roster would do: the same seating, on a copy that is never saved."""

from collections import Counter
from dataclasses import asdict, dataclass

from campaigns.actions.roster import with_new_cards
from campaigns.people import seating
from campaigns.people.enrolment import Signup, enrol
from campaigns.rules.narration import Names
from campaigns.state import ROLE_NAMES, Seat, State
from campaigns.storage.working_copy import seat_title
from refereedesk.rosters.reading import Roster


@dataclass(frozen=True)
class Place:
    title: str
    name: str
    warlord: str
    remark: str


@dataclass(frozen=True)
class Team:
    faction: str
    places: list[Place]
    changes: list[str]


@dataclass(frozen=True)
class Preview:
    players: list[dict[str, str | None]]
    people: int
    teams: list[Team]
    notes: list[str]
    absent: list[str]
    """The names of the factions that play, and that the roster leaves out."""
    may_drop: bool
    leaving: list[str]
    repeated_names: list[str]
    repeated_warlords: list[str]


def preview(before: State, names: Names, roster: Roster) -> Preview:
    players = [asdict(player) for player in roster.players]
    after = before.model_copy(deep=True)
    seated = enrol(after, names, [Signup(**player) for player in players])
    factions = sorted({player.faction for player in roster.players})
    people = [after.people[n] for n in dict.fromkeys(after.seats[s].person for s in seated)]
    counts = Counter(person.name for person in people)
    kept = after.codes()
    return Preview(
        players=players,
        people=len(people),
        teams=[_team(before, after, names, faction, set(seated)) for faction in factions],
        notes=roster.notes,
        absent=[names.faction(faction) for faction in before.factions if faction not in factions],
        may_drop=before.phase == "deploying" and len(factions) >= 2,
        leaving=[p.name for p in before.people.values() if p.name and p.code not in kept],
        repeated_names=[name for name, count in counts.items() if count > 1],
        repeated_warlords=_repeated_warlords(before, after),
    )


def in_team_order(seat: Seat) -> tuple[str, int, int]:
    number = seating.army_number(seat.id) if seat.army else 0
    return seat.faction or "", list(ROLE_NAMES).index(seat.role), number


def _team(before: State, after: State, names: Names, faction: str, named: set[str]) -> Team:
    places = []
    for seat in sorted(
        (s for s in after.seats.values() if s.faction == faction), key=in_team_order
    ):
        person = after.person(seat)
        title = f"Warlord {seating.army_number(seat.id)}" if seat.army else ROLE_NAMES[seat.role]
        remark = _remark(before, after, names, seat) if seat.id in named else "Not on the roster"
        places.append(Place(title, person.name, person.warlord, remark))
    return Team(faction, places, _changes(before, after, faction, named))


def _remark(before: State, after: State, names: Names, seat: Seat) -> str:
    code = after.person(seat).code
    if seat.role == "messenger" and len(after.seats_of([code])) > 1:
        return "Shares the Overlord’s badge"
    held = before.seats_of([code])
    if not held:
        return "New badge"
    return "" if seat.id in (s.id for s in held) else f"Was {seat_title(held[0], names)}"


def _changes(before: State, after: State, faction: str, named: set[str]) -> list[str]:
    old, new = len(before.warlords(faction)), len(after.warlords(faction))
    changes = []
    if faction not in before.factions:
        changes.append("This faction joins the campaign.")
    elif old != new:
        changes.append(f"{new} {'army' if new == 1 else 'armies'} instead of {old}.")
    if any(seat.faction == faction and seat.id not in named for seat in after.seats.values()):
        changes.append("Seats that are not on the roster stay, for you to fill under People.")
    return changes


def _repeated_warlords(before: State, after: State) -> list[str]:
    if not after.settings.options.unique_warlords:
        return []
    people = [n for n in with_new_cards(before, after) if seating.repeated_warlord(after, [n])]
    return sorted(f"{after.people[n].warlord} ({after.people[n].name})" for n in people)
