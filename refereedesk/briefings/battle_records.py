"""The battles that one seat may look back on."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.people.past_battles import Fighter, PastBattle, past_battles
from campaigns.rules.words import listed
from campaigns.state.document import State
from campaigns.state.people import Seat
from campaigns.state.turn import Published
from refereedesk.briefings.audience import eyes_of, knows_all, sees_the_map
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class SideRow:
    army: str
    """Its name, or a garrison's."""
    player: str
    score: int | float | None
    """In the game (D9)."""


@dataclass(frozen=True)
class BattleRow:
    turn: int
    province: str
    victor: SideRow | None
    beaten: list[SideRow]
    drew: list[SideRow]
    garrison: bool
    """One was at the table."""
    storm: bool
    unplayed: bool
    forfeit: bool
    crushing: bool
    cards: int
    scores: str
    note: str
    retreats: list[str]
    """Such as "Elves 2 retreats to Redkeep"."""
    remarks: list[str]
    """A sentence for each thing that there is to say besides who won."""

    @property
    def others(self) -> str:
        """Who lost or drew: each player once, or else their army."""
        sides = (each.player or each.army for each in self.beaten or self.drew)
        return listed(list(dict.fromkeys(sides)))


def knows_places(state: State, seat: Seat) -> bool:
    one_room = not state.settings.options.two_rooms
    return knows_all(state, seat) or (one_room and sees_the_map(state, seat))


def hears_of_the_teams_battles(state: State, seat: Seat) -> bool:
    commands = seat.role == "overlord" and state.settings.options.orders_from == "overlord"
    return commands or seat.role == "messenger"


def battle_rows(sources: Sources, seat: Seat, history: Sequence[Published]) -> list[BattleRow]:
    reader = _Reader(sources, seat)
    return [reader.row(each) for each in past_battles(sources.state, history) if reader.knows(each)]


class _Reader:
    def __init__(self, sources: Sources, seat: Seat) -> None:
        self.state, self.names, self.seat = sources.state, sources.names, seat
        self.whole, self.placed = knows_all(self.state, seat), knows_places(self.state, seat)
        self.team = {army.id for army in self.state.armies_of(seat.faction or "")}

    def knows(self, battle: PastBattle) -> bool:
        if self.whole or self._fought(battle):
            return True
        of_the_team = any(each.army in (*self.team, self.seat.faction) for each in battle.fighters)
        return of_the_team and hears_of_the_teams_battles(self.state, self.seat)

    def row(self, battle: PastBattle) -> BattleRow:
        details, names = battle.details, self.names
        retreats = [self._retreat(each) for each in battle.fighters if each.refuge]
        sees_cards = self.whole or self._fought(battle) or self.state.carries_cards(self.seat)
        return BattleRow(
            turn=battle.turn,
            province=self._place(battle),
            victor=self._side(battle, battle.victor) if battle.victor else None,
            beaten=[self._side(battle, each) for each in battle.beaten],
            drew=[self._side(battle, each) for each in battle.drew],
            garrison=any(each.army in self.state.garrisons for each in battle.fighters),
            storm=battle.storm,
            unplayed=battle.unplayed,
            forfeit=details.forfeit,
            crushing=details.crushing,
            cards=battle.cards if sees_cards else 0,
            scores=names.scores(details.scores),
            note=details.note or "",
            retreats=retreats,
            remarks=[
                *["No game was reported."] * battle.unplayed,
                *names.details(details),
                *(f"{retreat}." for retreat in retreats),
            ],
        )

    def _place(self, battle: PastBattle) -> str:
        if battle.province is None:
            return "an open game"
        return self.names.province(battle.province) if self.placed else ""

    def _fought(self, battle: PastBattle) -> bool:
        holders = (each.holder for each in battle.fighters)
        return any(each and each.person == self.seat.person for each in holders)

    def _side(self, battle: PastBattle, fighter: Fighter) -> SideRow:
        holder = fighter.holder
        player = self.state.people.get(holder.person, holder).name if holder else ""
        score = battle.details.scores.get(fighter.army)
        return SideRow(self.names.army(fighter.army), player, score)

    def _retreat(self, fighter: Fighter) -> str:
        """V3: a rival's refuge may lie in the fog."""
        seen = fighter.army in self.team or eyes_of(self.state, self.seat) is None
        where = f" to {self.names.province(fighter.refuge)}" if self.placed and seen else ""
        return f"{self.names.army(fighter.army)} retreats{where}"
