"""What every seat may know."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypedDict

from battles.games.catalogue import game_named
from campaigns.people import seating
from campaigns.rules import scoring
from campaigns.rules.options import Options
from campaigns.rules.war import Battle, BattleState
from campaigns.state import Phase, Role, Room, Seat, State
from refereedesk.briefings.awards import Prize, prizes
from refereedesk.briefings.games import TableGame, table_game
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class CampaignTag:
    id: str
    name: str


@dataclass(frozen=True)
class SeatTag:
    id: str
    title: str


@dataclass(frozen=True)
class Me:
    id: str
    title: str
    faction: str | None
    name: str
    calling: bool
    also: list[SeatTag]
    """The other seats that this person holds."""


@dataclass(frozen=True)
class ClockFace:
    paused: bool
    deadline: datetime | None
    paused_seconds: float | None


@dataclass(frozen=True)
class ArmyTag:
    faction: str
    number: int
    player: str


@dataclass(frozen=True)
class FactionTag:
    id: str
    name: str
    overlord: str
    messenger: str
    messengers: list[str]
    """The first, and any others."""
    armies: list[str]


@dataclass(frozen=True)
class Fallen:
    army: str
    returns_in: int
    """The first turn whose bell can bring it back."""


@dataclass(frozen=True)
class Notice:
    text: str
    at: datetime


@dataclass(frozen=True)
class Table:
    number: int
    state: BattleState
    armies: list[str]
    entrants: list[str]
    battle: int
    opened_at: datetime | None
    game: TableGame | None
    """Null at the card game."""


@dataclass(frozen=True)
class LobbySign:
    code: str
    open: bool
    teams_made: bool
    waiting: list[str]
    """The names of the guests who are present, in the order in which they came."""


@dataclass(frozen=True)
class FinalRow(scoring.Standing):
    provinces: int
    rival_capitols: int
    capitol_points: int
    """What each of those scored."""


@dataclass(frozen=True)
class Results:
    winners: list[str]
    rows: list[FinalRow]
    decided_by: Literal["score", "home", "capitol"]
    """Home provinces break a tie, and a faction with more points may have lost its Capitol."""
    awards: list[Prize]
    """Once the results are released."""


@dataclass(frozen=True, kw_only=True)
class Briefing:
    role: Role
    seat: Me
    campaign: CampaignTag
    timeline: int
    turn: int
    turns: int
    turn_seconds: int
    phase: Phase
    clock: ClockFace
    blanked: bool
    rules: Options
    fought_with: str | None
    """The title of the game that settles fights, if not the card game."""
    teams: list[FactionTag]
    armies: dict[str, ArmyTag]
    fallen: list[Fallen]
    coups: list[str]
    """The armies whose Warlords became Overlords as this turn opened."""
    announcements: list[Notice]
    corrected_at: datetime | None
    released: bool
    results: Results | None
    practice: bool
    """The war that is running is a practice, and counts for nothing."""
    lobby: LobbySign | None
    """For referees and the walls, as is the `slide`."""
    slide: int | None


class _ForAll(TypedDict):
    campaign: CampaignTag
    timeline: int
    turn: int
    turns: int
    turn_seconds: int
    phase: Phase
    clock: ClockFace
    blanked: bool
    rules: Options
    teams: list[FactionTag]
    armies: dict[str, ArmyTag]
    fallen: list[Fallen]
    coups: list[str]
    corrected_at: datetime | None
    released: bool
    practice: bool
    fought_with: str | None


class Common(_ForAll):
    """The fields of a `Briefing`."""

    role: Role
    seat: Me
    announcements: list[Notice]
    results: Results | None
    lobby: LobbySign | None
    slide: int | None


class Tables(TypedDict):
    tables: list[Table]


class _Ending(TypedDict):
    results: Results | None


ROOMS: dict[Role, tuple[Room, ...]] = {
    "referee": ("war", "battle"),
    "messenger": ("war", "battle"),
    "overlord": ("war",),
    "war_room": ("war",),
    "warlord": ("battle",),
    "battle_room": ("battle",),
    "guest": ("battle",),
}


def common(sources: Sources, seat: Seat, sees_map: bool = False) -> Common:
    """The results are for the Battle Room only once they are released."""
    state, names, person = sources.state, sources.names, sources.state.person(seat)
    others = (each for each in sources.seats_by_code[person.code] if each is not seat)
    staff = seat.role in ("referee", "war_room", "battle_room")
    return {
        **sources.shared(_for_all),
        "role": seat.role,
        "seat": Me(
            id=seat.id,
            title=seat.title(names),
            faction=seat.faction,
            name=person.name,
            calling=seat.id in state.calls,
            also=[SeatTag(each.id, each.title(names)) for each in others],
        ),
        "announcements": _notices(state, ROOMS[seat.role]),
        "results": sources.shared(_ending)["results"] if sees_map or state.released else None,
        "lobby": _lobby_sign(state) if staff else None,
        "slide": state.slide if staff else None,
    }


def _for_all(sources: Sources) -> _ForAll:
    state, options = sources.state, sources.state.settings.options
    return {
        "campaign": CampaignTag(state.id, state.name),
        "timeline": state.timeline,
        "turn": state.turn.number,
        "turns": state.settings.turns,
        "turn_seconds": state.settings.turn_seconds,
        "phase": state.phase,
        "clock": _clock(state),
        "blanked": state.blanked,
        "rules": options,
        "fought_with": state.settings.table_game and game_named(state.settings.table_game).title,
        "teams": [faction_tag(sources, faction) for faction in state.factions],
        "armies": army_tags(state),
        "fallen": [
            Fallen(army.id, options.return_turn(army.destroyed_turn))
            for army in sorted(state.war.armies.values(), key=lambda army: army.id)
            if army.destroyed_turn is not None
        ],
        "coups": state.turn.coups,
        "corrected_at": state.corrected_at,
        "released": state.released,
        "practice": state.practice is not None,
    }


def _lobby_sign(state: State) -> LobbySign | None:
    people = (state.person(seat) for seat in state.guests())
    waiting = [each.name for each in people if each.profile and each.profile.present]
    lobby = state.lobby
    return LobbySign(lobby.code, lobby.open, lobby.teams_made, waiting) if lobby else None


def army_tags(state: State) -> dict[str, ArmyTag]:
    return {
        army.id: ArmyTag(army.faction, army.number, state.player(army.id))
        for army in state.armies.values()
    }


def _clock(state: State) -> ClockFace:
    """After the bell the clock times Overlords' answers, which is no business of the others."""
    clock = state.clock
    if state.phase == "closed":
        return ClockFace(clock.paused, None, 0 if clock.paused else None)
    return ClockFace(clock.paused, clock.deadline, clock.paused_seconds)


