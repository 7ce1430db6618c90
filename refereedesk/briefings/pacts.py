"""The pacts and the offers that one seat may know of (T6, T7)."""

from dataclasses import dataclass

from campaigns.rules import diplomacy
from campaigns.rules.events import BETRAYALS
from campaigns.rules.pacts import Pact, other_of
from campaigns.state.document import State
from campaigns.state.people import Seat
from refereedesk.briefings.audience import hears_of_open_pacts, is_known, knows_all
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class ShownPact:
    factions: list[str]
    open: bool
    since: int
    last_turn: int | None
    binds: bool
    terms: str | None
    """Null for anyone but its two factions and the referees, who alone are told the rest."""
    lapses: bool
    """At this turn's bell."""
    ending: list[str]
    """The factions that would end it in friendship."""
    breaking: list[str]
    """Those that have sealed its breaking. An Overlord is told only of their own."""

    def ally_of(self, faction: str) -> str:
        return other_of(self.factions, faction)


@dataclass(frozen=True)
class ShownOffer:
    by: str
    to: str
    open: bool
    last_turn: int | None
    terms: str
    declined: bool
    barred: bool
    """T1: a battle between the two has to end before it is accepted."""


def pacts(state: State, seat: Seat) -> list[ShownPact]:
    public = bool(state.war.pacts) and hears_of_open_pacts(state, seat)
    return [
        _shown(state, seat, pact)
        for pact in sorted(state.war.pacts, key=lambda each: sorted(each.factions))
        if _is_privy(state, seat, pact) or (public and is_known(state, pact))
    ]


def offers(state: State, seat: Seat) -> list[ShownOffer]:
    return [_offer(state, each) for each in state.war.offers if _is_privy(state, seat, each)]


def news(sources: Sources, faction: str) -> list[str]:
    """What the last bell did between a faction and another. In two rooms the story tells it."""
    events = [] if sources.state.settings.options.two_rooms else sources.state.last_events
    own = (e for e in events if e.other_faction and faction in (e.faction, e.other_faction))
    return [sources.names.tell(event).text for event in own]


def betrayers(state: State, faction: str) -> list[str]:
    events = [] if state.settings.options.two_rooms else state.last_events
    return [e.faction or "" for e in events if e.kind in BETRAYALS and e.other_faction == faction]


def _offer(state: State, offer: Pact) -> ShownOffer:
    barred = diplomacy.a_battle_bars(state.war, offer, state.settings.options)
    return ShownOffer(
        *offer.factions, offer.open, offer.last_turn, offer.terms, offer.declined, barred
    )


def _is_privy(state: State, seat: Seat, pact: Pact) -> bool:
    if seat.role == "referee":
        return knows_all(state, seat)
    told = seat.role == "overlord" or not state.settings.options.two_rooms
    return told and seat.faction in pact.factions


def _shown(state: State, seat: Seat, pact: Pact) -> ShownPact:
    privy = _is_privy(state, seat, pact)
    own = (seat.faction,) if seat.role == "overlord" else ()
    known = pact.factions if privy and seat.role == "referee" else own
    return ShownPact(
        factions=sorted(pact.factions),
        open=is_known(state, pact),
        since=pact.since,
        last_turn=pact.last_turn,
        binds=pact.binds,
        terms=pact.terms if privy else None,
        lapses=privy and pact.lapses(state.turn.number),
        ending=list(pact.enders) if privy else [],
        breaking=[faction for faction in pact.breakers if faction in known],
    )
