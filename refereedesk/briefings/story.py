"""A turn as the War Room is told it: only what a watcher of the map could have seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

from campaigns.rules import fog, scoring
from campaigns.rules.events import BETRAYALS, Event, Kind
from campaigns.rules.pacts import Pact
from campaigns.rules.war import War, factions_among
from campaigns.rules.words import listed
from campaigns.state.turn import Published, TurnStart
from refereedesk.briefings.audience import is_known
from refereedesk.briefings.headlines import headline
from refereedesk.briefings.seen_events import last_events, retreats, seen_in_a_turn
from refereedesk.briefings.sources import Sources

MOST_HEADLINES = 5
COMINGS_AND_GOINGS = (
    Kind.RAISED,
    Kind.FORTIFIED,
    Kind.RETREATED,
    Kind.RETURNED,
    Kind.ARRIVED,
    Kind.MOVED,
)


@dataclass(frozen=True)
class March:
    faction: str
    start: str
    to: str
    """Either end is empty if it lay in the fog."""


@dataclass(frozen=True)
class News:
    faction: str
    """Empty for a garrison's."""
    text: str
    grave: bool = False
    """It is about a Capitol, or a betrayal."""


@dataclass(frozen=True)
class Story:
    turn: int
    marches: list[March]
    retreats: list[March]
    contested: list[str]
    threatened: list[str]
    """Capitols in which a rival stands, while their own faction still holds them."""
    gains: dict[str, int]
    """Each faction's points since the turn opened."""
    headlines: list[News]
    """The weightiest first."""


def latest(sources: Sources, eyes: str | None, pacts: bool) -> Story | None:
    """Of the last published turn, with the falls, retreats and corrections since."""
    state = sources.state
    if not state.last_events:
        return None
    opened = TurnStart.of(state.turn)
    before = state.last_start or opened
    on_the_map, granted = before.on_the_map + opened.on_the_map, before.granted | opened.granted
    before = before.model_copy(update={"on_the_map": on_the_map, "granted": granted})
    since = [] if state.phase == "finished" else retreats(sources, state.turn, state.war, eyes)
    events = [*last_events(sources, eyes), *since]
    return Teller(sources, before, events, state.war, eyes, pacts).story(state.last_published())


def of_the_last_bell(sources: Sources, eyes: str | None, pacts: bool) -> "Teller":
    """With nothing that has happened since."""
    state = sources.state
    after = state.war if state.phase == "finished" else state.turn.start
    before = state.last_start or TurnStart.of(state.turn)
    return Teller(sources, before, last_events(sources, eyes), after, eyes, pacts)


def of_turn(sources: Sources, published: Published, eyes: str | None, pacts: bool) -> "Teller":
    before, events = TurnStart.of(published.turn), seen_in_a_turn(sources, published, eyes)
    return Teller(sources, before, events, published.war, eyes, pacts)


def ways(sources: Sources, events: Sequence[Event], kind: Kind) -> list[March]:
    armies, moves = sources.state.armies, (event for event in events if event.kind is kind)
    found = (March(armies[e.army or ""].faction, e.province or "", e.to or "") for e in moves)
    return list(dict.fromkeys(found))


def _few(names: Sequence[str], kind: str) -> str:
    """A headline names two things at most, and counts any more."""
    return listed(names) if len(names) < 3 else f"{len(names)} {kind}"


