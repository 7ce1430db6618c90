"""V4: the parts of the desk, for a referee who plays and has not looked."""

from dataclasses import replace
from datetime import UTC, datetime

from campaigns.rules.war import Battle
from campaigns.state.channels import Channel
from campaigns.state.document import State
from campaigns.state.turn import Change
from refereedesk.briefings import desk_people, desk_tables, desk_turn
from refereedesk.briefings.desk_people import Roster
from refereedesk.briefings.desk_tables import DeskBattle, Side, TableDetail
from refereedesk.briefings.desk_turn import Bell, OrderRow, Undoable
from refereedesk.briefings.orders import has_retreated, in_play, status, without_an_order
from refereedesk.briefings.sources import Sources

AT_SOME_TIME = datetime.min.replace(tzinfo=UTC)


def needs_a_referee(state: State, detail: TableDetail) -> bool:
    callers = (state.seats[seat] for seat in state.calls)
    called = {piece for seat in callers for piece in state.played_by_holder(seat)}
    holds_up_the_end = state.turn.waiting == "results" and bool(detail.open_reports)
    wanted = detail.disputed or detail.referees_garrison or holds_up_the_end
    return wanted or bool(called & {*detail.battle.armies})


def details(sources: Sources) -> list[TableDetail]:
    """A battle that needs a referee is whole. Any other is what a spectator sees of it."""
    state = sources.state
    return [
        each if needs_a_referee(state, each) else _from_afar(each)
        for each in desk_tables.details(sources)
        if needs_a_referee(state, each) or not _is_fogged(state)
    ]


def _from_afar(detail: TableDetail) -> TableDetail:
    battle = detail.battle
    public = ("id", "table", "province", "state", "armies", "entrants", "first_turn", "opened_at")
    bare = Battle(**{name: getattr(battle, name) for name in public})
    return TableDetail(
        battle=DeskBattle(**vars(bare), reports={}, reported_at=None),
        open_reports=[],
        sides=list[Side](),
        silent=[],
        name_silent_at=None,
        disputed=False,
        guarded=detail.guarded,
        referees_garrison=False,
        stands_at=None,
        held_over=False,
        game=None,
        planned=None,
    )


def bell(sources: Sources) -> Bell:
    state, turn = sources.state, sources.state.turn
    armies = sorted(state.armies.values(), key=lambda army: (army.faction, army.number))
    intake = [_order_row(sources, army.id) for army in armies]
    able = {row.army for row in intake if row.can_order and not row.retreated}
    silent = without_an_order(state, [army for army in in_play(state) if army in able])
    changes = turn.changes if state.phase in ("open", "closed") else []
    own = (each for each in changes if _is_a_referees_own(state, each))
    return replace(
        desk_turn.controls(state),
        intake=intake,
        cards_awaited=[army for army in silent if state.orders_by(army) == "paper"],
        changes=[_as_entered(sources, each) for each in own][::-1],
    )


def _is_a_referees_own(state: State, change: Change) -> bool:
    """Only a referee's seat can have been removed since."""
    seat = state.seats.get(change.seat)
    return change.army is None and (seat is None or seat.role == "referee")


def _order_row(sources: Sources, army: str) -> OrderRow:
    """Whether it has an order, and never which."""
    state, fogged = sources.state, _is_fogged(sources.state)
    counted = state.turn.counted(army)
    sealed = counted and counted.model_copy(update={"order": None, "replaces": None})
    return OrderRow(
        army=army,
        commander=state.armies[army].commander,
        status=status(state.war, army, None if fogged else sources.battles.get(army)),
        plays=state.orders_by(army),
        retreated=not fogged and has_retreated(state, army),
        can_order=army in state.war.armies and (fogged or army not in state.barred_from_ordering()),
        counted=sealed,
        hand_ins=[sealed] if sealed else [],
        clash=False,
        cards=0,
    )


def _as_entered(sources: Sources, change: Change) -> Undoable:
    """Without what followed from it, and without its number, which counts the players' actions."""
    said = " ".join(map(sources.names.hint, change.events[:1])) or "A correction."
    return replace(desk_turn.undoable(change, sources), entry=0, summary=said, discreet=said)


def roster(sources: Sources) -> Roster:
    """Without the codes that players have used, and without who is overdue at a battle."""
    state, whole = sources.state, desk_people.roster(sources)
    seats = [
        replace(
            row,
            code="" if row.faction and not row.unopened else row.code,
            missed=row.missed and desk_people.gives_orders(state, state.seats[row.id]),
        )
        for row in whole.seats
    ]
    return replace(whole, seats=seats)


def channels(state: State) -> list[Channel]:
    """When a faction was last told something would show whom it is talking to, or fighting."""
    return [
        each.model_copy(update={"delivered_at": AT_SOME_TIME})
        if each.faction and each.delivered_at
        else each
        for each in state.channels.values()
    ]


def _is_fogged(state: State) -> bool:
    return state.settings.options.sight == "fog"
