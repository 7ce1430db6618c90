"""Plays placings, and asks for better ones, until the fairest play off.

It counts campaigns and not seconds, so a seed gives the same homelands on any machine.
"""

from collections.abc import Sequence
from math import ceil
from zlib import crc32

import numpy as np

from campaigns.formats import FORMATS
from campaigns.maps.checks import broken_references, out_of_reach
from campaigns.maps.schema import Faction, MapFile
from campaigns.rules.errors import BadInput
from refereedesk.map_library.fairness.trial import WIN, Terms, Trial
from refereedesk.map_library.homelands import two_cores
from refereedesk.map_library.homelands.forecast import Forecast
from refereedesk.map_library.homelands.land import Land
from refereedesk.map_library.homelands.proposing import factions_for, key_of, proposals
from refereedesk.map_library.homelands.search import ROUNDS, Placing, Search, Wish

WORK = 880
"""Factions times a hundred more than the provinces. A larger war plays fewer campaigns."""


def step(map_file: MapFile, search: Search) -> Search:
    """About a second's work."""
    _check(map_file, search)
    wish, placings, factions = search.wish, [*search.placings], factions_for(map_file, search.wish)
    if search.is_over:
        return search
    if at_play := [at for at, each in enumerate(placings) if each.due]:
        games = ROUNDS[search.round][2]
        share = WORK / wish.factions / (100 + len(map_file.provinces))
        placings[at_play[0]] = _played(
            map_file, wish, factions, placings[at_play[0]], ceil(share * games)
        )
        done = min(1, search.done + games / sum(count * each for _, count, each in ROUNDS))
        return search.model_copy(update={"placings": placings, "done": done})
    return _next_round(map_file, search, factions)


def _next_round(map_file: MapFile, search: Search, factions: Sequence[Faction]) -> Search:
    """New placings are proposed in the light of the results, and the likeliest old ones play on."""
    land, round_ = Land(map_file.board()), search.round + bool(search.placings)
    known = [
        [[land.ids.index(id_) for id_ in home] for home in each.homes] for each in search.placings
    ]
    forecast = Forecast.after(
        land, [(h, x.wins) for h, x in zip(known, search.placings, strict=True)]
    )
    old = [search.placings[at] for at in np.argsort(forecast.unfairness).tolist()]
    wanted, playing, _ = [*ROUNDS, (0, 0, 0)][round_]
    if not playing:  # The best must have been in the last round.
        old.sort(key=lambda each: each not in search.placings[: ROUNDS[-1][1]])
    proposed = proposals(map_file, search.wish, factions, forecast, wanted, round_)
    new = [homes for key, homes in proposed.items() if key not in map(key_of, known)]
    if not new and not old:
        raise BadInput("no_room", "There is no room for so many homelands. Ask for smaller ones.")
    old = [x.model_copy(update={"due": at < playing - len(new)}) for at, x in enumerate(old)]
    fresh = (Placing(homes=[[land.ids[at] for at in home] for home in homes]) for homes in new)
    return search.model_copy(update={"placings": [*old, *fresh], "round": round_})


def best(map_file: MapFile, search: Search) -> MapFile:
    return _settled(map_file, factions_for(map_file, search.wish), search.placings[0].homes)


def _check(map_file: MapFile, search: Search) -> None:
    for fault in (*broken_references(map_file), *out_of_reach(map_file)):
        raise fault
    known, count = {province.id for province in map_file.provinces}, search.wish.factions
    for placing in search.placings:
        all_ = [id_ for home in placing.homes for id_ in home]
        whole = all(placing.homes) and len({*all_} & known) == len(all_)
        if (
            not whole
            or len(placing.homes) != count
            or not (placing.due or len(placing.wins) == count)
        ):
            raise BadInput("stale_search", "The map changed while its homelands were being placed.")
    if search.round and not search.placings:
        raise BadInput("stale_search", "A search begins with its first round.")


def _played(
    map_file: MapFile, wish: Wish, factions: Sequence[Faction], placing: Placing, games: int
) -> Placing:
    ids, played_as = [faction.id for faction in factions], FORMATS[wish.format]
    # Each has luck of its own, and none has that of the verdict's run.
    terms = Terms(turns=played_as.turns, seed=crc32(f"{wish.seed} {placing.homes}".encode()))
    trial = Trial.of(_settled(map_file, factions, placing.homes), ids, terms, played_as)
    count = two_cores.play(trial, range(placing.played, placing.played + games))
    before = dict(zip(ids, placing.wins, strict=False))
    wins = [before.get(id_, 0) + count.wins.get(id_, 0) / WIN for id_ in ids]
    return Placing(homes=placing.homes, due=False, played=placing.played + games, wins=wins)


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
