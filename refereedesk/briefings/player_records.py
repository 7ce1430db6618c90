"""Each player's record. Before the release a player has their own, and no word of any place."""

from dataclasses import dataclass

from campaigns.honours import Holder
from campaigns.people import deeds
from campaigns.rules.events import Kind
from campaigns.state import Seat
from campaigns.storage import records
from refereedesk.briefings.awards import Prize, prizes
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class Record:
    name: str
    faction: str
    seats: list[str]
    """The titles of those that they have held."""
    roles: set[str]
    own: bool
    battles: int
    wins: int
    cards_won: int
    dispatches: int
    provinces: int | None
    provinces_led: int | None
    """Taken by the team while they were its Overlord."""


@dataclass(frozen=True)
class BattleRow:
    turn: int
    province: str
    loser: str
    loser_player: str
    victor: str
    victor_player: str
    storm: bool
    cards: int


@dataclass(frozen=True)
class Records:
    whole: bool
    players: list[Record]
    battles: list[BattleRow]
    awards: list[Prize]

    @property
    def own(self) -> Record | None:
        return next((record for record in self.players if record.own), None)


def player_records(sources: Sources, seat: Seat) -> Records:
    state, names = sources.state, sources.names
    whole = seat.role == "referee" or state.released
    history = records.history(state, sources.map.board)

    def record(person: int, done: deeds.Deeds) -> Record:
        seats = [state.seats[each] for each in done.seats]
        return Record(
            name=done.name or seats[-1].title(names),
            faction=seats[-1].faction or "",
            seats=[each.title(names) for each in seats],
            roles={each.role for each in seats},
            own=person == seat.person,
            battles=done.counts["battles"],
            wins=done.counts["wins"],
            cards_won=done.counts["cards_won"],
            dispatches=done.counts["dispatches"],
            provinces=done.counts["provinces"] if whole else None,
            provinces_led=done.counts["provinces_led"] if whole else None,
        )

    def is_known(fall: deeds.Fall) -> bool:
        """A Messenger hears of the team's results, and anyone else of their own."""
        if seat.role == "messenger":
            sides = (state.armies.get(army or "") for army in (fall.event.army, fall.event.other))
            return any(army and army.faction == seat.faction for army in sides)
        return any(each and each.person == seat.person for each in (fall.loser, fall.victor))

    def player(holder: Holder | None) -> str:
        return state.people.get(holder.person, holder).name if holder else ""

    everyone = deeds.deeds(state, history).items()
    players = [record(person, done) for person, done in everyone if whole or person == seat.person]
    decided = state.awards if state.released else deeds.awards(state, history, names)
    return Records(
        whole=whole,
        players=sorted(players, key=lambda each: each.faction),
        battles=[
            BattleRow(
                turn=fall.turn,
                province=names.province(fall.event.province) if whole else "",
                loser=names.army(fall.event.army),
                loser_player=player(fall.loser),
                victor=names.army(fall.event.other) if fall.event.other else "",
                victor_player=player(fall.victor),
                storm=fall.event.kind is Kind.STORMED,
                cards=fall.cards,
            )
            for fall in deeds.falls(state, history)
            if whole or is_known(fall)
        ],
        awards=prizes([*decided, *state.own_awards]) if whole else [],
    )
