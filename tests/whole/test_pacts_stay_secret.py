"""Twin campaigns that differ only in their diplomacy (T6, T7)."""

import pytest

from refereedesk import backups
from tests.support.events import SMALL_MAP
from tests.support.twins import LOOK, act, bell, either, first_difference, look_the_same, place
from tests.whole.test_a_referee_who_plays import seen_by_the_referee

RED, BLUE, GREEN = (f"{each}-overlord" for each in ("red", "blue", "green"))
START = [*map(place, ("red", "blue", "green")), act("referee", "start")]
NO_GARRISONS = {"garrisons": [], "rules": {"overlord_army": False}}


def pact(by, to, **fields):
    """In the first campaign alone."""
    return [
        either(act(f"{by}-overlord", "offer_pact", faction=to, **fields)),
        LOOK,
        either(act(f"{to}-overlord", "answer_pact", faction=by, accept=True)),
    ]


# Red sees nothing of what blue and green do, nor that blue is about to betray it.
OF_OTHERS = [
    *START,
    *pact("blue", "green", terms="Against red", last_turn=1),
    act(BLUE, "offer_pact", faction="red", open=True),
    act(RED, "answer_pact", faction="blue", accept=True),
    bell(1),
    either(act(GREEN, "end_pact", faction="blue")),
    bell(2),
    either(act(GREEN, "offer_pact", faction="blue", open=True)),
    either(act(BLUE, "answer_pact", faction="green", accept=False)),
    either(act(BLUE, "break_pact", faction="red", turn=3)),
    LOOK,
]
# Not even an open pact of their own Overlord's, or its betrayal, reaches the Battle Room.
OF_THE_WAR_ROOM = [
    *START,
    *pact("red", "blue", open=True, terms="Halves"),
    bell(1),
    either(act(BLUE, "break_pact", faction="red", turn=2)),
    LOOK,
    bell(2),
    LOOK,
]
SIGHTED = {"rules": {"messengers_see_map": True}}
CASES = {
    "rooms": (OF_OTHERS, ["overlord", "war_room"], {}),
    "open": (OF_OTHERS, ["overlord", "warlord", "war_room"], {"format": "online", **NO_GARRISONS}),
    "fog": (OF_OTHERS, ["overlord", "war_room", "guest"], {"format": "club"}),
    "battle room": (OF_THE_WAR_ROOM, ["warlord", "messenger", "battle_room"], SIGHTED),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_on_pages_sockets_and_pictures(served, case):
    script, roles, fields = CASES[case]
    one, other = look_the_same(served, script, roles, **fields)
    assert (one["pacts"], one["story"]) != (other["pacts"], other["story"])


@pytest.mark.slow
@pytest.mark.parametrize("case", ["open", "fog"])
def test_at_the_desk_of_a_referee_who_plays(site, clock, case):
    script, _, fields = CASES[case]
    assert_the_desk_looks_the_same(site, script, fields)


def assert_the_desk_looks_the_same(site, script, fields):
    war = site.create(map=SMALL_MAP, armies=2, **fields)
    backup, twins = backups.dump(war.id), []
    for side in 0, 1:
        backups.restore(backup, replace=True)
        twins.append(seen_by_the_referee(war, script, side)[0])
    for first, second in zip(*twins, strict=True):
        assert first == second, (first[:3], first_difference(first, second))
