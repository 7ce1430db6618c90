"""What must hold of sizes, forts, new armies and open games, whatever the war and the options."""

from collections import Counter

from hypothesis import given, settings

from campaigns.maps.generator import make_map
from campaigns.rules.bell import Bell
from campaigns.rules.dice import Dice
from campaigns.rules.events import Kind
from campaigns.rules.options import Options
from campaigns.rules.resolution import resolve
from campaigns.rules.size_lines import total
from campaigns.rules.war import War
from tests.support.any_war import turns


@settings(max_examples=400)
@given(turns())
def test_a_bell_leaves_the_land_in_order(turn):
    war, bell = turn
    result, options = resolve(war, bell), bell.options
    after, events = result.war, result.events
    told = {(e.province, e.faction): e.number for e in events if e.kind is Kind.SIZED}
    for battle in after.battles:
        fresh = battle.entrants or battle.id > war.battles_opened
        assert set(battle.sizes) == (
            after.sides(battle.armies) if fresh and options.army_size else set()
        )
        for side, size in battle.sizes.items():
            assert told.get((battle.province, side), options.army_size) == total(size)
            most = options.army_size + options.size_cap if options.size_cap is not None else 10**6
            assert options.army_size <= total(size) <= most
    built = {e.province for e in events if e.kind is Kind.FORTIFIED}
    for fort in after.fortified:
        assert fort in built or (fort in war.fortified and after.control[fort] == war.control[fort])
    raised = [after.armies[army] for army in after.armies.keys() - war.armies.keys()]
    assert len({army.faction for army in raised}) == len(raised)
    assert all(after.control[army.province] == army.faction for army in raised)
    playing = Counter(faction for game in after.open_games for faction in game.factions)
    assert set(playing.values()) <= {1}
    assert playing.keys().isdisjoint(after.sides(after.engaged()))


def test_an_odd_faction_sits_out_in_rotation_and_nobody_meets_twice_running():
    board = make_map(factions=5, home=3).board()
    war, options = War(tuple(sorted(board.capitols))), Options(sight="open", open_games=True)
    rounds, left_out = [set()], []
    for turn in range(1, 11):
        result = resolve(war, Bell(board, options, Dice("x"), turn, {}, frozenset()))
        war = result.war
        rounds.append({game.factions for game in war.open_games})
        left_out += (e.faction for e in result.events if e.kind is Kind.SITS_OUT)
        assert rounds[-1].isdisjoint(rounds[-2])
    assert sorted(left_out[:5]) == sorted(left_out[5:]) == list(war.factions)
