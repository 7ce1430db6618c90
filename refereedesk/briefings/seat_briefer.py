"""All that the pages of one seat can ask. It is their only way to the campaign."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from campaigns import club_rules
from campaigns.maps.drawing.marks import Marks
from campaigns.maps.writing import map_json
from campaigns.people import seating, teams
from campaigns.people.enrolment import Signup
from campaigns.rules.errors import Forbidden
from campaigns.rules.narration import Names
from campaigns.state.people import Role
from campaigns.storage import store
from refereedesk.briefings import (
    bulletins,
    first_uses,
    journal,
    past_orders,
    replay,
    roster_preview,
    state_sheet,
)
from refereedesk.briefings.audience import (
    awaits_the_ceremony,
    eyes_of,
    hears_of_open_pacts,
    knows_all,
    on_a_page,
    sees_the_map,
)
from refereedesk.briefings.briefer import brief, code_for
from refereedesk.briefings.diary import Diary, OwnAffairs, diary, own_affairs
from refereedesk.briefings.doubles import PersonTag, everyone
from refereedesk.briefings.marks import marks
from refereedesk.briefings.past_turns import PastTurn, past_turn, require_published
from refereedesk.briefings.player_records import Records, player_records
from refereedesk.briefings.proposal import Proposal, Wishes, proposal
from refereedesk.briefings.public import Briefing
from refereedesk.briefings.referee import RefereeBriefing, referee
from refereedesk.briefings.sight import sight, without_scores
from refereedesk.briefings.sources import Sources
from refereedesk.briefings.write_up import write_up


class NeedsALook(Forbidden):
    def __init__(self) -> None:
        message = "That would show the players’ secrets. Choose “Look at everything” first."
        super().__init__("needs_a_look", message)


@dataclass(frozen=True)
class BadgeHolder:
    title: str
    name: str
    code: str


class SeatBriefer:
    """Each answer checks the seat's role itself, so that no view can forget to."""

    def __init__(
        self,
        campaign: str,
        codes: Collection[str],
        seat: str | None = None,
        opens: bool = True,
        page: bool = False,
    ) -> None:
        """For the seat that these codes open: the one named, or else the first.

        A `page` may be told less than a program.
        """
        loaded = store.load(campaign)
        if opens and first_uses.note_opening(loaded.state, codes, seat):
            loaded = store.load(campaign)
        self._seat, self._codes = loaded.state.seat_held(codes, seat), codes
        self._seat = on_a_page(loaded.state, self._seat) if page else self._seat
        self._sources = Sources(loaded.state, loaded.map)
        self.campaign, self.seat, self.role = campaign, self._seat.id, self._seat.role
        self.code = code_for(loaded.state, self._seat.id, codes) or ""
        """The reader's own, which is not the holder's if they are standing in."""
        self.map = loaded.map

    @property
    def names(self) -> Names:
        return self._sources.names

    @cached_property
    def briefing(self) -> Briefing:
        return brief(self._sources, self._seat)

    @cached_property
    def referee_briefing(self) -> RefereeBriefing:
        return referee(self._for("referee"), self._seat)

    @property
    def table_game(self) -> str | None:
        """What settles fights, if not the card game."""
        return self._sources.state.settings.table_game

    def require_role(self, *roles: Role) -> None:
        if self.role not in roles:
            raise Forbidden("wrong_role", "This page is not for your seat.")

    def map_seats_held_too(self) -> list[str]:
        """For a Warlord: the titles of any seats with a map that this browser also holds."""
        state = self._sources.state
        blind = self.role == "warlord" and state.settings.options.two_rooms
        if not blind or state.seats[seating.REFEREE].plays == "bot":
            return []
        held = state.seats_of(self._codes)
        return [s.title(self.names) for s in held if s.role in ("referee", "overlord", "war_room")]

    def past_orders(self, before: int | None = None) -> list[past_orders.PastOrder]:
        state = self._sources.state
        if not any(
            state.ordered_by(s) or state.commanded_by(s) for s in state.held_with(self._seat)
        ):
            self.require_role("warlord")
        return past_orders.past_orders(self._sources, self._seat, before)

    def diary(self) -> Diary:
        return diary(self._sources, self._seat)

    @property
    def readers_own_seat(self) -> str | None:
        """If they are only standing in at this one."""
        own = self._sources.state.seat_held([self.code])
        return None if own.person == self._seat.person else own.id

    def own_affairs(self) -> OwnAffairs:
        if self.readers_own_seat:
            raise Forbidden("not_your_seat", "Only the seat's own player can open this page.")
        return own_affairs(self._sources, self._seat)

    def last_bulletins(self, faction: str | None) -> list[bulletins.Bulletin]:
        """What that faction's channel, or a public one, is told of the last turn."""
        sources = self._secrets() if faction else self._for("referee")
        if faction:
            sources.state.require_faction(faction)
        return bulletins.about_the_last_turn(sources, faction)

    def replay(self, eyes: list[str] | None = None, last_only: bool = False) -> replay.Replay:
        if self.role != "referee" and not self.briefing.released:
            raise Forbidden("not_released", "The replay opens once the results have been revealed.")
        sources = self._secrets() if self.role == "referee" else self._sources
        return replay.replay(sources, eyes, last_only)

    def journal_page(self, search: journal.Search) -> list[journal.JournalRow]:
        return journal.page(self._secrets(), search)

    def undo_preview(self, entry: int) -> journal.UndoPreview:
        return journal.undo_preview(self._secrets(), entry)

    def rewind_preview(self, turn: int) -> list[journal.TakenBack]:
        return journal.rewind_preview(self._secrets(), turn)

    def faction_views(self) -> list[state_sheet.FactionView]:
        return state_sheet.faction_views(self._secrets())

    def state_sheet(self, now: datetime) -> state_sheet.StateSheet:
        return state_sheet.state_sheet(self._secrets(), now)

    def roster_preview(self, players: Sequence[Signup]) -> roster_preview.RosterPreview:
        return roster_preview.preview(self._for("referee").state, self.names, players)

    def proposal(self, wishes: Wishes) -> Proposal:
        return proposal(self._for("referee"), wishes)

    def holder_of(self, seat: str) -> BadgeHolder:
        state = self._for("referee").state
        held = state.seat(seat)
        if held.faction and not state.person(held).unopened:
            self._secrets()
        person = first_uses.shown(state, held)
        return BadgeHolder(held.title(self.names), person.name, person.code)

    def own_players_seat(self) -> tuple[str, str] | None:
        """A referee's, with its code: the one that they have named, or else their browser's."""
        state = self._for("referee").state
        held = [seat for seat in state.seats_of(self._codes) if seat.faction or seat.is_guest]
        alone = held[0] if len({seat.person for seat in held}) == 1 else None
        own = state.own_seat_of(self._seat) or alone
        return (own.id, state.person(own).code) if own else None

    @property
    def desk(self) -> str | None:
        """For a player who is a referee too: the referee's seat that this browser holds."""
        state = self._sources.state
        held = [] if state.settings.options.two_rooms else state.seats_of(self._codes)
        return next((seat.id for seat in held if seat.role == "referee"), None)

    @property
    def cards_issued(self) -> int:
        return self._for("referee").state.war.issued

    def everyone(self) -> list[PersonTag]:
        return everyone(self._for("referee"))

    def possible_factions(self) -> Mapping[str, str]:
        """Their names, with those that a change of map may bring in."""
        return teams.all_names(self._sources.state, self.map.file).factions

    def player_records(self) -> Records:
        sources = self._secrets() if self.role == "referee" else self._sources
        return player_records(sources, self._seat)

    def rules_file(self) -> str:
        file = club_rules.of_campaign(self._for("referee").state)
        return file.model_dump_json(indent=2) + "\n"

    def map_file(self) -> str:
        return map_json(self._for("referee").map.file)

    @property
    def last_published(self) -> int:
        return self._sources.state.last_published()

    def past_turn(self, turn: int) -> PastTurn | None:
        """None before the start, and for a seat that may not see the map now."""
        state = self._sources.state
        require_published(state, turn)
        if state.phase == "deploying" or not sees_the_map(state, self._seat):
            return None
        eyes, pacts = eyes_of(state, self._seat), hears_of_open_pacts(state, self._seat)
        seen = past_turn(self._sources, turn, eyes, pacts)
        kept = awaits_the_ceremony(self._seat) and turn == state.last_published()
        return without_scores(seen) if kept else seen

    def write_up(self, turn: int | None) -> str:
        if awaits_the_ceremony(self._seat) and turn in (None, self.last_published):
            turn = self.last_published - 1
        return write_up(self._sources, self._seat, turn)

    def map_marks(self, turn: int | None) -> Marks | None:
        """After that turn, or else now. A seat that may not see the map has it unmarked."""
        state = self._sources.state
        if turn is not None:
            then = self.past_turn(turn)
            return marks(state, then) if then else None
        if state.phase == "deploying" or not sees_the_map(state, self._seat):
            return None
        return marks(state, sight(self._sources, self._seat))

    def _for(self, role: Role) -> Sources:
        self.require_role(role)
        return self._sources

    def _secrets(self) -> Sources:
        if not knows_all(self._for("referee").state, self._seat):
            raise NeedsALook
        return self._sources
