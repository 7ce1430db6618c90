"""The whole document, and the questions that span its parts."""

import hashlib
from collections.abc import Collection
from datetime import datetime
from typing import Literal

from campaigns.documents import Stored
from campaigns.maps.own_factions import FactionChange
from campaigns.rules.clock import Clock, turns_are_long
from campaigns.rules.errors import BadInput, Forbidden, Refusal, UnknownCode
from campaigns.rules.events import Event
from campaigns.rules.orders import Order
from campaigns.rules.scoring import Score
from campaigns.rules.vocabulary import Usage, Words
from campaigns.rules.war import ScoreDoubt, War
from campaigns.state.awards import Award, Ceremony, Holder
from campaigns.state.channels import Channel
from campaigns.state.dispatches import Relation
from campaigns.state.draft import Draft
from campaigns.state.duels import Duel, Queue
from campaigns.state.game_times import GameTime
from campaigns.state.lobby import Lobby, Plays
from campaigns.state.people import ROLE_NAMES, Person, Role, Seat
from campaigns.state.pieces import ArmyRecord, GarrisonRecord
from campaigns.state.refereeing import Refereeing
from campaigns.state.replaced import Replaced
from campaigns.state.settings import Settings
from campaigns.state.standby import Standby
from campaigns.state.turn import (
    CutShort,
    KeptTurn,
    Practice,
    Turn,
    TurnStart,
)

Phase = Literal["deploying", "open", "closed", "finished"]
Room = Literal["war", "battle"]
Stance = Literal["allow", "refuse"]


class Announcement(Stored):
    text: str
    at: datetime


