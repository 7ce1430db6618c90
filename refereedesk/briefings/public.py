"""What every briefing has, and all that a wall's has."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypedDict

from battles.games.catalogue import game_named
from campaigns.rules.events import Kind
from campaigns.rules.options import Options
from campaigns.rules.vocabulary import Words
from campaigns.state.document import Room, State
from campaigns.state.people import Role, Seat
from campaigns.state.standby import Standby
from refereedesk.briefings.audience import awaits_the_ceremony, eyes_of
from refereedesk.briefings.cast import Cast, cast
from refereedesk.briefings.ceremony import CeremonyCard, ceremony_card
from refereedesk.briefings.clock import Time, time
from refereedesk.briefings.draft import DraftBoard, draft_board
from refereedesk.briefings.open_games import ShownOpenGame, open_games
from refereedesk.briefings.open_reports import DifferingScores, differing_scores
from refereedesk.briefings.orders import OrderCount, order_count
from refereedesk.briefings.pacts import ShownOffer, ShownPact, offers, pacts
from refereedesk.briefings.returns import AwaitedReturns, awaited_returns
from refereedesk.briefings.scores import Results, results
from refereedesk.briefings.sight import MapSight, sight
from refereedesk.briefings.sources import Part, Sources
from refereedesk.briefings.tables import AnyTable, tables_for

ROOMS: dict[Role, tuple[Room, ...]] = {
    "referee": ("war", "battle"),
    "messenger": ("war", "battle"),
    "overlord": ("war",),
    "war_room": ("war",),
    "warlord": ("battle",),
    "battle_room": ("battle",),
    "guest": ("battle",),
}


@dataclass(frozen=True)
class CampaignTag:
    id: str
    name: str


@dataclass(frozen=True)
class SeatTag:
    id: str
    title: str
    role: Role


@dataclass(frozen=True)
class Me:
    id: str
    title: str
    faction: str | None
    name: str
    calling: bool
    also: list[SeatTag]
    """The other seats that this person holds."""
    standing_in_for: list[SeatTag]
    """Those that absent team-mates have left to this person, each titled with its holder's name."""


@dataclass(frozen=True)
class Notice:
    text: str
    at: datetime


@dataclass(frozen=True)
class Notices(Part):
    announcements: list[Notice]
    coups: list[str]
    """The armies whose Warlords became Overlords as this turn opened."""
    corrected_at: datetime | None
    moved: Standby | None
    """The standby, if it has taken the war over or may have."""
    looked_in: list[int]
    """V4: of this turn and the one before, those in which a referee has looked at everything."""
    referees_play: list[str]
    """The factions that referees have said they play."""
    score_reached: list[str]
    """L7: the factions whose score has made this turn the last."""


@dataclass(frozen=True)
class LobbySign:
    code: str
    open: bool
    teams_made: bool
    waiting: list[str]
    """The names of the guests who are present, in the order in which they came."""


@dataclass(frozen=True, kw_only=True)
class Briefing:
    """A part that the seat may not know is None, or empty."""

    role: Role
    seat: Me
    campaign: CampaignTag
    rules: Options
    """For programs and bots. A page asks for a part, which the event has or lacks."""
    words: Words
    fought_with: str | None
    """The title of the game that settles fights, if not the card game."""
    blanked: bool
    released: bool
    time: Time
    cast: Cast
    notices: Notices
    differing_scores: list[DifferingScores]
    """Those of this person's games, or for a referee, of all."""
    pacts: list[ShownPact]
    pact_offers: list[ShownOffer]
    """This turn's."""
    open_games: list[ShownOpenGame]
    house_rules: str
    """In Markdown."""
    results: Results | None
    ceremony: CeremonyCard | None
    draft: DraftBoard | None
    lobby: LobbySign | None
    """For referees and the walls, as is the `slide`."""
    slide: int | None
    map: MapSight | None = None
    awaited: AwaitedReturns | None = None
    tables: list[AnyTable] = field(default_factory=list)
    count: OrderCount | None = None

    @property
    def rooms(self) -> tuple[Room, ...]:
        """Those that keep secrets from each other."""
        return ("war", "battle") if self.rules.two_rooms else ()

    @property
    def roles(self) -> tuple[Role, ...]:
        """Those of a team."""
        if self.words.one_role:
            return ("overlord",)
        return (
            ("overlord", "warlord", "messenger")
            if self.rules.messengers
            else ("overlord", "warlord")
        )

    @property
    def talks_are_open(self) -> bool:
        """Whether Overlords can deal with pacts now."""
        return self.time.phase == "open" and bool(self.rules.pacts or self.pacts)

    @property
    def has_forts(self) -> bool:
        return bool(self.rules.size_fortified)

    @property
    def endings(self) -> set[str]:
        """How a game can be said to have ended, besides in a plain defeat."""
        endings = {"draw", "forfeit"} if self.rules.full_results else set()
        return endings | {"crushing"} if self.rules.defeat == "retreat" else endings


