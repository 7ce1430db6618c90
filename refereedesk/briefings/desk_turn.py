"""This turn as a referee sees it: its orders, its changes, and what its bell waits for."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from campaigns.clock import calendar
from campaigns.state.document import State
from campaigns.state.lobby import Plays
from campaigns.state.turn import Change, HandIn, Wait
from refereedesk.briefings.orders import (
    Status,
    able_to_order,
    has_retreated,
    status,
    without_an_order,
)
from refereedesk.briefings.preview import Preview, preview
from refereedesk.briefings.sources import Part, Sources


@dataclass(frozen=True)
class OrderRow:
    army: str
    commander: str | None
    status: Status
    plays: Plays
    retreated: bool
    can_order: bool
    counted: HandIn | None
    hand_ins: list[HandIn]
    clash: bool
    """There is both a card and a phone order."""
    cards: int


@dataclass(frozen=True)
class Undoable:
    entry: int
    action: str
    sender: str
    by: str
    """The sender's name."""
    battle: int | None
    """The one that the action named."""
    at: datetime
    summary: str
    discreet: str


@dataclass(frozen=True)
class Bell(Part):
    intake: list[OrderRow]
    waiting: Wait | None
    hold: bool
    cards_awaited: list[str]
    """The armies on paper that have something to order, and no card in."""
    missing_rolls: list[str]
    rolls: dict[str, list[int]]
    """The real dice typed in this turn."""
    preview: Preview | None
    changes: list[Undoable]
    offered: list[Undoable]
    """What a rewind took back, and has not been entered again or dropped. The oldest is first."""
    ready: list[str]
    """F8: the factions that have said so."""
    a_week_later: datetime | None
    """Where skipping a week would put this turn's bell."""
    finish_at: datetime | None
    finish_by: datetime | None


def controls(state: State) -> Bell:
    """With nothing that is any player's secret."""
    return Bell(
        intake=[],
        waiting=state.turn.waiting,
        hold=state.turn.hold,
        cards_awaited=[],
        missing_rolls=[],
        rolls={},
        preview=None,
        changes=[],
        offered=[],
        ready=state.turn.ready,
        a_week_later=calendar.a_week_later(state),
        finish_at=_finish_at(state),
        finish_by=state.finish_by,
    )


def bell(sources: Sources) -> Bell:
    state, turn = sources.state, sources.state.turn
    running, engaged = state.phase in ("open", "closed"), state.barred_from_ordering()
    armies = sorted(state.armies.values(), key=lambda army: (army.faction, army.number))
    silent = without_an_order(state, sources.shared(able_to_order))
    return replace(
        controls(state),
        intake=[_order_row(sources, army.id, engaged) for army in armies],
        cards_awaited=[army for army in silent if state.orders_by(army) == "paper"],
        missing_rolls=turn.missing_rolls,
        rolls=turn.rolls,
        preview=preview(sources) if running else None,
        changes=[undoable(each, sources) for each in reversed(turn.changes if running else [])],
        offered=[undoable(change, sources) for change in turn.offered],
    )


def undoable(change: Change, sources: Sources) -> Undoable:
    sender = sources.state.seats.get(change.sender)
    return Undoable(
        entry=change.entry,
        action=change.body["id"],
        sender=change.sender,
        by=sources.name_of(sender) if sender else "A referee",
        battle=change.body.get("battle"),
        at=change.at,
        summary=change.summary(sources.names),
        discreet=change.discreet(sources.names),
    )


def _order_row(sources: Sources, army: str, engaged: frozenset[str]) -> OrderRow:
    state = sources.state
    hand_ins, in_war = state.turn.hand_ins.get(army, []), state.war.armies.get(army)
    return OrderRow(
        army=army,
        commander=state.armies[army].commander,
        status=status(state.war, army, sources.battles.get(army)),
        plays=state.orders_by(army),
        retreated=has_retreated(state, army),
        can_order=in_war is not None and army not in engaged,
        counted=state.turn.counted(army),
        hand_ins=hand_ins,
        clash=len({each.source for each in hand_ins if each.spoiled != "late"}) > 1,
        cards=in_war.cards if in_war else 0,
    )


def _finish_at(state: State) -> datetime | None:
    settings, deadline = state.settings, state.clock.deadline
    if deadline and settings.schedule:
        return calendar.bells(state).get(settings.turns)
    to_come = timedelta(seconds=(settings.turns - state.turn.number) * settings.turn_seconds)
    return deadline and deadline + to_come
