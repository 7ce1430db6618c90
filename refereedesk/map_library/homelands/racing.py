"""Plays the proposed placings, dropping the less fair ones round by round.

It counts campaigns and not seconds, so a seed gives the same homelands on any machine.
"""

from collections.abc import Sequence
from math import ceil, inf
from random import Random

import numpy as np
from scipy.optimize import linear_sum_assignment

from campaigns.formats import FORMATS
from campaigns.maps.checks import broken_references, out_of_reach
from campaigns.maps.factions import FACTIONS
from campaigns.maps.schema import Faction, MapFile
from campaigns.rules.errors import BadInput
from refereedesk.map_library.fairness.trial import WIN, Terms, Trial, play_batch
from refereedesk.map_library.homelands.proposals import Homes, Land
from refereedesk.map_library.homelands.search import ROUNDS, Placing, Search, Wish

USUAL_HOME = 5
WORK = 700
"""Factions times a hundred more than the provinces. A larger war plays fewer campaigns."""
PROPOSING = 0.1
"""Its share of the time."""


def step(map_file: MapFile, search: Search) -> Search:
    """About a second's work."""
    wish, placings = search.wish, [*search.placings]
    factions = _factions(map_file, wish)
    if not placings:
        return Search(wish=wish, placings=_proposals(map_file, wish, factions), done=PROPOSING)
    _check(map_file, search)
    share = WORK / wish.factions / (100 + len(map_file.provinces))
    due = ceil(share * sum(games for _, games in ROUNDS[: search.round + 1]))
    games = ceil(share * ROUNDS[min(search.round, len(ROUNDS) - 1)][1])
    if behind := [at for at, each in enumerate(placings) if each.played < due]:
        placings[behind[0]] = _played(map_file, wish, factions, placings[behind[0]], games)
        done = search.done + (1 - PROPOSING) * games / share / sum(a * b for a, b in ROUNDS)
        search = search.model_copy(update={"placings": placings, "done": min(1, done)})
    if behind[1:] or search.is_over:
        return search
    left = sorted(placings, key=_unfairness)[: [*ROUNDS, (1, 0)][search.round + 1][0]]
    round_ = search.round + 1 if left[1:] else len(ROUNDS)
    return search.model_copy(update={"placings": left, "round": round_})


def best(map_file: MapFile, search: Search) -> MapFile:
    return _settled(map_file, _factions(map_file, search.wish), search.placings[0].homes)


def _factions(map_file: MapFile, wish: Wish) -> list[Faction]:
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


def _proposals(map_file: MapFile, wish: Wish, factions: Sequence[Faction]) -> list[Placing]:
    for fault in (*broken_references(map_file), *out_of_reach(map_file)):
        raise fault
    land, random, count = Land(map_file.board()), Random(wish.seed), len(map_file.provinces)
    size = wish.home or max(1, min(USUAL_HOME, round(count / 2 / wish.factions)))
    if size * wish.factions > count:
        message = (
            f"{wish.factions} homelands of {size} need more than this map's {count} provinces."
        )
        raise BadInput("too_few_provinces", message)
    by_rank = sorted(enumerate(map_file.provinces), key=lambda each: not each[1].capitol)
    present = [[at for at, p in by_rank if p.home == faction.id] for faction in factions]
    pinned = [home * (f.id in wish.pinned) for f, home in zip(factions, present, strict=True)]
    found: dict[str, Homes] = {}
    for attempt in range(ROUNDS[0][0]):
        suggested = [pin or home[:1] for pin, home in zip(pinned, present, strict=True)]
        start = land.at_random(suggested, size, random) if attempt < 3 else None
        if start := start or land.at_random(pinned, size, random):
            homes = _near_their_own(
                land, land.improved(start, pinned, size, random), present, pinned
            )
            found[str(sorted((home[0], sorted(home)) for home in homes))] = homes
    if not found:
        message = f"There is no room for {wish.factions} homelands of {size}. Ask for smaller ones."
        raise BadInput("no_room", message)
    return [
        Placing(homes=[[land.ids[at] for at in home] for home in homes]) for homes in found.values()
    ]


def _near_their_own(land: Land, homes: Homes, present: Homes, pinned: Homes) -> Homes:
    """Each faction gets the new homeland that lies nearest to the one it had."""
    away = [[land.moves[old[0], new[0]] if old else 0 for new in homes] for old in present]
    bound = np.diag([-1e6 * bool(pin) for pin in pinned])
    return [homes[at] for at in linear_sum_assignment(np.array(away) + bound)[1]]


def _check(map_file: MapFile, search: Search) -> None:
    known = {province.id for province in map_file.provinces}
    for homes in (placing.homes for placing in search.placings):
        all_ = [id_ for home in homes for id_ in home]
        whole = (
            all(homes) and len(homes) == search.wish.factions and len({*all_} & known) == len(all_)
        )
        if not whole or any(out_of_reach(map_file)):
            raise BadInput("stale_search", "The map changed while its homelands were being placed.")


def _played(
    map_file: MapFile, wish: Wish, factions: Sequence[Faction], placing: Placing, games: int
) -> Placing:
    ids, played_as = [faction.id for faction in factions], FORMATS[wish.format]
    terms = Terms(turns=played_as.turns, seed=~wish.seed)  # Not the seed of the verdict's own run.
    trial = Trial.of(_settled(map_file, factions, placing.homes), ids, terms, played_as)
    count = play_batch(trial, range(placing.played, placing.played + games), inf)
    before = dict(zip(ids, placing.wins, strict=False))
    wins = [before.get(id_, 0) + count.wins.get(id_, 0) / WIN for id_ in ids]
    return Placing(homes=placing.homes, played=placing.played + games, wins=wins)


def _unfairness(placing: Placing) -> float:
    return float(np.std(placing.wins) / sum(placing.wins)) if any(placing.wins) else inf


def _settled(
    map_file: MapFile, factions: Sequence[Faction], homes: Sequence[Sequence[str]]
) -> MapFile:
    owners = {id_: f.id for f, home in zip(factions, homes, strict=True) for id_ in home}
    capitols = {home[0] for home in homes}
    provinces = tuple(
        each.model_copy(update={"home": owners.get(each.id), "capitol": each.id in capitols})
        for each in map_file.provinces
    )
    return map_file.model_copy(
        update={"provinces": provinces, "factions": (*factions,), "leave_out": {}}
    )
