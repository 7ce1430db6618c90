"""Who is to have a homeland, and placings that are worth playing."""

from collections.abc import Sequence
from random import Random

import numpy as np
from scipy.optimize import linear_sum_assignment

from campaigns.maps.factions import FACTIONS
from campaigns.maps.schema import Faction, MapFile
from campaigns.rules.errors import BadInput
from refereedesk.map_library.homelands.forecast import Forecast
from refereedesk.map_library.homelands.land import Homes, Land
from refereedesk.map_library.homelands.search import Wish

USUAL_HOME = 5


def factions_for(map_file: MapFile, wish: Wish) -> list[Faction]:
    """Its own, the pinned ones first to stay, and then new ones that look like none of those."""
    own = sorted(map_file.factions, key=lambda faction: faction.id not in wish.pinned)
    if len({*wish.pinned} & {faction.id for faction in own}) > wish.factions:
        raise BadInput("too_many_pins", "More homelands are pinned than there are to be factions.")
    kept = [faction for faction in map_file.factions if faction in own[: wish.factions]]
    marks = {mark for each in kept for mark in each.model_dump().values()}
    new = (each for each in FACTIONS.values() if not {each.id, each.name} & marks)
    return [*kept, *sorted(new, key=lambda x: len(marks & {*x.model_dump().values()}))][
        : wish.factions
    ]


def proposals(
    map_file: MapFile,
    wish: Wish,
    factions: Sequence[Faction],
    forecast: Forecast,
    wanted: int,
    round_: int,
) -> dict[str, Homes]:
    """The first few start from the Capitols that the map has."""
    land, random, count = forecast.land, Random(f"{wish.seed} {round_}"), len(map_file.provinces)
    size = wish.home or max(1, min(USUAL_HOME, round(count / 2 / wish.factions)))
    if size * wish.factions > count:
        message = (
            f"{wish.factions} homelands of {size} need more than this map's {count} provinces."
        )
        raise BadInput("too_few_provinces", message)
    by_rank = sorted(enumerate(map_file.provinces), key=lambda each: not each[1].capitol)
    present = [[at for at, p in by_rank if p.home == faction.id] for faction in factions]
    pinned = [home * (f.id in wish.pinned) for f, home in zip(factions, present, strict=True)]
    suggested = [pin or home[:1] for pin, home in zip(pinned, present, strict=True)]
    found: dict[str, Homes] = {}
    for attempt in range(wanted):
        start = land.at_random(suggested, size, random) if attempt < 2 and not round_ else None
        if start := start or land.at_random(pinned, size, random):
            homes = land.improved(start, pinned, size, random, forecast.cost)
            found[key_of(homes)] = _near_their_own(land, homes, present, pinned)
    return found


def key_of(homes: Homes) -> str:
    return str(sorted((home[0], sorted(home)) for home in homes))


def _near_their_own(land: Land, homes: Homes, present: Homes, pinned: Homes) -> Homes:
    """Each faction gets the new homeland that lies nearest to the one it had."""
    away = [[land.moves[old[0], new[0]] if old else 0 for new in homes] for old in present]
    bound = np.diag([-1e6 * bool(pin) for pin in pinned])
    return [homes[at] for at in linear_sum_assignment(np.array(away) + bound)[1]]