class Common(TypedDict):
    """The fields that every `Briefing` needs."""

    role: Role
    seat: Me
    campaign: CampaignTag
    rules: Options
    words: Words
    fought_with: str | None
    blanked: bool
    released: bool
    time: Time
    cast: Cast
    notices: Notices
    differing_scores: list[DifferingScores]
    pacts: list[ShownPact]
    pact_offers: list[ShownOffer]
    open_games: list[ShownOpenGame]
    house_rules: str
    results: Results | None
    ceremony: CeremonyCard | None
    draft: DraftBoard | None
    lobby: LobbySign | None
    slide: int | None


def common(sources: Sources, seat: Seat) -> Common:
    """The results are for the Battle Room only once they are released."""
    state, names, person = sources.state, sources.names, sources.state.person(seat)
    settings, staff = state.settings, seat.role in ("referee", "war_room", "battle_room")
    others = (each for each in sources.seats_by_code[person.code] if each.id != seat.id)
    told = seat.role in ("referee", "overlord", "war_room") or not settings.options.two_rooms
    told = (told or state.released) and not awaits_the_ceremony(seat)
    return {
        "role": seat.role,
        "seat": Me(
            id=seat.id,
            title=seat.title(names),
            faction=seat.faction,
            name=person.name,
            calling=seat.id in state.calls,
            also=[SeatTag(each.id, each.title(names), each.role) for each in others],
            standing_in_for=_left_to(sources, seat),
        ),
        "campaign": CampaignTag(state.id, state.name),
        "rules": settings.options,
        "words": sources.shared(_words),
        "fought_with": settings.table_game and game_named(settings.table_game).title,
        "blanked": state.blanked,
        "released": state.released and not awaits_the_ceremony(seat),
        "time": sources.shared(time),
        "cast": sources.shared(cast),
        "notices": sources.shared(_notices, *ROOMS[seat.role]),
        "differing_scores": _differing_scores(state, seat),
        "pacts": pacts(state, seat),
        "pact_offers": offers(state, seat),
        "open_games": open_games(sources, seat),
        "house_rules": state.house_rules,
        "results": sources.shared(_results, eyes_of(state, seat)) if told else None,
        "ceremony": sources.shared(ceremony_card) if state.ceremony else None,
        "draft": sources.shared(draft_board) if state.draft else None,
        "lobby": _lobby_sign(state) if staff else None,
        "slide": state.slide if staff else None,
    }


def wall(sources: Sources, seat: Seat) -> Briefing:
    """Where there are no two rooms, either wall shows what both would."""
    state = sources.state
    rooms = ROOMS[seat.role] if state.settings.options.two_rooms else ("war", "battle")
    fogged = eyes_of(state, seat) is not None
    return Briefing(
        **common(sources, seat),
        map=sight(sources, seat) if "war" in rooms else None,
        awaited=awaited_returns(state, seat) if "war" in rooms else None,
        tables=tables_for(sources, seat) if "battle" in rooms else [],
        count=order_count(sources, fogged) if "battle" in rooms else None,
    )


def _words(sources: Sources) -> Words:
    """Each role's as it was typed, for the forms and the rosters that tell the roles apart."""
    return replace(sources.names.words, **vars(sources.state.settings.words))


def _notices(sources: Sources, *rooms: Room) -> Notices:
    state = sources.state
    posted = (state.announcements[room] for room in rooms if room in state.announcements)
    reached = state.last_events if state.cut_short else []
    own = (state.own_seat_of(seat) for seat in state.seats.values() if seat.role == "referee")
    return Notices(
        announcements=list(dict.fromkeys(Notice(each.text, each.at) for each in posted)),
        coups=state.turn.coups,
        corrected_at=state.corrected_at,
        moved=state.standby if state.may_have_moved else None,
        looked_in=[turn for turn in state.refereeing.looked_in if turn >= state.turn.number - 1],
        score_reached=[e.faction or "" for e in reached if e.kind is Kind.SCORE_REACHED],
        referees_play=sorted({seat.faction for seat in own if seat and seat.faction}),
    )


def _results(sources: Sources, eyes: str | None) -> Results | None:
    return results(sources.state, sources.names, eyes)


def _differing_scores(state: State, seat: Seat) -> list[DifferingScores]:
    if seat.role == "referee" or not state.war.score_doubts:
        return differing_scores(state)
    return differing_scores(state, state.played_by_holder(seat))


def _left_to(sources: Sources, seat: Seat) -> list[SeatTag]:
    """One seat for each absent person, whose page has the rest."""
    left = sources.seats_left.get(seat.person, [])
    first = {each.person: each for each in reversed(left)}
    return [SeatTag(each.id, sources.name_of(each), each.role) for each in first.values()]


def _lobby_sign(state: State) -> LobbySign | None:
    people = (state.person(seat) for seat in state.guests())
    waiting = [each.name for each in people if each.profile and each.profile.present]
    lobby = state.lobby
    return LobbySign(lobby.code, lobby.open, lobby.teams_made, waiting) if lobby else None
