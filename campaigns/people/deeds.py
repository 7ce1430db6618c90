"""What each person has done in the war, whichever seats they held, and the awards for it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import get_args

from campaigns.honours import Award, Holder, Merit, Winner
from campaigns.rules.events import FALLS, Event, Kind
from campaigns.rules.narration import Names
from campaigns.state import Published, State, Turn

MOST_WHO_SHARE = 3
"""An award that more would share is not given."""


@dataclass(frozen=True)
class Fall:
    """One army's defeat."""

    turn: int
    event: Event
    loser: Holder | None
    victor: Holder | None
    cards: int


@dataclass
class Deeds:
    name: str = ""
    seats: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    """Each `Merit`, with `battles`, and an Overlord's `provinces_led`."""


def falls(state: State, history: Sequence[Published]) -> Iterator[Fall]:
    for turn in _turns(state, history):
        for change in turn.changes:
            holders = _holders(state, turn) | change.holders
            won = {e.other: e.number or 0 for e in change.events if e.kind is Kind.CARDS_WON}
            for event in (each for each in change.events if each.kind in FALLS):
                loser, victor = (holders.get(_seat(state, a)) for a in (event.army, event.other))
                yield Fall(
                    event.number or turn.number, event, loser, victor, won.get(event.army, 0)
                )


def deeds(state: State, history: Sequence[Published]) -> dict[int, Deeds]:
    """By person."""
    found: dict[int, Deeds] = defaultdict(Deeds)

    def of(holder: Holder, seat: str) -> Counter[str]:
        own, here = found[holder.person], state.people.get(holder.person)
        own.name = here.name if here else holder.name
        own.seats += [seat] * (seat not in own.seats)
        return own.counts

    for turn in _turns(state, history):
        holders = _holders(state, turn)
        counts = {seat: of(holder, seat) for seat, holder in holders.items()}
        for dispatch in (each for each in turn.dispatches if each.carriers):
            delivered = sum(part.delivered for part in dispatch.parts.values())
            counts.get(dispatch.carriers[0], Counter())["dispatches"] += delivered
    for published in history:
        holders = _holders(state, published.turn)
        for seat, merit in _gains(state, published.events):
            of(holders[seat], seat)[merit] += 1
    for fall in falls(state, history):
        if fall.loser:
            of(fall.loser, _seat(state, fall.event.army)).update(battles=1)
        if fall.victor:
            counted = of(fall.victor, _seat(state, fall.event.other))
            counted.update(battles=1, wins=1, cards_won=fall.cards)
    return dict(found)


def awards(state: State, history: Sequence[Published], names: Names) -> list[Award]:
    """Those that the deeds decide."""
    everyone, given = deeds(state, history).values(), []
    for merit in get_args(Merit):
        most = max((each.counts[merit] for each in everyone), default=0)
        best = [each for each in everyone if each.counts[merit] == most]
        if most and len(best) <= MOST_WHO_SHARE:
            winners = [winner(state, names, each.seats[-1], each.name) for each in best]
            given.append(Award(winners=winners, merit=merit, count=most))
    return given


def winner(state: State, names: Names, seat: str, name: str) -> Winner:
    held = state.seats[seat]
    return Winner(name=name or held.title(names), faction=held.faction or "")


def _turns(state: State, history: Sequence[Published]) -> list[Turn]:
    return [each.turn for each in history] + [state.turn] * (state.phase != "finished")


def _holders(state: State, turn: Turn) -> dict[str, Holder]:
    """A turn that is still running, or that an earlier release stored, has those of today."""
    stored = {seat: holder for seat, holder in turn.holders.items() if seat in state.seats}
    return stored or state.holders()


def _seat(state: State, army: str | None) -> str:
    record = state.armies.get(army or "")
    return (record and record.commander) or ""


def _gains(state: State, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    overlords = {s.faction: s.id for s in state.seats.values() if s.role == "overlord"}
    taken = [event for event in events if event.kind in (Kind.CAPTURED, Kind.CLAIMED)]
    for faction in {event.province: event.faction for event in taken}.values():
        yield overlords[faction], "provinces_led"
    for event in events:
        if (seat := _seat(state, event.army)) and (event in taken or event.kind is Kind.RETURNED):
            yield seat, "returns" if event.kind is Kind.RETURNED else "provinces"
