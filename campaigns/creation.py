"""A new campaign, with every seat, ready for placing armies."""

import secrets
from typing import Any

from pydantic import Field

from campaigns.limits import (
    MAX_FACTIONS,
    Id,
    Input,
    Name,
    OptionsInput,
    TeamSize,
    Turns,
    TurnSeconds,
)
from campaigns.maps.reading import bundled_map, read_map
from campaigns.maps.schema import MapFile
from campaigns.people import guests, seating
from campaigns.rules.errors import BadInput
from campaigns.rules.options import Options
from campaigns.state import Settings, State
from campaigns.storage import campaign_maps, store


class NewCampaign(Input):
    name: Name
    map: str | dict[str, Any] = Field("accordlands", description="A bundled map, or a whole one.")
    factions: list[Id] | None = Field(None, min_length=2, max_length=MAX_FACTIONS)
    armies: TeamSize = 3
    turns: Turns = 11
    turn_seconds: TurnSeconds = 900
    rules: OptionsInput = OptionsInput()
    lobby: bool = Field(False, description="Open the lobby, for players to join from their phones.")


def create(
    new: NewCampaign,
    bots: bool = False,
    seed: str | None = None,
    new_id: str | None = None,
    stock_map: bool = False,
) -> State:
    """With `bots`, they play every team and stand in for the referee.

    A `stock_map`, like a bundled one, gives way to a fairer when teams are made.
    """
    map_file = bundled_map(new.map) if isinstance(new.map, str) else read_map(new.map)
    options = Options(**new.rules.model_dump())
    state = State(
        id=new_id or secrets.token_hex(4),
        name=new.name,
        seed=seed or secrets.token_hex(),
        settings=Settings(turns=new.turns, turn_seconds=new.turn_seconds, options=options),
        factions=_factions(map_file, new.factions),
        lobby=guests.new_lobby() if new.lobby else None,
        fit_map=stock_map or isinstance(new.map, str),
    )
    seating.add_seat(state, seating.REFEREE, "referee")
    seating.add_seat(state, seating.WAR_ROOM, "war_room")
    seating.add_seat(state, seating.BATTLE_ROOM, "battle_room")
    for faction in state.factions:
        seating.add_team(state, faction, new.armies)
    for seat in state.seats.values():
        if bots and (seat.faction or seat.role == "referee"):
            seat.plays = "bot"
    with store.writing():
        store.insert(state, campaign_maps.keep(map_file))
    return state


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