class State(Stored):
    format: Literal[3] = 3
    id: str
    name: str
    seed: str
    settings: Settings
    factions: list[str]
    people: dict[int, Person] = {}
    seats: dict[str, Seat] = {}
    armies: dict[str, ArmyRecord] = {}
    garrisons: dict[str, GarrisonRecord] = {}
    fair_garrisons: bool = False
    """The desk has placed them, and does so again when the map or the factions change."""
    house_rules: str = ""
    """In Markdown."""
    last_person: int = 0
    """A person's number is never used again, since their deeds are put down to it."""
    merged: dict[int, int] = {}
    """By a number that is no longer in use, the number of the same person."""
    lobby: Lobby | None = None
    draft: Draft | None = None
    fit_map: bool = False
    """Making teams may replace the map with one that is fair to them."""
    heraldry: dict[str, FactionChange] = {}
    """The event's own, by faction. The map shows it, and so does any that replaces the map."""
    slide: int | None = None
    slides_shown: bool = False
    practice: Practice | None = None
    practised: bool = False
    finish_by: datetime | None = None

    phase: Phase = "deploying"
    placements: dict[str, str] = {}
    timeline: int = 1
    clock: Clock = Clock()
    clock_origin: tuple[str, float] | None = None
    """How the machine's clock was set when the times here were read. See `clock.steps`."""
    turn: Turn = Turn()
    war: War = War()
    last_events: list[Event] = []
    last_start: TurnStart | None = None
    cut_short: CutShort | None = None
    final_scores: list[Score] = []
    """As the last turn stored them, once the war is finished."""
    kept: dict[int, KeptTurn | Turn] = {}
    """Orders, dice and answers of turns that a rewind took back, for when they come again."""
    to_enter_again: list[int] = []
    """The entries of those turns' changes that are entered by themselves as their turn opens."""
    chosen_scores: dict[str, int] = {}
    """D9: which version of each doubted score is the right one."""
    queues: dict[int, Queue] = {}
    """By battle."""
    duels: list[Duel] = []
    duels_begun: int = 0

    stances: dict[str, dict[str, Stance]] = {}
    """Each Overlord's standing answer to each faction's Returns."""
    relations: dict[str, dict[str, Relation]] = {}
    """Each Overlord's note on each rival."""
    returning: list[str] = []
    """The fallen armies whose Return has been left in advance."""
    coup_votes: dict[str, str] = {}
    """By army, the army whose Warlord its own has named."""
    calls: dict[str, datetime] = {}
    call_messages: dict[str, str] = {}
    """By seat, as the calls for a judge are."""
    announcements: dict[Room, Announcement] = {}
    corrected_at: datetime | None = None
    blanked: bool = False
    outage: bool = False
    """The clock is paused because the server was away."""
    released: bool = False
    awards: list[Award] = []
    """As the deeds decided them when the results were released."""
    own_awards: list[Award] = []
    ceremony: Ceremony | None = None
    refereeing: Refereeing = Refereeing()
    replaced: Replaced = Replaced()
    bells_moved: int = 0
    """How often, so that a calendar knows which version of a bell is the newer."""
    game_times: dict[int, GameTime] = {}
    """By battle."""
    channels: dict[int, Channel] = {}
    last_channel: int = 0
    spectators_key: str | None = None
    standby: Standby | None = None
    entries: int = 0

    def seat(self, seat: str, role: Role | None = None) -> Seat:
        found = self.seats.get(seat)
        if found is None or role not in (None, found.role):
            whose = f"{ROLE_NAMES[role]}'s seat" if role else "seat"
            raise BadInput("unknown_seat", f"There is no {whose} '{seat}' in this campaign.")
        return found

    def players_seat(self, seat: str, role: Role | None = None) -> Seat:
        found = self.seat(seat, role)
        if found.faction is None:
            raise BadInput("not_a_player", "That is not a player's seat.")
        return found

    def person(self, seat: Seat) -> Person:
        return self.people[seat.person]

    def seats_of(self, codes: Collection[str]) -> list[Seat]:
        return [seat for seat in self.seats.values() if self.people[seat.person].code in codes]

    def seat_held(self, codes: Collection[str], seat: str | None = None) -> Seat:
        """The seat that these codes open: the one named, or else the first."""
        held = self.seats_of(codes)
        if not held:
            raise UnknownCode
        held += self.seats_left_to({each.person for each in held})
        if found := next((each for each in held if seat in (None, each.id)), None):
            return found
        raise Forbidden("not_your_seat", "That is not your seat.")

    def stand_in(self, seat: Seat) -> Seat | None:
        """The team-mate to whom its holder has left it, or to whom they have left theirs in turn.

        There is none once any of them may no longer have it.
        """
        mate, passed = seat, {seat.person}
        while (absence := self.person(mate).absence) and absence.stand_in is not None:
            own = (each for each in self.seats.values() if each.person == absence.stand_in)
            found = next((each for each in own if self.may_stand_in(each, seat)), None)
            if found is None or found.person in passed:
                return None
            mate = found
            passed.add(mate.person)
        return None if mate is seat else mate

    def acting_for(self, seat: Seat) -> Seat | None:
        """The seat of whoever is here to play this one: its holder, a stand-in or the Overlord."""
        overlord = self._overlord_in_place_of(seat)
        return self._own_player(overlord or seat)

    def _own_player(self, seat: Seat) -> Seat | None:
        """Its holder or their stand-in, if they are here. Two rooms take every badge as worn."""
        absence = self.person(seat).absence
        left = absence and absence.stand_in is not None and seat.plays != "bot"
        player = self.stand_in(seat) if left else seat
        if player and player.plays == "phone" and self.person(player).unopened:
            return player if self.settings.options.two_rooms else None
        return player

    def _overlord_in_place_of(self, seat: Seat) -> Seat | None:
        """F2: outside two rooms, a Warlord's seat with no player is the Overlord's to play."""
        if seat.role != "warlord" or self.settings.options.two_rooms or self._own_player(seat):
            return None
        overlord = self.overlord(seat.faction or "")
        return None if overlord.plays == "bot" else overlord

    def _with_those_in_its_care(self, seat: Seat) -> set[str]:
        """The ids of that seat, and of any that fall to it as an Overlord's."""
        team = self.warlords(seat.faction) if seat.role == "overlord" else []
        others = (each for each in team if each.person != seat.person)
        return {seat.id, *(each.id for each in others if self._overlord_in_place_of(each))}

    def may_stand_in(self, mate: Seat, seat: Seat) -> bool:
        """In two rooms, a seat of another kind would show what the team-mate may not know."""
        theirs = {(each.faction, each.role) for each in self.held_with(seat)}
        if self.settings.options.two_rooms:
            return theirs <= {(each.faction, each.role) for each in self.held_with(mate)}
        return {faction for faction, _ in theirs} == {mate.faction}

    def seats_left_to(self, people: Collection[int]) -> list[Seat]:
        if not any(person.absence for person in self.people.values()):
            return []
        stand_ins = ((seat, self.stand_in(seat)) for seat in self.seats.values())
        return [seat for seat, mate in stand_ins if mate and mate.person in people]

    def held_with(self, seat: Seat) -> list[Seat]:
        """That seat, and then any others of its holder's."""
        others = (s for s in self.seats.values() if s.person == seat.person and s.id != seat.id)
        return [seat, *others]

    def overlord(self, faction: str) -> Seat:
        return next(s for s in self.seats.values() if s.role == "overlord" and s.faction == faction)

    def warlords(self, faction: str | None = None) -> list[Seat]:
        return [
            seat
            for seat in self.seats.values()
            if seat.role == "warlord" and faction in (None, seat.faction)
        ]

    def guests(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.is_guest]

    def holders(self) -> dict[str, Holder]:
        """By player's seat. One that nobody has opened is its Overlord's, who plays it.

        A name on it still counts if the Overlord has opened nothing either: that team uses paper.
        """

        def holder(seat: Seat) -> Holder:
            person = self.person(seat)
            overlord = self._overlord_in_place_of(seat) if person.unopened else None
            if overlord and not (person.name and self.person(overlord).unopened):
                seat = overlord
            return Holder(person=seat.person, name=self.person(seat).name)

        return {seat.id: holder(seat) for seat in self.seats.values() if seat.faction}

    def army(self, army: str) -> ArmyRecord:
        if army not in self.armies:
            raise BadInput("unknown_army", f"There is no army '{army}' in this campaign.")
        return self.armies[army]

    def garrison(self, garrison: str) -> GarrisonRecord:
        if garrison not in self.garrisons:
            raise BadInput("unknown_garrison", f"There is no garrison '{garrison}' here.")
        return self.garrisons[garrison]

    def piece(self, piece: str) -> ArmyRecord | GarrisonRecord:
        return self.garrisons.get(piece) or self.army(piece)

    def armies_of(self, faction: str) -> list[ArmyRecord]:
        own = (army for army in self.armies.values() if army.faction == faction)
        return sorted(own, key=lambda army: army.number)

    def armies_at_the_start(self) -> dict[str, list[str]]:
        return {f: [a.id for a in self.armies_of(f) if not a.late] for f in self.factions}

    def plan_of(self, faction: str) -> dict[str, Order]:
        plans = self.turn.plans
        return {army.id: plans[army.id] for army in self.armies_of(faction) if army.id in plans}

    def commanded_by(self, seat: Seat) -> list[ArmyRecord]:
        return [army for army in self.armies.values() if army.commander == seat.id]

    def led_by(self, seat: Seat) -> list[str]:
        """The armies that it acts for now, which for an Overlord may be more than it commands."""
        return [piece for piece in self.played_by(seat) if piece in self.armies]

    def played_by(self, seat: Seat) -> list[str]:
        """The armies and the garrisons whose battles it fights now."""
        seats = self._with_those_in_its_care(seat)
        armies = [army.id for army in self.armies.values() if army.commander in seats]
        return armies + [
            each.id
            for each in self.garrisons.values()
            if each.commander == seat.id
            or (each.commander in seats and self.garrisons_player(each.id))
        ]

    def played_by_holder(self, seat: Seat) -> list[str]:
        """Those of all the seats that its holder has."""
        return [piece for each in self.held_with(seat) for piece in self.played_by(each)]

    def ordered_by(self, seat: Seat) -> list[str]:
        if self.settings.options.orders_from == "warlord":
            return self.led_by(seat)
        return [a.id for a in self.armies_of(seat.faction or "") if seat.role == "overlord"]

    def commander(self, piece: str) -> Seat | None:
        return self.seats.get(self.piece(piece).commander or "")

    def garrisons_player(self, garrison: str) -> Seat | None:
        """G1: who speaks for it now. Against that player's own team, the referees do."""
        seat, battle = self.commander(garrison), self.war.battle_of(garrison)
        rivals = self.war.sides(battle.armies) if battle else ()
        return None if seat is None or seat.faction in rivals else seat

    def orderer(self, army: str) -> Seat | None:
        """F1: the seat that gives its orders."""
        if self.settings.options.orders_from == "warlord":
            return self.commander(army)
        return self.overlord(self.armies[army].faction)

    def orders_by(self, army: str) -> Plays:
        """An army with no commander is ordered on paper, since a referee types its orders."""
        seat = self.orderer(army)
        return seat.plays if seat else "paper"

    def carries_cards(self, seat: Seat) -> bool:
        """F2: a Messenger does, or where there are none, the Overlord."""
        return seat.role == ("messenger" if self.settings.options.messengers else "overlord")

    def player(self, army: str) -> str:
        """The name of whoever commands it, if anyone does and has a name."""
        seat = self.commander(army)
        return self.person(seat).name if seat else ""

    def own_army(self, own: list[str], army: str | None = None) -> str:
        """Of those that a sender may act for: the one named, or else the only one."""
        if army in own or (army is None and len(own) == 1):
            return army or own[0]
        if army is not None:
            self.piece(army)
            raise Forbidden("not_your_army", "That seat does not command that army.")
        if own:
            raise BadInput("which_army", "That seat commands several armies. Name one of them.")
        raise Refusal("no_army", "That seat commands no army.")

    def words(self) -> Words:
        """F2: without Messengers, what our sentences say of one is true of the Overlord."""
        settings, options = self.settings, self.settings.options
        long_turns = turns_are_long(settings.turn_seconds, bool(settings.schedule))
        words = Usage(
            **vars(settings.words),
            one_role=settings.people == "one_a_faction",
            table_numbers=options.two_rooms or not long_turns,
            order_cards=options.resource_cards or not settings.words.game,
        ).spoken()
        return words if options.messengers else words.as_overlord("messenger")

    def require_faction(self, faction: str) -> None:
        if faction not in self.factions:
            raise BadInput("unknown_faction", f"There is no faction '{faction}' in this campaign.")

    def codes(self) -> set[str]:
        """Everyone's, and the lobby's."""
        lobby = {self.lobby.code} if self.lobby else set()
        return {person.code for person in self.people.values()} | lobby

    def seating(self) -> str:
        """A short digest of who holds which seat, by which code. It changes when they do."""
        held = [
            (seat.id, self.person(seat).code) for seat in self.seats.values() if not seat.is_guest
        ]
        return hashlib.sha256(repr(held).encode()).hexdigest()[:8]

    @property
    def may_have_moved(self) -> bool:
        """Then nothing happens here, so that no two servers play one war."""
        return self.standby is not None and self.standby.status != "following"

    @property
    def hides_from_referees(self) -> bool:
        """V4: their pages, until they look."""
        options = self.settings.options
        return not (options.two_rooms or options.neutral_referee or self.released)

    def own_seat_of(self, referee: Seat) -> Seat | None:
        """The first that they have said they play."""
        player = self.refereeing.plays_as.get(referee.person)
        return next((seat for seat in self.seats.values() if seat.person == player), None)

    @property
    def keeps_the_ending(self) -> bool:
        """From the players' pages and the walls, where all are there to watch it revealed."""
        if self.phase != "finished" or not self.settings.in_one_sitting:
            return False
        return not self.released or bool(self.ceremony and self.ceremony.first)

    def reminder_at(self) -> datetime | None:
        """When the channels are to be told who owes something, if that is still to come."""
        due = self.phase == "open" and not self.turn.reminded and not self.practice
        if due and self.clock.deadline and any(each.on for each in self.channels.values()):
            return self.clock.deadline - self.settings.fair_warning
        return None

    @property
    def is_last_turn(self) -> bool:
        return self.turn.number >= self.settings.turns and not self.practice

    @property
    def only_answers_count(self) -> bool:
        """D8: after the last bell, players can only confirm or dispute what has been reported."""
        timed = self.settings.options.reports_stand or bool(self.war.open_games)
        return self.phase == "closed" and self.is_last_turn and timed

    def open_score_doubts(self) -> list[ScoreDoubt]:
        return [each for each in self.war.score_doubts if each.id not in self.chosen_scores]

    def last_published(self) -> int:
        """The turn's number. It is 0 once the armies are revealed, and -1 before."""
        return self.turn.number - (self.phase != "finished")

    def scored_factions(self) -> list[str]:
        """Once the war has started, only those that are in it."""
        return sorted(self.war.factions) or self.factions

    def barred_from_ordering(self) -> frozenset[str]:
        """O5, F4."""
        may = self.settings.options.orders_while_engaged
        return frozenset() if may else self.engaged_for_orders()

    def engaged_for_orders(self) -> frozenset[str]:
        """O5: whose order does nothing in this turn. Leaving a table after the bell is too late."""
        freed_late = (change.freed for change in self.turn.changes if change.came_late)
        return self.war.engaged().union(*freed_late)
