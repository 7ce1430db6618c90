"""A new campaign, with every seat, ready for placing armies."""

import secrets
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from campaigns import seeds
from campaigns.formats import FORMATS, FormatName, People
from campaigns.limits import (
    MAX_FACTIONS,
    MAX_GARRISONS,
    HouseRules,
    Id,
    Input,
    Name,
    OptionsInput,
    ScheduleInput,
    TeamSize,
    Turns,
    TurnSeconds,
    WordsInput,
)
from campaigns.maps.own_factions import FactionChange, with_own_heraldry
from campaigns.maps.reading import bundled_map, read_map
from campaigns.maps.schema import MapFile
from campaigns.people import garrisons, guests, seating
from campaigns.people.garrisons import NewGarrison
from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput
from campaigns.rules.vocabulary import Words
from campaigns.state.document import State
from campaigns.state.settings import Settings
from campaigns.storage import campaign_maps, store


class NewCampaign(Input):
    name: Name
    map: str | dict[str, Any] = Field("accordlands", description="A bundled map, or a whole one.")
    factions: list[Id] | None = Field(None, min_length=2, max_length=MAX_FACTIONS)
    armies: TeamSize = 3
    format: FormatName = Field("classic", description="What else is given overrides it.")
    turns: Turns | None = None
    turn_seconds: TurnSeconds | None = None
    schedule: ScheduleInput | None = Field(None, description="In place of `turn_seconds`.")
    rules: OptionsInput = OptionsInput()
    people: People | None = Field(None, description="Who holds each team's seats at first.")
    garrisons: (
        Literal["fair"] | Annotated[list[NewGarrison], Field(max_length=MAX_GARRISONS)] | None
    ) = Field(None, description="With `fair`, the desk places one for each faction.")
    words: WordsInput = WordsInput()
    house_rules: HouseRules = Field("", description="In Markdown.")
    heraldry: dict[Id, FactionChange] = Field(
        {}, description="Names, colours and emblems, by faction."
    )
    lobby: bool = Field(False, description="Open the lobby, for players to join from their phones.")


def create(
    new: NewCampaign,
    bots: bool = False,
    seed: str | None = None,
    new_id: str | None = None,
    stock_map: bool = False,
) -> State:
    """With `bots`, they play every team and stand in for the referee.

    A `stock_map`, like a bundled one, gives way to a fairer when teams are made, unless
    its factions have the event's own heraldry.
    """
    map_file = bundled_map(new.map) if isinstance(new.map, str) else read_map(new.map)
    map_file = with_own_heraldry(map_file, new.heraldry) if new.heraldry else map_file
    state = State(
        id=new_id or secrets.token_hex(4),
        name=new.name,
        seed=seed or seeds.fresh(),
        settings=_settings(new),
        factions=_factions(map_file, new.factions),
        lobby=guests.new_lobby() if new.lobby else None,
        heraldry=new.heraldry,
        house_rules=new.house_rules,
        fit_map=(stock_map or isinstance(new.map, str)) and not new.heraldry,
    )
    if bots:
        state.settings.options = replace(state.settings.options, neutral_referee=True)
    seating.add_seat(state, seating.REFEREE, "referee")
    seating.add_seat(state, seating.WAR_ROOM, "war_room")
    seating.add_seat(state, seating.BATTLE_ROOM, "battle_room")
    for faction in state.factions:
        seating.add_team(state, faction, new.armies)
    seating.require_workable(state)
    _place_garrisons(state, map_file.board(), new)
    for seat in state.seats.values():
        if bots and (seat.faction or seat.role == "referee"):
            seat.plays = "bot"
    with store.writing():
        store.insert(state, campaign_maps.keep(map_file))
    return state


def _settings(new: NewCampaign) -> Settings:
    usual = FORMATS[new.format]
    return Settings(
        turns=new.turns or usual.turns,
        turn_seconds=new.turn_seconds or usual.turn_seconds,
        schedule=new.schedule.schedule() if new.schedule else None,
        options=new.rules.over(usual.options),
        words=new.words.over(Words()),
        people=new.people or usual.people,
        stake_bonus=True,
    )


def _place_garrisons(state: State, board: Board, new: NewCampaign) -> None:
    if isinstance(new.garrisons, list):
        for garrison in new.garrisons:
            garrisons.add(state, board, garrison)
    elif new.garrisons or FORMATS[new.format].garrisons:
        garrisons.place_fairly(state, board)


def _factions(map_file: MapFile, wanted: list[str] | None) -> list[str]:
    known = [faction.id for faction in map_file.factions]
    chosen = known if wanted is None else wanted
    for faction in chosen:
        if faction not in known:
            raise BadInput(
                "unknown_faction",
                f"This map has no faction '{faction}'. It has {', '.join(known)}.",
            )
        if chosen.count(faction) > 1:
            raise BadInput("repeated_faction", f"'{faction}' is listed twice.")
    if len(chosen) < 2:
        raise BadInput("too_few_factions", "A campaign needs at least two factions.")
    return sorted(chosen)
