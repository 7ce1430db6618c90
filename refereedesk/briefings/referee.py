"""A referee may know everything but the seed of the dice. Their pages may hide some of it (V4)."""

from dataclasses import dataclass

from campaigns.formats import People
from campaigns.people.seating import messenger_id, overlord_id
from campaigns.state.channels import Channel
from campaigns.state.document import Stance
from campaigns.state.people import Seat
from campaigns.state.refereeing import Press
from refereedesk.briefings import veiled_desk
from refereedesk.briefings.audience import eyes_of, knows_all
from refereedesk.briefings.awards import Prize, prizes
from refereedesk.briefings.desk_people import Roster, SeatRow, roster
from refereedesk.briefings.desk_tables import TableDetail, Unsettled, details, unsettled
from refereedesk.briefings.desk_turn import Bell, bell
from refereedesk.briefings.draft import DraftChoices, draft_choices
from refereedesk.briefings.games import DuelBriefing, running_duels
from refereedesk.briefings.lobby import Questions, questions
from refereedesk.briefings.orders import OrderCount, order_count
from refereedesk.briefings.public import Briefing, common
from refereedesk.briefings.replaced import Earlier, earlier
from refereedesk.briefings.returns import AwaitedReturns, awaited_returns
from refereedesk.briefings.sight import MapSight, sight
from refereedesk.briefings.sources import Sources
from refereedesk.briefings.tables import every_table


@dataclass(frozen=True)
class Carrier:
    """Who carries a faction's resource cards."""

    seat: str
    cards: int


@dataclass(frozen=True, kw_only=True)
class RefereeBriefing(Briefing):
    map: MapSight
    awaited: AwaitedReturns
    count: OrderCount
    bell: Bell
    roster: Roster
    details: list[TableDetail]
    duels: dict[int, DuelBriefing]
    """Those being played, by battle."""
    left_open: list[Unsettled]
    """From the last bell until the results are released."""
    unsettled: list[str]
    """Their provinces."""
    review: bool
    real_dice: bool
    people: People
    table_game: str | None
    stake_bonus: bool
    outage: bool
    carried: dict[str, int]
    deals: dict[str, int]
    stances: dict[str, dict[str, Stance]]
    coup_votes: dict[str, str]
    demo: bool
    slides_shown: bool
    practised: bool
    own_awards: list[Prize]
    fair_garrisons: bool
    channels: list[Channel]
    spectators_key: str | None
    has_standby: bool
    veiled: bool
    """The players' secrets are left out. That is never so in the API."""
    looking: bool
    entries_on_offer: bool
    placed: int
    """How many armies are, before the start."""
    presses: list[Press]
    questions: Questions | None
    """What the lobby asks."""
    draft_choices: DraftChoices | None
    earlier: Earlier

    @property
    def carriers(self) -> dict[str, Carrier]:
        """By faction. There are none in an event without resource cards."""
        seat = messenger_id if self.rules.messengers else overlord_id
        carried = self.carried if self.rules.resource_cards else {}
        return {faction: Carrier(seat(faction), cards) for faction, cards in carried.items()}

    @property
    def coups(self) -> dict[str, str] | None:
        return self.coup_votes if self.rules.coup and not self.veiled else None

    @property
    def ready(self) -> list[str] | None:
        """While factions may say that they are."""
        asked = self.rules.ring_when_ready and self.time.phase == "open"
        return self.bell.ready if asked else None

    @property
    def may_play(self) -> bool:
        return not (self.rules.two_rooms or self.rules.neutral_referee)

    @property
    def walls(self) -> list[SeatRow]:
        roles = ("war_room", "battle_room") if self.rooms else ("war_room",)
        return [seat for seat in self.roster.seats if seat.role in roles]


def referee(sources: Sources, seat: Seat) -> RefereeBriefing:
    state, settings, left = sources.state, sources.state.settings, unsettled(sources)
    veiled = not knows_all(state, seat)
    tables: list[TableDetail] = sources.shared(veiled_desk.details if veiled else details)
    shown = {each.battle.id: each.game for each in tables}
    return RefereeBriefing(
        **common(sources, seat),
        map=sight(sources, seat),
        awaited=awaited_returns(state, seat),
        tables=[t for t in sources.shared(every_table, eyes_of(state, seat)) if t.battle in shown],
        count=order_count(sources, fogged=eyes_of(state, seat) is not None),
        bell=sources.shared(veiled_desk.bell if veiled else bell),
        roster=sources.shared(veiled_desk.roster if veiled else roster),
        details=tables,
        duels={n: duel for n, duel in running_duels(state, seat).items() if shown.get(n)},
        left_open=left,
        unsettled=[each.province for each in left],
        review=settings.review,
        real_dice=settings.real_dice,
        people=settings.people,
        table_game=settings.table_game,
        stake_bonus=settings.stake_bonus,
        outage=state.outage,
        carried={f: 0 if veiled else state.war.carried.get(f, 0) for f in state.factions},
        deals={} if veiled else dict(state.war.deals),
        stances={} if veiled else state.stances,
        coup_votes={} if veiled else state.coup_votes,
        demo=any(s.role == "referee" and s.plays == "bot" for s in state.seats.values()),
        slides_shown=state.slides_shown,
        practised=state.practised,
        own_awards=prizes(state.own_awards),
        fair_garrisons=state.fair_garrisons,
        channels=veiled_desk.channels(state) if veiled else list(state.channels.values()),
        spectators_key=state.spectators_key,
        has_standby=state.standby is not None,
        veiled=veiled,
        looking=state.hides_from_referees and not veiled,
        entries_on_offer=bool(state.turn.offered),
        placed=len(state.placements),
        questions=sources.shared(questions) if state.lobby else None,
        draft_choices=sources.shared(draft_choices),
        earlier=sources.shared(earlier),
        presses=state.refereeing.presses,
    )
