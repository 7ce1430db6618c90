import re

import pytest

SEATS = ["referee", "war-room", "battle-room", "red-overlord", "red-messenger", "red-1"]


@pytest.mark.parametrize("seat", SEATS)
def test_every_role_can_read_every_ruling_at_its_own_anchor(war, seat):
    page = war.page(seat, "rules/")
    assert page.status_code == 200
    anchors = re.findall(r'id="([A-Z]\d)"', page.text)
    assert len(anchors) == len(set(anchors)) == 46
    assert "M2" in anchors


def test_the_rules_follow_the_settings(war):
    assert "This event changes" not in war.page("red-1", "rules/").text
    options = {"friendly_swaps_pass": True, "warlords_see_position": True}
    war.do("referee", "configure", turns=7, turn_seconds=600, rules=options)
    text = war.page("red-1", "rules/").text
    assert "The war lasts 7 turns of 10 minutes" in text
    assert 'This event changes <a href="#M4">' in text
    assert "all pass without a roll" in text
    assert 'class="own">only where their own army stands' in text


def test_the_rules_name_the_game_that_settles_fights(war):
    assert "settle it at a card table" in war.page("red-1", "rules/").text
    war.do("referee", "set_table_game", game="warrior-duels")
    assert "settle it in duels of Warrior Duels" in war.page("red-1", "rules/").text
