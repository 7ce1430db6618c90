"""How the war's battles ended, and who fought them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from campaigns.rules.events import DEFEATS, OPEN_RESULTS, Event, Kind
from campaigns.rules.war import Details
from campaigns.state.awards import Holder
from campaigns.state.document import State
from campaigns.state.turn import Change, Published, Turn

_SETTLED_BY_THE_BELL = (Kind.REPORT_STANDS, Kind.UNPLAYED, Kind.OPEN_REPORT_STANDS)
_OF_A_RESULT = {
    *(*DEFEATS, *OPEN_RESULTS, Kind.EARNED_BY_OPEN_GAME),
    *(Kind.DRAWN, Kind.RETREATED, Kind.NO_REFUGE, Kind.TAKEN, Kind.BATTLE_OVER, Kind.TRUCE),
    *(Kind.CARDS_WON, Kind.CARDS_LOST),
    *(Kind.EARNED_BY_WIN, Kind.EARNED_BY_OVERLORD, Kind.EARNED_BY_DRAW),
}


@dataclass(frozen=True)
class Fighter:
    army: str
    """Or a garrison, or in an open game, a faction."""
    seat: str
    holder: Holder | None
    """A garrison's deeds are nobody's, whoever plays it."""
    refuge: str | None


@dataclass(frozen=True)
class PastBattle:
    turn: int
    province: str | None
    """None for an open game (L8)."""
    victor: Fighter | None
    beaten: list[Fighter]
    drew: list[Fighter]
    storm: bool
    unplayed: bool
    """D6: the bell settled it, with no game."""
    cards: int
    details: Details

    @property
    def fighters(self) -> list[Fighter]:
        return [*filter(None, [self.victor]), *self.beaten, *self.drew]


def past_battles(state: State, history: Sequence[Published]) -> Iterator[PastBattle]:
    bells = {each.turn.number: results_at_a_bell(each.events)[0] for each in history}
    for turn in turns_so_far(state, history):
        holders = holders_in(state, turn)
        for change in turn.changes:
            then = holders | as_merged(state, change.holders)
            yield from _battles(state, change.events, _dated(change), then)
        for events in bells.get(turn.number, ()):
            yield from _battles(state, events, turn.number, holders)


def results_at_a_bell(events: Sequence[Event]) -> tuple[list[list[Event]], list[Event]]:
    """The events of each battle that the bell settled (D6, D8), and all its other events."""
    results: list[list[Event]] = []
    others = []
    for event in events:
        if event.kind in _SETTLED_BY_THE_BELL:
            results.append([event])
        elif results and event.kind in _OF_A_RESULT:
            results[-1].append(event)
        else:
            others.append(event)
    return results, others


def turns_so_far(state: State, history: Sequence[Published]) -> list[Turn]:
    return [each.turn for each in history] + [state.turn] * (state.phase != "finished")


def holders_in(state: State, turn: Turn) -> dict[str, Holder]:
    """A turn that is still running, or that an earlier release stored, has those of today."""
    stored = {seat: holder for seat, holder in turn.holders.items() if seat in state.seats}
    return as_merged(state, stored) or state.holders()


def as_merged(state: State, holders: dict[str, Holder]) -> dict[str, Holder]:
    return holders | {
        seat: Holder(person=state.merged[holder.person], name=holder.name)
        for seat, holder in holders.items()
        if holder.person in state.merged
    }


def seat_of(state: State, army: str | None) -> str:
    record = state.armies.get(army or "")
    return (record and record.commander) or ""


def _dated(change: Change) -> int:
    return int(change.body.get("turn") or change.counts_in)


def _battles(
    state: State, events: Sequence[Event], turn: int, holders: Mapping[str, Holder]
) -> Iterator[PastBattle]:
    refuges = {e.army: e.to for e in events if e.kind is Kind.RETREATED}
    won = {e.other: e.number or 0 for e in events if e.kind is Kind.CARDS_WON}

    def fighter(army: str) -> Fighter:
        seat = seat_of(state, army)
        return Fighter(army, seat, holders.get(seat), refuges.get(army))

    yield from (_open_game(state, e, turn, holders) for e in events if e.kind in OPEN_RESULTS)
    for endings in _endings(state, events):
        first = endings[0]
        beaten = [each.army or "" for each in endings if each.kind in DEFEATS]
        yield PastBattle(
            turn=first.number or turn,
            province=first.province,
            victor=fighter(first.other) if first.other else None,
            beaten=[fighter(army) for army in beaten],
            drew=[] if beaten else [fighter(army) for army in first.armies],
            storm=first.kind is Kind.STORMED,
            unplayed=events[0].kind is Kind.UNPLAYED,
            cards=sum(won.get(army, 0) for army in beaten),
            details=next((e.details for e in events if e.details), Details()).as_chosen(
                state.chosen_scores
            ),
        )


def _open_game(state: State, result: Event, turn: int, holders: Mapping[str, Holder]) -> PastBattle:
    seats = {f: state.overlord(f).id for f in (result.faction or "", result.other_faction or "")}
    one, other = (Fighter(f, seat, holders.get(seat), None) for f, seat in seats.items())
    won = result.kind is Kind.OPEN_GAME_WON
    return PastBattle(
        turn=turn,
        province=None,
        victor=one if won else None,
        beaten=[other] if won else [],
        drew=[] if won else [one, other],
        storm=False,
        unplayed=False,
        cards=0,
        details=result.details or Details(),
    )


def _endings(state: State, events: Sequence[Event]) -> list[list[Event]]:
    """D7: a faction's armies that lose together lose once. The rulebook counts each one's fall."""
    together = state.settings.options.full_results
    by_side: dict[tuple[str, str | None], list[Event]] = {}
    for event in (each for each in events if each.kind in (*DEFEATS, Kind.DRAWN)):
        army = state.armies.get(event.army or "")
        side = (army.faction, None) if army and together else ("", event.army)
        by_side.setdefault(side, []).append(event)
    return list(by_side.values())
