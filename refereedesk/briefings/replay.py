"""The war as it was published, turn by turn. Nothing here resolves a turn again."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.people import seating
from campaigns.rules import scoring, setup
from campaigns.rules.events import Kind
from campaigns.rules.narration import Line
from campaigns.state import Change, Published, State
from campaigns.storage import store
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings.war_room import headlines

# Unless one of these ends a battle, it is too small for the story.
SMALL_TALK = {"deal", "play_cards", "pass_cards", "declare", "declare_table", "report"}
# A change is stored as the journal told it, with formalities that the story can do without.
FORMALITIES = re.compile(
    r"[^.]* (reports that [^.]* has fallen|offers a truce at table \d+)\."
    r"| The battle at table \d+, in [^.]*, is over\."
)
MEETINGS = {Kind.FACE_OFF: "Battle in {}: {}", Kind.ENTERED: "Joining the battle in {}: {}"}


@dataclass(frozen=True)
class Score:
    faction: str
    name: str
    rank: int
    tally: scoring.Tally
    winner: bool
    level: bool
    """Another faction has done just as well, so that home provinces decide."""

    @property
    def arithmetic(self) -> str:
        capitols = f" + {self.tally.rival_capitols} × {scoring.RIVAL_CAPITOL_POINTS}"
        return f"{self.tally.provinces}{capitols if self.tally.rival_capitols else ''}"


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
    scores: list[Score]
    happenings: list[Happening]
    orders: list[Line]
    """What came of each army's order, the failed ones too."""


@dataclass(frozen=True)
class Company:
    overlord: str
    messenger: str
    warlords: list[str]


@dataclass(frozen=True)
class Chronicle:
    name: str
    finished: bool
    frames: list[Frame]
    companies: dict[str, Company]

    @property
    def last(self) -> Frame:
        return self.frames[-1]

    @property
    def winners(self) -> list[Score]:
        return [score for score in self.last.scores if score.winner]

    @property
    def tied(self) -> bool:
        return any(score.level for score in self.last.scores)


def chronicle(state: State, campaign_map: CampaignMap) -> Chronicle:
    history = store.history(state)
    return Chronicle(
        name=state.name,
        finished=state.phase == "finished",
        frames=[
            _reveal(state, campaign_map, history),
            *(_frame(state, campaign_map, each) for each in history),
        ],
        companies={faction: _company(state, faction) for faction in state.factions},
    )


def _reveal(state: State, campaign_map: CampaignMap, history: Sequence[Published]) -> Frame:
    war = (history[0].turn if history else state.turn).start
    control = war.control or setup.homelands(campaign_map.board, state.factions)
    scores = _scores(state, campaign_map, control, final=False)
    return Frame(0, control, war.positions(), scores, [], [])


def _frame(state: State, campaign_map: CampaignMap, published: Published) -> Frame:
    turn, war = published.turn, published.war
    final = state.phase == "finished" and turn.number == state.turn.number
    by_army = sorted(published.events, key=lambda event: _army_order(event.army))
    return Frame(
        turn=turn.number,
        control=war.control,
        positions=war.positions(),
        scores=_scores(state, campaign_map, war.control, final),
        happenings=_happenings(published, campaign_map),
        orders=[campaign_map.names.tell(event) for event in by_army],
    )


def _army_order(army: str | None) -> tuple[str, int]:
    return (army.rpartition("-")[0], seating.army_number(army)) if army else ("", 0)


def _happenings(published: Published, campaign_map: CampaignMap) -> list[Happening]:
    """The tables first, since they were settled before the bell. The map shows the marches."""
    turn = published.turn
    tables = [_settled(change, turn.number) for change in turn.changes if _notable(change)]
    news = headlines(published.events, campaign_map)
    marches = [Happening(f"{n.text}.", n.faction) for n in news if n.kind is Kind.MOVED]
    deeds = [Happening(f"{n.text}.", n.faction) for n in news if n.kind is not Kind.MOVED]
    refusals = [
        Happening(campaign_map.names.tell(event).text, event.faction or "")
        for event in published.events
        if event.kind is Kind.REFUSED
    ]
    return [*tables, *deeds, *refusals, *_meetings(published, campaign_map), *marches]


def _notable(change: Change) -> bool:
    return bool(change.summary) and (bool(change.freed) or change.body["type"] not in SMALL_TALK)


def _settled(change: Change, turn: int) -> Happening:
    text = FORMALITIES.sub("", change.summary).replace(f", in turn {turn}.", ".").strip()
    victor = change.body.get("by") or ""
    return Happening(text, victor.rpartition("-")[0])


def _meetings(published: Published, campaign_map: CampaignMap) -> list[Happening]:
    met: dict[tuple[Kind, str | None], list[str]] = {}
    for event in published.events:
        if event.kind in MEETINGS:
            met.setdefault((event.kind, event.province), []).append(
                campaign_map.names.army(event.army)
            )
    return [
        Happening(
            MEETINGS[kind].format(campaign_map.names.province(province), ", ".join(armies)) + "."
        )
        for (kind, province), armies in met.items()
    ]


def _scores(
    state: State, campaign_map: CampaignMap, control: Mapping[str, str], final: bool
) -> list[Score]:
    tallies = scoring.tally(campaign_map.board, state.factions, control)
    standings = scoring.standings(campaign_map.board, state.factions, control)
    winners = scoring.winners(standings) if final else []
    merits = [(row.holds_capitol, row.score) for row in standings]
    return [
        Score(
            faction=row.faction,
            name=campaign_map.names.faction(row.faction),
            rank=row.rank,
            tally=tallies[row.faction],
            winner=row.faction in winners,
            level=merits.count((row.holds_capitol, row.score)) > 1,
        )
        for row in standings
    ]


def _company(state: State, faction: str) -> Company:
    warlords = sorted(state.warlords(faction), key=lambda seat: seating.army_number(seat.id))
    return Company(
        overlord=state.person(state.seats[seating.overlord_id(faction)]).name,
        messenger=state.person(state.seats[seating.messenger_id(faction)]).name,
        warlords=[name for seat in warlords if (name := state.person(seat).name)],
    )
