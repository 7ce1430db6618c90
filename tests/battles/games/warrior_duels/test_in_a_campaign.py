import json

from tests.support.games import Duel


def test_a_concealed_attack_is_in_no_briefing_or_page_but_its_players(site):
    duel = Duel.begun(site, "warrior-duels")
    for player in 0, 1:
        duel.move(player, "ready", stamina=9, strength=9, speed=9)
    first = duel.sight(0)["view"]["go"]["player"]
    secret = {"zones": ["feet-left"], "damage": 7, "traits": ["distance"]}
    duel.move(first, "attack", concealed=True, **secret)
    duel.move(first, "draw")
    duel.move(first, "end-turn")
    duel.move(1 - first, "defend", zones=["head-left"], against=[1])

    event, attacker = duel.event, duel.armies[first]
    briefed = [seat for seat in event.codes if "left foot" in json.dumps(event.briefing(seat))]
    assert briefed == [attacker]
    seats = [*duel.armies, "referee", "battle-room"]
    assert [seat for seat in seats if "left foot" in event.page(seat).text.lower()] == [attacker]
