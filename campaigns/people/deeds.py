"""What each person has done in the war, whichever seats they held, and the awards for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import get_args

from campaigns.people.past_battles import (
    Fighter,
    PastBattle,
    as_merged,
    holders_in,
    past_battles,
    seat_of,
    turns_so_far,
)
from campaigns.rules.events import BETRAYALS, TAKINGS, Event, Kind
from campaigns.rules.narration import Names
from campaigns.state.awards import Award, Holder, Merit, Winner
from campaigns.state.document import State
from campaigns.state.turn import Published, Turn

MOST_WHO_SHARE = 3
"""An award that more would share is not given."""


@dataclass
class Deeds:
    name: str = ""
    seats: list[str] = field(default_factory=list)
    at_once: bool = False
    """They held several of those seats together."""
    counts: Counter[str] = field(default_factory=Counter)
    """Each `Merit`, with `battles`, `draws`, `retreats`, `forfeits`, `garrisons` beaten, and an
    Overlord's `provinces_led`."""
    unplayed: Counter[str] = field(default_factory=Counter)
    """The part of `counts` that came of battles with no game, which earn no award (D6)."""

    def earned(self, merit: Merit) -> int:
        if merit == "pacts_kept" and self.counts["betrayals"]:
            return 0
        return self.counts[merit] - self.unplayed[merit]

    @property
    def seat(self) -> str:
        """The one that they are known by."""
        return self.seats[0 if self.at_once else -1]


@dataclass(frozen=True)
class _Credit:
    holder: Holder
    seat: str
    deed: str
    count: int = 1


def deeds(state: State, history: Sequence[Published]) -> dict[int, Deeds]:
    """By person."""
    found: dict[int, Deeds] = defaultdict(Deeds)

    def of(holder: Holder, seat: str) -> Deeds:
        own, here = found[holder.person], state.people.get(holder.person)
        own.name = here.name if here else holder.name
        own.seats += [seat] * (seat not in own.seats)
        return own

    for turn in turns_so_far(state, history):
        holders = holders_in(state, turn)
        held = Counter(holder.person for holder in holders.values())
        for seat, holder in holders.items():
            of(holder, seat).at_once |= held[holder.person] > 1
    for credit in _away_from_the_tables(state, history):
        of(credit.holder, credit.seat).counts[credit.deed] += credit.count
    for battle in past_battles(state, history):
        for credit in _for_battle(state, battle):
            own = of(credit.holder, credit.seat)
            own.counts[credit.deed] += credit.count
            own.unplayed[credit.deed] += credit.count * battle.unplayed
    return dict(found)


def awards(state: State, history: Sequence[Published], names: Names) -> list[Award]:
    """Those that the deeds decide."""
    everyone, given = deeds(state, history), []
    for merit in get_args(Merit):
        most = max((each.earned(merit) for each in everyone.values()), default=0)
        best = {person: each for person, each in everyone.items() if each.earned(merit) == most}
        if most and len(best) <= MOST_WHO_SHARE:
            winners = [
                winner(state, names, each.seat, Holder(person=person, name=each.name))
                for person, each in best.items()
            ]
            given.append(Award(winners=winners, merit=merit, count=most))
    return given


def winner(state: State, names: Names, seat: str, holder: Holder) -> Winner:
    held = state.seats[seat]
    return Winner(
        name=holder.name or held.title(names), faction=held.faction or "", person=holder.person
    )


def _away_from_the_tables(state: State, history: Sequence[Published]) -> Iterator[_Credit]:
    for turn in turns_so_far(state, history):
        yield from _for_dispatches(state, turn)
        for change in turn.changes:
            then = holders_in(state, turn) | as_merged(state, change.holders)
            yield from _on_the_map(state, change.events, then)
    for published in history:
        yield from _on_the_map(state, published.events, holders_in(state, published.turn))
        yield from _for_pacts(state, published)


def _for_pacts(state: State, published: Published) -> Iterator[_Credit]:
    """A pact is kept once it lapses, or if it outlasts a war in which it could be broken."""
    events, holders = published.events, holders_in(state, published.turn)
    kept = [(e.faction, e.other_faction) for e in events if e.kind is Kind.PACT_LAPSED]
    if state.phase == "finished" and published.turn.number == state.turn.number:
        kept += (each.factions for each in published.war.pacts if each.since < state.turn.number)
    done = [(faction, "pacts_kept") for pair in kept for faction in pair]
    done += [(event.faction, "betrayals") for event in events if event.kind in BETRAYALS]
    for faction, deed in done:
        if (seat := state.overlord(faction or "").id) in holders:
            yield _Credit(holders[seat], seat, deed)


def _for_dispatches(state: State, turn: Turn) -> Iterator[_Credit]:
    holders = holders_in(state, turn)
    for dispatch in turn.dispatches:
        if dispatch.carriers and (seat := dispatch.carriers[0]) in holders:
            delivered = sum(part.delivered for part in dispatch.parts.values())
            yield _Credit(holders[seat], seat, "dispatches", delivered)


def _on_the_map(
    state: State, events: Sequence[Event], holders: dict[str, Holder]
) -> Iterator[_Credit]:
    """A province counts once for a person, however many of their armies took it."""
    overlords = {s.faction: s.id for s in state.seats.values() if s.role == "overlord"}
    credits = {}
    for event in (each for each in events if each.kind in (*TAKINGS, Kind.RETURNED)):
        seat = seat_of(state, event.army)
        if event.kind is Kind.RETURNED:
            done = [(seat, "returns", event.army)]
        else:
            led = overlords[event.faction], "provinces_led", event.province
            done = [(seat, "provinces", event.province), led]
        for doer, deed, what in (each for each in done if each[0] in holders):
            credits[holders[doer].person, deed, what] = _Credit(holders[doer], doer, deed)
    yield from credits.values()


def _for_battle(state: State, battle: PastBattle) -> Iterator[_Credit]:
    victors = [battle.victor] if battle.victor else []
    garrisons = sum(each.army in state.garrisons for each in battle.beaten)
    yield from _each_person(battle.fighters, battles=1)
    yield from _each_person(
        victors, wins=len(battle.beaten), cards_won=battle.cards, garrisons=garrisons
    )
    yield from _each_person(battle.beaten, forfeits=battle.details.forfeit)
    yield from _each_person(battle.drew, draws=1)
    for fighter in (each for each in battle.fighters if each.refuge):
        yield from _each_person([fighter], retreats=1)


def _each_person(fighters: Iterable[Fighter], **counts: int) -> Iterator[_Credit]:
    """Once, however many of their armies were there."""
    people = {each.holder.person: (each.holder, each.seat) for each in fighters if each.holder}
    for holder, seat in people.values():
        yield from (_Credit(holder, seat, deed, count) for deed, count in counts.items())
