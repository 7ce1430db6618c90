"""What the replay says of a published turn: all of it, or what one faction knew under fog."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from campaigns.people.past_battles import results_at_a_bell
from campaigns.rules.events import BETRAYALS, DEFEATS, FALLS, WINS, Event, Kind
from campaigns.state.turn import Change, Published, TurnStart
from refereedesk.briefings import seen_events, story
from refereedesk.briefings.headlines import headlines
from refereedesk.briefings.sources import Sources

# Unless one of these ends a battle, it is too small for the story.
MINOR_ACTIONS = {
    "deal",
    "play_cards",
    "pass_cards",
    "declare",
    "declare_table",
    "report",
    "draw",
    "withdraw_report",
    "dispute_report",
    "overrule_report",
    "report_open_game",
    "dispute_open_game",
    "withdraw_open_report",
    "overrule_open_report",
}
FORMALITIES = {
    Kind.REPORTED,
    Kind.REPORTED_LOSS,
    Kind.REPORTED_DRAW,
    Kind.REPORT_OVERRULED,
    Kind.VOTED_TRUCE,
    Kind.BATTLE_OVER,
}
MEETINGS = {
    Kind.FACE_OFF: "Battle in {}: {}.",
    Kind.MET_IN_FIGHT: "Battle in {}: {}.",
    Kind.MET_GARRISON: "Battle in {}: {}.",
    Kind.ENTERED: "Joining the battle in {}: {}.",
}
OF_A_TABLE = {*DEFEATS, Kind.DRAWN, Kind.UNPLAYED, Kind.REPORT_STANDS}
"""Everyone at the table knows these."""
GARRISON_FALLS = (Kind.GARRISON_BEATEN, Kind.GARRISON_FELL)


@dataclass(frozen=True)
class Happening:
    text: str
    faction: str = ""


class Chronicle:
    """The whole of it."""

    def __init__(self, sources: Sources, published: Published, eyes: str | None = None) -> None:
        self.sources, self.names, self.published = sources, sources.names, published
        self.results, self.events = results_at_a_bell(published.events)
        self.eyes, self.known = eyes or "", self.events
        before = TurnStart.of(published.turn)
        self.seen = seen_events.seen_at_a_bell(sources, self.events, before, published.war, eyes)
        self.marches = story.ways(sources, self.seen, Kind.MOVED)
        retreats = [event for event in published.events if event.kind is Kind.RETREATED]
        seen = seen_events.seen_in_a_turn(
            sources, published.model_copy(update={"events": retreats}), eyes
        )
        self.retreats = story.ways(sources, seen, Kind.RETREATED)

    def happenings(self) -> list[Happening]:
        """Betrayals first, and then the tables, which came before the bell's other events."""
        news = headlines(self.seen, self.sources)
        marches = [Happening(f"{n.text}.", n.faction) for n in news if n.kind is Kind.MOVED]
        deeds = [Happening(f"{n.text}.", n.faction) for n in news if n.kind is not Kind.MOVED]
        refusals = [
            Happening(self.names.tell(event).text, event.faction or "")
            for event in self.known
            if event.kind is Kind.REFUSED
        ]
        partings = [
            Happening(self.names.tell(event).text, event.faction or "")
            for event in self.events
            if event.kind in BETRAYALS or (event.kind is Kind.PACT_LAPSED and event in self.known)
        ]
        return [*partings, *self.tables(), *deeds, *refusals, *self.meetings(), *marches]

    def orders(self) -> list[str]:
        def army_order(event: Event) -> tuple[str, int]:
            army = self.sources.state.armies.get(event.army or "")
            return (army.faction, army.number) if army else (event.faction or "", 1000)

        told = (event for event in self.known if event.kind is not Kind.OFFER_LAPSED)
        lines = map(self.names.tell, sorted(told, key=army_order))
        return [f"{line.text} ({line.ruling})" for line in lines]

    def tables(self) -> Iterator[Happening]:
        for change in filter(_notable, self.published.turn.changes):
            told = self.told(change.events) or change.summary(self.names)
            # A change of format 1 has no events.
            yield Happening(
                told, self.victors(change.events) or self.faction(change.body.get("by"))
            )
        for events in self.results:
            yield Happening(self.told(events), self.victors(events))

    def meetings(self) -> Iterator[Happening]:
        met: dict[tuple[Kind, str | None], list[str]] = {}
        for event in (each for each in self.events if each.kind in MEETINGS):
            met.setdefault((event.kind, event.province), []).append(event.army or "")
        for (kind, province), armies in met.items():
            if self.is_at(province):
                if kind is Kind.MET_GARRISON:
                    armies += [
                        g for g, at in self.published.war.guarded().items() if at == province
                    ]
                who = ", ".join(map(self.names.army, armies))
                yield Happening(MEETINGS[kind].format(self.names.province(province), who))

    def is_at(self, province: str | None) -> bool:
        return True

    def told(self, events: Iterable[Event]) -> str:
        turn = self.published.turn.number
        return " ".join(self.names.story(e, turn) for e in events if e.kind not in FORMALITIES)

    def victors(self, events: Sequence[Event]) -> str:
        """The faction that won, was given points, or had its pact accepted."""
        wins = (self.faction(e.other) for e in events if e.kind in WINS)
        return next(wins, "") or next(
            (
                e.faction or ""
                for e in events
                if e.kind in (Kind.AWARDED, Kind.PACT_MADE, Kind.OPEN_GAME_WON)
            ),
            "",
        )

    def faction(self, army: str | None) -> str:
        """Empty for a garrison."""
        record = self.sources.state.armies.get(army or "")
        return record.faction if record else ""


