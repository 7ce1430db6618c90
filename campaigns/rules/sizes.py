"""How large each side's army is at the table (L2)."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.results import Ruleset
from campaigns.rules.size_lines import Size, SizeLine, Sizes, total
from campaigns.rules.war import Battle, War


def after_meetings(war: War, rules: Ruleset, met: Iterable[Event]) -> Outcome:
    """For every side of each battle that has just opened, or been entered."""
    places, events = {event.province for event in met}, []
    for battle in sorted(war.battles, key=lambda each: each.province):
        if battle.province in places:
            war, sized = fill_in(war, rules, replace(battle, sizes={}))
            events += sized
    return war, events


def fill_in(war: War, rules: Ruleset, battle: Battle) -> Outcome:
    """Gives a size to each side that has none. The others' players may be writing their lists."""
    sides = war.sides(battle.armies) - battle.sizes.keys() if rules.options.army_size else ()
    factions = war.sides(battle.armies).intersection(war.factions)
    new = {side: _size(war, rules, side, factions, battle) for side in sorted(sides)}
    events = [
        Event(Kind.SIZED, province=battle.province, faction=side, number=total(size))
        for side, size in new.items()
        if side in factions
    ]
    return war.with_battle(replace(battle, sizes={**battle.sizes, **new})), events


def of_an_open_game(war: War, rules: Ruleset, factions: Collection[str]) -> Sizes:
    sized = factions if rules.options.army_size else ()
    return {faction: _size(war, rules, faction, factions, None) for faction in sized}


def as_already_given(war: War, before: War) -> War:
    """For a turn that is entered again, perhaps since a bonus or an option has changed."""
    given = {(each.id, each.province): each.sizes for each in before.battles}
    for battle in war.battles:
        old = given.get((battle.id, battle.province), {})
        kept = {side: old.get(side, size) for side, size in battle.sizes.items()}
        war = war.with_battle(replace(battle, sizes=kept))
    return war


def _size(
    war: War, rules: Ruleset, side: str, factions: Collection[str], battle: Battle | None
) -> Size:
    base, cap = SizeLine("base", rules.options.army_size), rules.options.size_cap
    if side not in factions:
        return (base,)
    bonuses = tuple(line for line in _bonuses(war, rules, side, factions, battle) if line.amount)
    if cap is not None and total(bonuses) > cap:
        return base, *bonuses, SizeLine("cap", cap - total(bonuses))
    return base, *bonuses


def _bonuses(
    war: War, rules: Ruleset, faction: str, factions: Collection[str], battle: Battle | None
) -> Iterator[SizeLine]:
    options, held = rules.options, war.held_by(faction)
    for province in held:
        if bonus := rules.board.provinces[province].bonus:
            yield SizeLine("holding", bonus, province=province)
    if battle:
        supporting = _supporting(war, rules, faction, battle)
        yield SizeLine("support", supporting * options.size_support, supporting)
        if battle.province in held and battle.province in war.fortified:
            yield SizeLine("fort", options.size_fortified)
    behind = max(len(war.held_by(each)) for each in factions) - len(held)
    yield SizeLine("behind", behind * options.size_behind, behind)


def _supporting(war: War, rules: Ruleset, faction: str, battle: Battle) -> int:
    near, engaged = rules.board.neighbours[battle.province], war.engaged()
    own = (army for army in war.armies.values() if army.faction == faction)
    return (
        sum(a.id in battle.armies or (a.province in near and a.id not in engaged) for a in own) - 1
    )
