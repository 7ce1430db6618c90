"""How one war differs from another, in sentences: the preview of an undo."""

from collections.abc import Iterator

from campaigns.rules.narration import Names
from campaigns.rules.options import Options
from campaigns.rules.score_lines import total
from campaigns.rules.war import Army, Battle, War


def differences(now: War, then: War, options: Options, names: Names) -> Iterator[str]:
    """What would be so in `then` that is not so `now`."""
    for army in sorted(now.armies.keys() | then.armies.keys()):
        before, after = now.armies.get(army), then.armies.get(army)
        if (place := _place(after, options, names)) != _place(before, options, names):
            yield f"{names.army(army)} will be {place}."
        if after and after.cards != (before.cards if before else 0):
            yield f"{names.army(army)} will hold {names.cards(after.cards)}."
    for faction in then.factions:
        if (carried := then.carried.get(faction, 0)) != now.carried.get(faction, 0):
            carrier = names.words.reword("The Messenger")
            yield f"{carrier} of {names.faction(faction)} will carry {names.cards(carried)}."
        if (earned := total(then.earned.get(faction, ()))) != total(now.earned.get(faction, ())):
            yield f"{names.faction(faction)} will have earned {names.points(earned)}."
    for garrison in (each for each in then.garrisons.values() if each != now.garrisons[each.id]):
        there = f"in {names.province(garrison.province)}" if garrison.province else "gone"
        yield f"{garrison.name} will be {there}."
    for province in sorted(now.control.keys() | then.control.keys()):
        if (holder := then.control.get(province)) != now.control.get(province):
            yield f"{names.province(province)} will be held by {names.faction(holder)}."
    for province in sorted({*now.fortified} ^ {*then.fortified}):
        fort = "a fort" if province in then.fortified else "no fort"
        yield f"{names.province(province)} will have {fort}."
    for game in (each for each in then.open_games if each not in now.open_games):
        both, report = " and ".join(map(names.faction, game.factions)), "a" if game.report else "no"
        yield f"{both} will have an open game, with {report} report."
    yield from _pacts(now, then, names)
    going_on = {_called(battle, names) for battle in then.battles}
    ended = (_called(battle, names) for battle in now.battles)
    over = "empty" if names.words.table_numbers else "over"
    yield from (f"{each} will be {over}." for each in ended if each not in going_on)
    yield from (_battle(battle, names) for battle in then.battles if battle not in now.battles)


def _pacts(now: War, then: War, names: Names) -> Iterator[str]:
    for pair in sorted({tuple(sorted(each.factions)) for each in (*now.pacts, *then.pacts)}):
        before, after = now.pact_between(*pair), then.pact_between(*pair)
        if bool(before) != bool(after):
            both = " and ".join(map(names.faction, pair))
            yield f"{both} will have {'a' if after else 'no'} pact."


def _place(army: Army | None, options: Options, names: Names) -> str:
    if army is None:
        return "out of the war"
    if army.destroyed_turn is not None:
        absent = "yet to arrive" if army.arriving else "destroyed"
        return f"{absent}, and able to return in turn {options.return_turn(army.destroyed_turn)}"
    return f"alive in {names.province(army.province)}"


def _battle(battle: Battle, names: Names) -> str:
    def side(army: str) -> str:
        notes = [f"{names.cards(battle.played[army])} played"] if army in battle.played else []
        notes += ["for a truce"] if army in battle.for_truce else []
        return names.army(army) + (f" ({', '.join(notes)})" if notes else "")

    what = "fight" if battle.state == "fighting" else "face-off"
    return f"{_called(battle, names)} will be a {what}: {', '.join(map(side, battle.armies))}."


def _called(battle: Battle, names: Names) -> str:
    if names.words.table_numbers:
        return f"Table {battle.table}"
    return f"The battle in {names.province(battle.province)}"
