"""What a player knows of each army that they order, lead or carry cards for."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from campaigns.rules.orders import Order, Spoiled
from campaigns.state.document import State
from campaigns.state.people import Seat
from campaigns.state.turn import HandIn
from refereedesk.briefings import games, own_tables
from refereedesk.briefings.games import DuelBriefing
from refereedesk.briefings.orders import Status, able_to_order, has_retreated, status
from refereedesk.briefings.own_tables import OwnTable
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class OrderReceipt:
    id: str
    at: datetime
    source: Literal["phone", "card"]
    spoiled: Spoiled | None


@dataclass(frozen=True)
class OwnArmy:
    """An army, or a garrison, that this person has anything to do with."""

    army: str
    orders: bool
    """They give its orders."""
    fights: bool
    """They fight its battles."""
    status: Status
    province: str | None
    retreated: bool
    """It stands at this turn's bell."""
    returns_in: int | None
    return_left: bool
    may_order: bool
    order: Order | None
    receipt: OrderReceipt | None
    cards: int | None
    table: OwnTable | None
    duel: DuelBriefing | None
    last_duel: DuelBriefing | None
    goal: str | None
    """Where it should march in the practice turn."""


class Duties:
    """What one person does in the seats that a briefing is for."""

    def __init__(self, sources: Sources, seat: Seat, whole: bool) -> None:
        state = sources.state
        held = sources.seats_by_code[state.person(seat).code] if whole else [seat]
        self.orders = {army for each in held for army in state.ordered_by(each)}
        self.fights = set(
            state.played_by_holder(seat) if whole else sources.commands.get(seat.id, ())
        )
        self.fights -= {each for each in state.garrisons if not state.garrisons_player(each)}
        cards = whole and state.settings.options.resource_cards
        self.carries = cards and any(map(state.carries_cards, held))
        duelling = (army for duel in state.duels if duel.live for army in duel.armies)
        # A table game takes a whole page, so one is shown at a time.
        self.at_a_game = next((a for a in (*duelling, *sources.battles) if a in self.fights), None)


def own_armies(sources: Sources, seat: Seat, duties: Duties) -> list[OwnArmy]:
    state, known = sources.state, duties.orders | duties.fights
    team = (army.id for army in state.armies_of(seat.faction or ""))
    pieces = [each for each in team if duties.carries or each in known]
    pieces += [each for each in state.garrisons if each in known]
    return [own_army(sources, seat, piece, duties) for piece in pieces]


def own_army(sources: Sources, seat: Seat, piece: str, duties: Duties) -> OwnArmy:
    state = sources.state
    army, battle = state.war.armies.get(piece), sources.battles.get(piece)
    orders, fights = piece in duties.orders, piece in duties.fights
    counted = state.turn.counted(piece) if orders or fights else None
    fell = army.destroyed_turn if army else None
    return OwnArmy(
        army=piece,
        orders=orders,
        fights=fights,
        status=status(state.war, piece, battle),
        province=_province(state, piece),
        retreated=has_retreated(state, piece),
        returns_in=None if fell is None else state.settings.options.return_turn(fell),
        return_left=(orders or fights) and piece in state.returning,
        may_order=orders and state.phase == "open" and piece in sources.shared(able_to_order),
        order=counted.order if counted else None,
        receipt=_receipt(counted) if counted else None,
        cards=army.cards if army and (fights or duties.carries) else None,
        table=own_tables.own_table(sources, battle, piece, seat) if battle and fights else None,
        duel=games.running_duel(state, battle, seat) if piece == duties.at_a_game else None,
        last_duel=games.last_duel(state, piece, seat) if fights else None,
        goal=state.practice.goals.get(piece) if state.practice and orders else None,
    )


def _receipt(hand_in: HandIn) -> OrderReceipt:
    return OrderReceipt(hand_in.id, hand_in.at, hand_in.source, hand_in.spoiled)


def _province(state: State, piece: str) -> str | None:
    options, war = state.settings.options, state.war
    if state.blanked or (options.two_rooms and not options.warlords_see_position):
        return None
    return war.piece(piece).province if piece in (*war.armies, *war.garrisons) else None