def faction_tag(sources: Sources, faction: str) -> FactionTag:
    state = sources.state
    return FactionTag(
        id=faction,
        name=sources.names.faction(faction),
        overlord=state.person(state.seats[seating.overlord_id(faction)]).name,
        messenger=state.person(state.seats[seating.messenger_id(faction)]).name,
        messengers=[
            state.person(seat).name
            for seat in state.seats.values()
            if seat.faction == faction and seat.role == "messenger"
        ],
        armies=[army.id for army in state.armies_of(faction)],
    )


def _notices(state: State, rooms: tuple[Room, ...]) -> list[Notice]:
    posted = (state.announcements[room] for room in rooms if room in state.announcements)
    return list(dict.fromkeys(Notice(each.text, each.at) for each in posted))


def tables(sources: Sources) -> Tables:
    """Who sits at each table. Never for the War Room."""
    return {"tables": [_table(sources.state, battle) for battle in sources.state.war.battles]}


def _table(state: State, battle: Battle) -> Table:
    return Table(
        number=battle.table,
        state=battle.state,
        armies=list(battle.armies),
        entrants=list(battle.entrants),
        battle=battle.id,
        opened_at=battle.opened_at,
        game=table_game(state, battle),
    )


def _ending(sources: Sources) -> _Ending:
    return {"results": results(sources.state)}


def results(state: State) -> Results | None:
    if state.phase != "finished":
        return None
    winners = [score.faction for score in state.final_scores if score.winner]
    awards = prizes([*state.awards, *state.own_awards] if state.released else [])
    return Results(winners, [_final_row(s) for s in state.final_scores], _decided_by(state), awards)


def _decided_by(state: State) -> Literal["score", "home", "capitol"]:
    best = state.final_scores[0]
    rivals = [s for s in state.final_scores if best.winner and not s.winner]
    as_good = [score for score in rivals if score.points >= best.points]
    if not as_good:
        return "score"
    return "home" if any(score.holds_capitol for score in as_good) else "capitol"


def _final_row(score: scoring.Score) -> FinalRow:
    return FinalRow(
        faction=score.faction,
        rank=score.rank,
        score=score.points,
        home=score.home,
        holds_capitol=score.holds_capitol,
        provinces=score.by_reason["provinces"].count,
        rival_capitols=score.by_reason["rival_capitols"].count,
        capitol_points=score.by_reason["rival_capitols"].each,
    )
