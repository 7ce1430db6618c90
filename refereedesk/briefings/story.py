"""A turn as the War Room is told it: only what a watcher of the map could have seen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from campaigns.rules import scoring
from campaigns.rules.events import Event, Kind
from campaigns.rules.war import War, factions_among
from campaigns.rules.words import listed
from campaigns.state import TurnStart
from refereedesk.briefings.sources import Sources

MOST_HEADLINES = 5


@dataclass(frozen=True)
class March:
    faction: str
    start: str
    to: str


@dataclass(frozen=True)
class News:
    faction: str
    text: str
    grave: bool = False
    """It is about a Capitol."""


@dataclass(frozen=True)
class Story:
    turn: int
    marches: list[March]
    contested: list[str]
    threatened: list[str]
    """Capitols in which a rival stands, while their own faction still holds them."""
    gains: dict[str, int]
    """Each faction's points since the turn opened."""
    headlines: list[News]
    """The weightiest first."""


def latest(sources: Sources) -> Story | None:
    """Of the last published turn, with the falls and corrections since."""
    state = sources.state
    if not state.last_events:
        return None
    opened = TurnStart.of(state.turn)
    before = state.last_start or opened
    before = TurnStart(control=before.control, on_the_map=before.on_the_map + opened.on_the_map)
    number = state.turn.number - (state.phase != "finished")
    return story(sources, number, before, state.last_events, state.war)


def story(
    sources: Sources, turn: int, before: TurnStart, events: Sequence[Event], war: War
) -> Story:
    teller = _Teller(sources, before, events, war)
    moves = (event for event in events if event.kind is Kind.MOVED)
    marches = (March(teller.faction(e), e.province or "", e.to or "") for e in moves)
    return Story(
        turn=turn,
        marches=list(dict.fromkeys(marches)),
        contested=teller.contested,
        threatened=list(teller.threats),
        gains={f: row.score - teller.old[f].score for f, row in teller.new.items()},
        headlines=list(islice(teller.headlines(), MOST_HEADLINES)),
    )


def _few(names: Sequence[str], kind: str) -> str:
    """A headline names two things at most, and counts any more."""
    return listed(names) if len(names) < 3 else f"{len(names)} {kind}"


class _Teller:
    def __init__(
        self, sources: Sources, before: TurnStart, events: Sequence[Event], war: War
    ) -> None:
        self.board, self.names, self.armies = sources.map.board, sources.names, sources.state.armies
        self.before, self.events, self.war = before, events, war
        self.old, self.new = self._standings(before.control), self._standings(war.control)
        self.occupants = war.occupants()
        crowded = (p for p, there in self.occupants.items() if len(factions_among(there)) > 1)
        self.contested = sorted(crowded)
        self.capitols = {self.board.capitols[faction]: faction for faction in sorted(war.factions)}
        self.threats = {
            capitol: rivals
            for capitol, own in self.capitols.items()
            if war.control.get(capitol) == own
            if (rivals := sorted(factions_among(self.occupants.get(capitol, [])) - {own}))
        }

    def faction(self, event: Event) -> str:
        return self.armies[event.army or ""].faction

    def headlines(self) -> Iterator[News]:
        kinds = self._capitols, self._lead, self._falls, self._clashes, self._captures
        return chain(*(tell() for tell in kinds), self._comings_and_goings())

    def _standings(self, control: Mapping[str, str]) -> dict[str, scoring.Standing]:
        return {
            row.faction: row for row in scoring.standings(self.board, self.war.factions, control)
        }

    def _capitols(self) -> Iterator[News]:
        for capitol, own in self.capitols.items():
            holder = self.war.control.get(capitol)
            if holder and holder != self.before.control.get(capitol, own):
                deed = "win back their Capitol" if holder == own else "seize the Capitol"
                text = f"{self.names.faction(holder)} {deed} {self.names.province(capitol)}"
                yield News(holder, text, grave=True)
        for capitol, rivals in self.threats.items():
            who = _few([self.names.faction(rival) for rival in rivals], "factions")
            text = f"{who} stand in the Capitol {self.names.province(capitol)}"
            yield News(rivals[0], text, grave=True)

    def _lead(self) -> Iterator[News]:
        old, new = (
            [f for f, row in rows.items() if row.rank == 1] for rows in (self.old, self.new)
        )
        if len(new) == 1 and new != old:
            yield News(new[0], f"{self.names.faction(new[0])} take the lead")

    def _falls(self) -> Iterator[News]:
        stood = set(self.before.on_the_map)
        if fallen := sorted(
            a.id for a in self.war.armies.values() if a.id in stood and not a.province
        ):
            who = _few([self.names.army(army) for army in fallen], "armies")
            verb = "has" if len(fallen) == 1 else "have"
            yield News(self.armies[fallen[0]].faction, f"{who} {verb} fallen")

    def _clashes(self) -> Iterator[News]:
        """Where someone has just arrived. Whether they fight is for the Battle Room to know."""
        arrivals = {e.to: self.faction(e) for e in self.events if e.kind is Kind.MOVED}
        fresh = [p for p in self.contested if p in arrivals and p not in self.threats]
        if fresh := sorted(fresh, key=lambda province: -len(self.occupants[province])):
            places = _few([self.names.province(province) for province in fresh], "provinces")
            yield News(arrivals[fresh[0]], f"Armies meet in {places}")

    def _captures(self) -> Iterator[News]:
        taken: dict[str, list[str]] = {}
        for province, holder in sorted(self.war.control.items()):
            if holder != self.before.control.get(province) and province not in self.capitols:
                taken.setdefault(holder, []).append(self.names.province(province))
        for faction, provinces in sorted(taken.items(), key=lambda each: -len(each[1])):
            yield News(
                faction, f"{self.names.faction(faction)} take {_few(provinces, 'provinces')}"
            )

    def _comings_and_goings(self) -> Iterator[News]:
        for kind, deed in (Kind.RETURNED, "returns in"), (Kind.MOVED, "marches to"):
            for event in sorted(
                (e for e in self.events if e.kind is kind), key=lambda e: e.army or ""
            ):
                place = self.names.province(event.to or event.province)
                yield News(self.faction(event), f"{self.names.army(event.army)} {deed} {place}")