class Teller:
    """One turn through some `eyes`. Only with `pacts` does it tell of the open ones."""

    def __init__(
        self,
        sources: Sources,
        before: TurnStart,
        events: Sequence[Event],
        war: War,
        eyes: str | None,
        pacts: bool,
    ) -> None:
        if eyes is not None:
            war = fog.as_seen(war, fog.watched(war, sources.map.board, eyes), eyes)
        self.board, self.names, self.armies = sources.map.board, sources.names, sources.state.armies
        self.sources, self.before, self.events, self.pacts = sources, before, events, pacts
        self.eyes = eyes
        self.held = {**before.control, **before.granted}
        """Who had each province before anyone could take it."""
        self.war = war = replace(war, pacts=self._known(war.pacts))
        self.say = sources.names.words.reword
        self.old, self.new = self._standings(before), self._standings(war)
        self.occupants = war.occupants()
        self.contested = sorted(
            province
            for province, there in self.occupants.items()
            if war.at_odds([army.id for army in there]) or war.garrison_in(province)
        )
        self.capitols = {self.board.capitols[faction]: faction for faction in sorted(war.factions)}
        self.threats = {
            capitol: rivals
            for capitol, own in self.capitols.items()
            if war.control.get(capitol) == own
            for there in [factions_among(self.occupants.get(capitol, []))]
            if (rivals := sorted(each for each in there if war.hostile(each, own)))
        }

    def story(self, turn: int) -> Story:
        return Story(
            turn=turn,
            marches=ways(self.sources, self.events, Kind.MOVED),
            retreats=ways(self.sources, self.events, Kind.RETREATED),
            contested=self.contested,
            threatened=list(self.threats),
            gains={f: row.score - self.old[f].score for f, row in self.new.items()},
            headlines=list(islice(self.headlines(), MOST_HEADLINES)),
        )

    def faction(self, event: Event) -> str:
        return event.faction or self.armies[event.army or ""].faction

    def headlines(self) -> Iterator[News]:
        grave = self._betrayals, self._capitols, self._lead, self._pacts
        others = self._falls, self._clashes, self._captures, self._comings_and_goings
        return chain(*(tell() for tell in (*grave, *others)))

    @cached_property
    def betrayals(self) -> list[tuple[str, str]]:
        """Who betrayed whom."""
        told = (event for event in self.events if event.kind in BETRAYALS and self.pacts)
        return sorted((event.faction or "", event.other_faction or "") for event in told)

    def pacts_made_and_ended(self) -> Iterator[tuple[Pact, str]]:
        old = {(each.factions, each.since): each for each in self._known(self.before.pacts)}
        new = {(each.factions, each.since): each for each in self.war.pacts}
        broken = [set(pair) for pair in self.betrayals]
        yield from ((pact, "make a pact") for key, pact in new.items() if key not in old)
        for pact in (each for key, each in old.items() if key not in new):
            if set(pact.factions) not in broken:
                yield pact, "end their pact"

    def capitols_taken(self) -> Iterator[tuple[str, str]]:
        """Who did what."""
        for capitol, own in self.capitols.items():
            holder = self.war.control.get(capitol)
            if holder and holder != self.held.get(capitol, own):
                deed = "win back their Capitol" if holder == own else "seize the Capitol"
                yield holder, f"{deed} {self.names.province(capitol)}"

    @cached_property
    def new_leader(self) -> str | None:
        if self.sources.state.keeps_the_ending:
            return None
        old, new = (
            [f for f, row in rows.items() if row.rank == 1] for rows in (self.old, self.new)
        )
        return new[0] if len(new) == 1 and new != old else None

    @cached_property
    def fallen(self) -> list[str]:
        stood, armies = set(self.before.on_the_map), self.war.armies.values()
        return sorted(a.id for a in armies if a.id in stood and not (a.province or a.arriving))

    def garrisons_beaten(self, but: Sequence[Sequence[Event]] = ()) -> Iterator[News]:
        """`but` are results that are told already."""
        told = {event.army for events in but for event in events}
        for garrison in (each for each in self.war.garrisons.values() if each.id not in told):
            if garrison.id in self.before.on_the_map and not garrison.province:
                yield News("", f"{garrison.name} is beaten")

    @cached_property
    def fresh_clashes(self) -> dict[str, str]:
        """Where a faction has just arrived. Whether they fight is for the Battle Room to know."""
        arrivals = {e.to: self.faction(e) for e in self.events if e.kind is Kind.MOVED}
        return {p: arrivals[p] for p in self.contested if p in arrivals}

    def _known(self, pacts: Sequence[Pact]) -> tuple[Pact, ...]:
        return tuple(p for p in pacts if self.pacts and is_known(self.sources.state, p))

    def _standings(self, at: TurnStart | War) -> dict[str, scoring.Standing]:
        options = self.sources.state.settings.options
        rows = scoring.standings(self.board, self.war.factions, at.control, options, at.earned)
        return {row.faction: row for row in rows}

    def _betrayals(self) -> Iterator[News]:
        for traitor, victim in self.betrayals:
            text = f"{self.names.faction(traitor)} betray {self.names.faction(victim)}"
            yield News(traitor, text, grave=True)

    def _capitols(self) -> Iterator[News]:
        for holder, deed in self.capitols_taken():
            yield News(holder, f"{self.names.faction(holder)} {deed}", grave=True)
        for capitol, rivals in self.threats.items():
            who = _few([self.names.faction(rival) for rival in rivals], "factions")
            text = f"{who} stand in the Capitol {self.names.province(capitol)}"
            yield News(rivals[0], text, grave=True)

    def _lead(self) -> Iterator[News]:
        if leader := self.new_leader:
            yield News(leader, f"{self.names.faction(leader)} take the lead")

    def _pacts(self) -> Iterator[News]:
        for pact, deed in self.pacts_made_and_ended():
            both = sorted(pact.factions)
            yield News(both[0], f"{listed([self.names.faction(each) for each in both])} {deed}")

    def _falls(self) -> Iterator[News]:
        if fallen := self.fallen:
            who = _few([self.names.army(army) for army in fallen], self.say("armies"))
            verb = "has" if len(fallen) == 1 else "have"
            yield News(self.armies[fallen[0]].faction, f"{who} {verb} fallen")
        yield from self.garrisons_beaten()

    def _clashes(self) -> Iterator[News]:
        arrivals = self.fresh_clashes
        fresh = (province for province in arrivals if province not in self.threats)
        if crowded := sorted(fresh, key=lambda province: -len(self.occupants[province])):
            places = _few([self.names.province(province) for province in crowded], "provinces")
            yield News(arrivals[crowded[0]], f"{self.say('Armies')} meet in {places}")

    def _captures(self) -> Iterator[News]:
        taken: dict[str, list[str]] = {}
        for province, holder in sorted(self.war.control.items()):
            if holder != self.held.get(province) and province not in self.capitols:
                taken.setdefault(holder, []).append(self.names.province(province))
        for faction, provinces in sorted(taken.items(), key=lambda each: -len(each[1])):
            yield News(
                faction, f"{self.names.faction(faction)} take {_few(provinces, 'provinces')}"
            )

    def _comings_and_goings(self) -> Iterator[News]:
        for kind in COMINGS_AND_GOINGS:
            events = (event for event in self.events if event.kind is kind)
            for event in sorted(events, key=lambda each: (each.army or "", each.province or "")):
                yield News(self.faction(event), headline(event, self.sources).text)
