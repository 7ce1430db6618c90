"""The war as it was published, turn by turn. Nothing here resolves or scores a turn again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.rules import scoring, setup
from campaigns.rules.events import Event, Kind
from campaigns.rules.narration import Line, Names
from campaigns.state import Change, Published
from campaigns.storage import records
from refereedesk.briefings.headlines import headlines
from refereedesk.briefings.public import (
    ArmyTag,
    FactionTag,
    GarrisonTag,
    army_tags,
    faction_tag,
    garrison_tags,
)
from refereedesk.briefings.sources import Sources

# Unless one of these ends a battle, it is too small for the story.
MINOR_ACTIONS = {
    "deal",
    "play_cards",
    "pass_cards",
    "declare",
    "declare_table",
    "report",
    "withdraw_report",
}
FORMALITIES = {Kind.REPORTED, Kind.VOTED_TRUCE, Kind.BATTLE_OVER}
MEETINGS = {Kind.FACE_OFF: "Battle in {}: {}", Kind.ENTERED: "Joining the battle in {}: {}"}


@dataclass(frozen=True)
class ScoreRow(scoring.Score):
    name: str
    level: bool
    """Another faction has done just as well, so that home provinces decide."""


@dataclass(frozen=True)
class Happening:
    text: str
    faction: str = ""


@dataclass(frozen=True)
class Frame:
    """How things stood once a turn was published. Turn 0 is the reveal."""

    turn: int
    control: Mapping[str, str]
    positions: Mapping[str, str | None]
    guarded: Mapping[str, str]
    scores: list[ScoreRow]
    happenings: list[Happening]
    orders: list[Line]
    """What came of each army's order, the failed ones too."""


@dataclass(frozen=True)
class Replay:
    name: str
    finished: bool
    frames: list[Frame]
    factions: dict[str, FactionTag]
    armies: dict[str, ArmyTag]
    garrisons: dict[str, GarrisonTag]

    @property
    def last(self) -> Frame:
        return self.frames[-1]

    @property
    def winners(self) -> list[ScoreRow]:
        return [score for score in self.last.scores if score.winner]

    @property
    def tied(self) -> bool:
        return any(score.level for score in self.last.scores)

    @property
    def warlords(self) -> dict[str, list[str]]:
        """The names of each faction's Warlords."""
        return {
            faction.id: [name for army in faction.armies if (name := self.armies[army].player)]
            for faction in self.factions.values()
        }


def replay(sources: Sources) -> Replay:
    state, history = sources.state, records.history(sources.state, sources.map.board)
    return Replay(
        name=state.name,
        finished=state.phase == "finished",
        frames=[_reveal(sources, history), *(_frame(sources, each) for each in history)],
        factions={faction: faction_tag(sources, faction) for faction in state.factions},
        armies=army_tags(state),
        garrisons=garrison_tags(state),
    )


def _reveal(sources: Sources, history: Sequence[Published]) -> Frame:
    state, board = sources.state, sources.map.board
    war = (history[0].turn if history else state.turn).start
    control = war.control or setup.homelands(board, state.factions)
    scores = _rows(scoring.scores(board, war.factions or state.factions, control), sources.names)
    return Frame(0, control, war.positions(), war.guarded(), scores, [], [])


def _frame(sources: Sources, published: Published) -> Frame:
    def army_order(event: Event) -> tuple[str, int]:
        army = sources.state.armies.get(event.army or "")
        return (army.faction, army.number) if army else ("", 0)

    return Frame(
        turn=published.turn.number,
        control=published.war.control,
        positions=published.war.positions(),
        guarded=published.war.guarded(),
        scores=_rows(published.scores, sources.names),
        happenings=_happenings(sources, published),
        orders=[sources.names.tell(event) for event in sorted(published.events, key=army_order)],
    )


def _happenings(sources: Sources, published: Published) -> list[Happening]:
    """The tables first, since they were settled before the bell. The map shows the marches."""
    turn, names = published.turn, sources.names
    tables = [_settled(sources, change, turn.number) for change in turn.changes if _notable(change)]
    news = headlines(published.events, sources)
    marches = [Happening(f"{n.text}.", n.faction) for n in news if n.kind is Kind.MOVED]
    deeds = [Happening(f"{n.text}.", n.faction) for n in news if n.kind is not Kind.MOVED]
    refusals = [
        Happening(names.tell(event).text, event.faction or "")
        for event in published.events
        if event.kind is Kind.REFUSED
    ]
    return [*tables, *deeds, *refusals, *_meetings(published, names), *marches]


def _notable(change: Change) -> bool:
    return bool(change.freed) or change.body["type"] not in MINOR_ACTIONS


def _settled(sources: Sources, change: Change, turn: int) -> Happening:
    names, victor = sources.names, sources.state.armies.get(change.body.get("by") or "")
    told = (names.story(event, turn) for event in change.events if event.kind not in FORMALITIES)
    return Happening(" ".join(told) or change.summary(names), victor.faction if victor else "")


def _meetings(published: Published, names: Names) -> list[Happening]:
    met: dict[tuple[Kind, str | None], list[str]] = {}
    for event in published.events:
        if event.kind in MEETINGS:
            met.setdefault((event.kind, event.province), []).append(names.army(event.army))
    return [
        Happening(MEETINGS[kind].format(names.province(province), ", ".join(armies)) + ".")
        for (kind, province), armies in met.items()
    ]


def _rows(scores: Sequence[scoring.Score], names: Names) -> list[ScoreRow]:
    merits = [(score.holds_capitol, score.points) for score in scores]
    return [
        ScoreRow(**vars(score), name=names.faction(score.faction), level=merits.count(merit) > 1)
        for score, merit in zip(scores, merits, strict=True)
    ]
