"""A player's briefing, which has the parts that their seats give them.

A Warlord in two rooms is a player with one army and no map.
"""

from collections.abc import Collection
from dataclasses import dataclass

from campaigns.state.people import Seat
from refereedesk.briefings import lobby, open_games, own_tables, pacts
from refereedesk.briefings.command import Command, command
from refereedesk.briefings.dispatches import Post, post
from refereedesk.briefings.news import news
from refereedesk.briefings.orders import Status, has_retreated, status
from refereedesk.briefings.own_armies import Duties, OwnArmy, own_armies, own_army
from refereedesk.briefings.own_tables import Defeat
from refereedesk.briefings.public import Briefing, common
from refereedesk.briefings.returns import awaited_returns
from refereedesk.briefings.sight import sight
from refereedesk.briefings.sources import Part, Sources
from refereedesk.briefings.tables import tables_for


@dataclass(frozen=True)
class Affairs(Part):
    """For someone whose briefing covers all of their seats."""

    news: list[str]
    """What the last bell did to their armies, and their results since."""
    betrayed_by: list[str]
    """At the last bell."""
    retreated: list[str]
    """The team's armies that have retreated, and so stand at this turn's bell."""
    carrying: int | None
    """The resource cards that this person carries, if it is their job to."""


@dataclass(frozen=True)
class Outcomes(Part):
    """This turn's, of a Warlord's army or a Messenger's team."""

    defeats: list[Defeat]
    other_results: list[str]


@dataclass(frozen=True)
class Whereabouts:
    """Only with the beginners' option."""

    province: str
    neighbours: list[str]


@dataclass(frozen=True)
class Lesson:
    """In the practice turn alone, a Warlord is told where to go, and what came of it."""

    goal: str | None
    outcome: list[str]


@dataclass(frozen=True)
class Lead(Part):
    """A Warlord's own."""

    first: OwnArmy
    """The first army that the seat commands."""
    coup: dict[str, str]
    capitol: str
    """Where the army returns, which any unmarked map shows."""
    whereabouts: Whereabouts | None
    lesson: Lesson | None


@dataclass(frozen=True)
class Hand:
    army: str
    status: Status
    held: int
    played: int
    sealed: bool


@dataclass(frozen=True)
class Hands(Part):
    """A Messenger's own."""

    carried: int
    hands: list[Hand]


@dataclass(frozen=True, kw_only=True)
class PlayerBriefing(Briefing):
    own: list[OwnArmy]
    post: Post
    affairs: Affairs | None
    command: Command | None
    lead: Lead | None
    outcomes: Outcomes | None
    hands: Hands | None
    profile: lobby.GuestProfile | None
    questions: lobby.Questions | None
    """For a guest, who can correct their answers."""
    newly_seated: bool
    of_the_absent: list["PlayerBriefing"]
    """One for each seat that this player is `standing_in_for`, whose page they may open."""

    @property
    def lone(self) -> OwnArmy | None:
        """The one army of a Warlord who has no map."""
        return self.lead.first if self.lead and not self.affairs else None

    @property
    def fills_with_the_map(self) -> bool:
        """Then the page's other parts are behind tabs."""
        playing = self.time.running and self.seat.faction and not self.newly_seated
        return bool(playing and self.map and self.map.control)

    @property
    def open_game(self) -> open_games.ShownOpenGame | None:
        """That of this player's faction."""
        return next((each for each in self.open_games if self.seat.faction in each.factions), None)

    @property
    def with_cards(self) -> list[OwnArmy] | None:
        """None in an event without resource cards."""
        held = [own for own in self.own if own.cards is not None]
        return held if self.rules.resource_cards else None

    @property
    def deal(self) -> dict[str, int] | None:
        time = self.time
        dealing = time.turn == 1 and time.phase == "open" and not time.practice
        return self.command.deal if self.command and dealing and self.rules.resource_cards else None

    @property
    def plan(self) -> Command | None:
        """For an Overlord whose Warlords give the orders."""
        return self.command if self.rules.orders_from == "warlord" and not self.blanked else None

    @property
    def ready(self) -> bool | None:
        asked = self.rules.ring_when_ready and self.time.phase == "open"
        return self.command.ready if self.command and asked else None

    @property
    def open_post(self) -> Post | None:
        """While dispatches can be written and taken."""
        return self.post if self.rules.messengers and self.time.phase == "open" else None

    @property
    def coup(self) -> dict[str, str] | None:
        return self.lead.coup if self.lead and self.rules.coup else None