class FoggedChronicle(Chronicle):
    """V3: its own armies' orders and tables, what it saw on the map, and what is public."""

    def __init__(self, sources: Sources, published: Published, eyes: str) -> None:
        super().__init__(sources, published, eyes)
        self.known = [event for event in self.events if self.is_own(event)]
        self.places = {a.province for a in published.war.armies.values() if a.faction == eyes}

    def tables(self) -> Iterator[Happening]:
        changes = (change.events for change in self.published.turn.changes if _notable(change))
        for events in *changes, *self.results:
            there = any(self.eyes in map(self.faction, event.armies) for event in events)
            sentences = (self.sentence(event, there) for event in events)
            if told := " ".join(filter(None, sentences)):
                yield Happening(told, self.victors(events) if there else "")
        yield from self.rivals_retreats()

    def sentence(self, event: Event, there: bool) -> str:
        public = event.kind is Kind.FACTION_RETIRED or (event.pact and event.pact.open)
        if public or self.is_own(event) or (there and event.kind in OF_A_TABLE):
            return self.told([event])
        if event.kind in (*FALLS, *GARRISON_FALLS):
            return f"{self.names.army(event.army)} has fallen."
        if event.kind is Kind.TAKEN:
            return (
                f"{self.names.faction(event.faction)} take {self.names.province(event.province)}."
            )
        return ""

    def rivals_retreats(self) -> Iterator[Happening]:
        for way in self.retreats:
            if way.faction != self.eyes:
                ends = {"from": way.start, "to": way.to}
                seen = (f"{end} {self.names.province(at)}" for end, at in ends.items() if at)
                text = f"{self.names.faction(way.faction)} retreat {' '.join(seen)}."
                yield Happening(text, way.faction)

    def is_own(self, event: Event) -> bool:
        if event.other_faction:
            return self.eyes in (event.faction, event.other_faction)
        return (self.faction(event.army) if event.army else event.faction) == self.eyes

    def is_at(self, province: str | None) -> bool:
        return province in self.places


def _notable(change: Change) -> bool:
    if change.is_diplomacy:
        return change.events[0].kind is Kind.PACT_MADE
    return change.ends_a_game or change.body["type"] not in MINOR_ACTIONS
