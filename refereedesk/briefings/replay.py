"""The war as it was published, turn by turn. Nothing here resolves or scores a turn again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.people.seating import overlord_id
from campaigns.rules import fog, scoring
from campaigns.rules.options import Options
from campaigns.rules.war import War
from campaigns.state.document import State
from campaigns.state.turn import Published
from campaigns.storage import records
from refereedesk.briefings import scores
from refereedesk.briefings.cast import (
    ArmyTag,
    FactionTag,
    GarrisonTag,
    army_tags,
    faction_tag,
    garrison_tags,
)
from refereedesk.briefings.happenings import Chronicle, FoggedChronicle, Happening
from refereedesk.briefings.scores import ScoreItem
from refereedesk.briefings.sight import present_war
from refereedesk.briefings.sources import Sources
from refereedesk.briefings.story import Story


@dataclass(frozen=True)
class ScoreRow(scoring.Score):
    name: str
    level: bool
    """Another faction has done just as well, so that home provinces decide."""
    barred: bool
    """It has lost its Capitol, in a war that cannot be won without one."""
    reasons: list[ScoreItem]


@dataclass(frozen=True)
class View:
    """A turn through one faction's fog, or with no `eyes`, the whole of it."""

    eyes: str
    watched: list[str]
    story: Story | None
    """What the banners cannot show: retreats, and marches into or out of the fog."""
    happenings: list[Happening]
    orders: list[str]
    """What came of each army's order, the failed ones too."""


@dataclass(frozen=True)
class Frame:
    """How things stood once a turn was published. Turn 0 is the reveal."""

    turn: int
    scores: list[ScoreRow]
    control: Mapping[str, str]
    positions: Mapping[str, str | None]
    guarded: Mapping[str, str]
    fortified: Sequence[str]
    views: list[View]

    @property
    def plain(self) -> bool:
        """Only the rulebook's land was scored."""
        return all(score.is_plain for score in self.scores)


@dataclass(frozen=True)
class Replay:
    name: str
    finished: bool
    fogged: bool
    options: Options
    frames: list[Frame]
    factions: dict[str, FactionTag]
    armies: dict[str, ArmyTag]
    garrisons: dict[str, GarrisonTag]
    retired: dict[str, int]
    warlords: dict[str, list[str]]
    """The names of each faction's Warlords, apart from an Overlord who is one too."""

    @property
    def last(self) -> Frame:
        return self.frames[-1]

    @property
    def winners(self) -> list[ScoreRow]:
        return [score for score in self.last.scores if score.winner]

    @property
    def tied(self) -> bool:
        return any(score.level for score in self.last.scores)


def replay(sources: Sources, eyes: list[str] | None, last_only: bool) -> Replay:
    """Has the views of those `eyes`, or every view. The whole war stands in for an unknown one."""
    state, board, options = sources.state, sources.map.board, sources.state.settings.options
    fogged = options.sight == "fog"
    offered = ["", *state.factions] if fogged else [""]
    shown = [each for each in offered if eyes is None or each in eyes] or [""]

    def frame(war: War, counted: Sequence[scoring.Score], published: Published | None) -> Frame:
        turn, rows = published.turn.number if published else 0, _rows(sources, counted)
        views = [_view(sources, war, published, each) for each in shown]
        return Frame(turn, rows, war.control, war.positions(), war.guarded(), war.fortified, views)

    history = records.history(state, board, max(1, state.last_published()) if last_only else 1)
    frames = [frame(each.war, each.scores, each) for each in history]
    if not (last_only and history):
        war = (history[0].turn if history else state.turn).start
        war = war if war.control else present_war(sources)
        counted = scoring.scores(board, war.factions, war.control, False, options, {})
        frames.insert(0, frame(war, counted, None))
    return Replay(
        name=state.name,
        finished=state.phase == "finished",
        fogged=fogged,
        options=options,
        frames=frames,
        factions={faction: faction_tag(sources, faction) for faction in state.factions},
        armies=army_tags(state),
        garrisons=garrison_tags(sources),
        retired=dict(history[-1].war.retired) if history else {},
        warlords={faction: _warlords(state, faction) for faction in state.factions},
    )


def _warlords(state: State, faction: str) -> list[str]:
    overlord = state.seats[overlord_id(faction)].person
    seats = (state.commander(army.id) for army in state.armies_of(faction))
    people = dict.fromkeys(seat.person for seat in seats if seat and seat.person != overlord)
    return [name for person in people if (name := state.people[person].name)]


def _view(sources: Sources, war: War, published: Published | None, eyes: str) -> View:
    watched = sorted(fog.watched(war, sources.map.board, eyes)) if eyes else []
    if published is None:
        return View(eyes, watched, None, [], [])
    told = FoggedChronicle(sources, published, eyes) if eyes else Chronicle(sources, published)
    half_seen = [march for march in told.marches if not (march.start and march.to)]
    ways = Story(published.turn.number, half_seen, told.retreats, [], [], {}, [])
    story = ways if half_seen or told.retreats else None
    return View(eyes, watched, story, told.happenings(), told.orders())


def _rows(sources: Sources, counted: Sequence[scoring.Score]) -> list[ScoreRow]:
    names, options = sources.names, sources.state.settings.options
    merits = [(scoring.may_win(score.holds_capitol, options), score.points) for score in counted]
    return [
        ScoreRow(
            **vars(score),
            name=names.faction(score.faction),
            level=merits.count(merit) > 1,
            barred=not merit[0],
            reasons=scores.items(score, names),
        )
        for score, merit in zip(counted, merits, strict=True)
    ]