def player(sources: Sources, seat: Seat) -> PlayerBriefing:
    state, role, faction = sources.state, seat.role, seat.faction or ""
    person = state.person(seat)
    whole = _covers_all_seats(sources, seat)
    duties = Duties(sources, seat, whole)
    own = own_armies(sources, seat, duties)
    lead = _lead(sources, seat, own, duties) if role == "warlord" else None
    hands = _hands(sources, faction) if role == "messenger" else None
    told_of = [lead.first.army] if lead else [each.army for each in hands.hands] if hands else []
    sighted = role == "overlord" or (hands and state.settings.options.messengers_see_map)
    shared = common(sources, seat)
    return PlayerBriefing(
        **shared,
        map=sight(sources, seat) if whole or sighted else None,
        awaited=awaited_returns(state, seat) if role == "overlord" else None,
        tables=tables_for(sources, seat) if whole or lead or hands else [],
        own=own,
        post=post(sources, seat),
        affairs=_affairs(sources, faction, duties) if whole else None,
        command=command(sources, faction) if role == "overlord" else None,
        lead=lead,
        outcomes=_outcomes(sources, told_of) if lead or hands else None,
        hands=hands,
        profile=lobby.guest_profile(sources, seat) if role == "guest" else None,
        questions=sources.shared(lobby.questions) if role == "guest" else None,
        newly_seated=bool(faction) and person.newly_seated and not person.absence,
        of_the_absent=[player(sources, state.seats[s.id]) for s in shared["seat"].standing_in_for],
    )


def _covers_all_seats(sources: Sources, seat: Seat) -> bool:
    """F2. In two rooms, only for someone who leads several armies, or a garrison."""
    state = sources.state
    if not state.settings.options.two_rooms:
        return True
    held = sources.seats_by_code[state.person(seat).code]
    played = [piece for each in held for piece in sources.commands.get(each.id, ())]
    return played != sources.commands.get(seat.id, [])[: seat.role == "warlord"]


def _affairs(sources: Sources, faction: str, duties: Duties) -> Affairs:
    state = sources.state
    return Affairs(
        news=[
            *open_games.news(sources, faction),
            *pacts.news(sources, faction),
            *news(sources, duties.orders | duties.fights),
        ],
        betrayed_by=pacts.betrayers(state, faction),
        retreated=[army.id for army in state.armies_of(faction) if has_retreated(state, army.id)],
        carrying=state.war.carried.get(faction, 0) if duties.carries else None,
    )


def _outcomes(sources: Sources, armies: Collection[str]) -> Outcomes:
    defeats = own_tables.falls(sources.state, set(armies))
    return Outcomes(defeats, own_tables.other_results(sources, armies))


def _lead(sources: Sources, seat: Seat, own: list[OwnArmy], duties: Duties) -> Lead:
    state, options, board = sources.state, sources.state.settings.options, sources.map.board
    army = sources.commands.get(seat.id, [""])[0]
    found = next((each for each in own if each.army == army), None)
    first = found or own_army(sources, seat, army, duties)
    seen = first.province if options.warlords_see_position else None
    votes = state.coup_votes if options.coup else {}
    return Lead(
        first=first,
        coup={a: votes[a] for a in sorted(votes) if state.armies[a].faction == seat.faction},
        capitol=board.capitols[seat.faction or ""],
        whereabouts=Whereabouts(seen, sorted(board.neighbours[seen])) if seen else None,
        lesson=_lesson(sources, army),
    )


def _lesson(sources: Sources, army: str) -> Lesson | None:
    if (practice := sources.state.practice) is None:
        return None
    own = (event for event in sources.state.last_events if event.army == army)
    return Lesson(practice.goals.get(army), [sources.names.tell(event).text for event in own])


def _hands(sources: Sources, faction: str) -> Hands:
    state = sources.state
    team = (army.id for army in state.armies_of(faction) if army.id in state.war.armies)
    return Hands(state.war.carried.get(faction, 0), [_hand(sources, army) for army in team])


def _hand(sources: Sources, army: str) -> Hand:
    war, battle = sources.state.war, sources.battles.get(army)
    played = battle.played.get(army, 0) if battle else 0
    counted = sources.state.turn.counted(army)
    sealed = counted is not None and counted.spoiled != "late"
    return Hand(army, status(war, army, battle), war.armies[army].cards, played, sealed)
