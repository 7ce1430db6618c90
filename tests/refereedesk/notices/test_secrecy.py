"""The twin campaigns of `tests/whole/`, as channels, feeds and spectators are told of them."""

import json
import re
from datetime import UTC, datetime

import pytest

from tests.support.events import SMALL_MAP
from tests.support.twins import LOOK, TOKENS, act, either
from tests.whole.test_secrecy import BATTLE_ROOM
from tests.whole.test_secrecy_by_sight import FOG, OPEN, WYRM

CHANNELS = [(kind, faction) for kind in ("discord", "json") for faction in (None, "red")]
ON_THE_DESK = ("judge_called", "silent_players")
"""The twins differ in these, which are no secret from a referee who plays."""


def game_time(army):
    return either(act(army, "set_game_time", army=army, at="2030-06-09T10:00:00Z"))


def offered_times(army):
    times = ["2030-06-08T10:00:00Z", "2030-06-09T11:00:00Z"]
    return either(act(army, "offer_times", army=army, times=times, note="Mornings"))


def reminded(script):
    """Every bell is first moved so near that its reminder is due."""
    for step in script:
        if isinstance(step, tuple) and step[1] == "end_turn":
            yield act("referee", "set_clock", turn=step[2]["turn"], seconds=60)
        yield step


def told(site, hooks, script, side, fields):
    war = site.create(map=SMALL_MAP, armies=2, turns=5, **fields)
    for kind, faction in CHANNELS:
        hooks.add(war, f"{side}-{kind}-{faction}", kind, faction)
    hooks.add(war, f"{side}-referees", "json", referees=True)
    war.do("referee", "set_spectators")
    watch = f"/watch/{war.id}/{war.briefing()['spectators_key']}/"
    seen = []
    for step in reminded(script):
        if step is LOOK:
            seen += [site.client().get(watch).text, war.get("red-1", "/api/calendar.ics").text]
            seen += [war.page("referee", f"news/?faction={each}").text for each in ("", "red")]
        elif action := step[side] if isinstance(step, list) else step:
            sender, kind, given = action
            war.do(sender, kind, **{k: v(war) if callable(v) else v for k, v in given.items()})
    hooks.deliver()
    for kind, faction in CHANNELS:
        posts = hooks.taken(f"{side}-{kind}-{faction}")
        seen += [f"{json.dumps(post.body | {'id': ''})} {post.picture}" for post in posts]
    if "format" in fields:  # In two rooms, a referee may know everything.
        told_of = hooks.taken(f"{side}-referees")
        seen += [post.text for post in told_of if post.body["event"] not in ON_THE_DESK]
    return [
        TOKENS.sub("TOKEN", re.sub(r'data-now="\d+"', "", each).replace(war.id, "ID"))
        for each in seen
    ]


@pytest.mark.parametrize(
    ("script", "fields"),
    [
        (BATTLE_ROOM, {"rules": {"coup": True}}),
        (
            [*OPEN, game_time("blue-1"), game_time("green-1"), offered_times("blue-1"), LOOK],
            {"format": "council", "people": "one_a_seat"},
        ),
        (FOG, {"format": "club", "garrisons": [WYRM], "rules": {"points_draw": 0}}),
    ],
    ids=["rooms", "open", "fog"],
)
def test_secrets_change_no_byte(site, hooks, clock, undrawn, script, fields):
    clock.now = datetime(2030, 6, 3, tzinfo=UTC)
    one, other = (told(site, hooks, script, side, fields) for side in (0, 1))
    assert one == other
    assert {"turn_published", "reminder"} <= set(hooks.events("0-json-None"))


def test_in_fog_a_battle_is_told_to_its_factions_alone(site, hooks, undrawn):
    war = site.small_war(format="club")
    for faction in None, "red", "green":
        hooks.add(war, str(faction), "json", faction)
    war.ring(red_1="ford", blue_1="ford")
    war.do("blue-1", "report", army="blue-1", by="red-1", note="A close one")
    hooks.deliver()
    assert hooks.events("red") == ["turn_published", "pairings", "result"]
    assert "A close one" in hooks.texts("red")[-1]
    assert hooks.texts("green")[1:] == hooks.texts("None")[1:] == ["red take Stonyford."]


def test_a_spectators_link_opens_no_seat_shows_no_lobby_and_can_be_taken_away(site):
    war = site.create(format="online", lobby=True)
    war.do("referee", "set_spectators")
    key, anyone = war.briefing()["spectators_key"], site.client()
    page = anyone.get(f"/watch/{war.id}/{key}/")
    assert (page.status_code, war.lobby_code in page.text) == (200, False)
    assert anyone.get(war.address("spectator")).status_code == 401
    assert anyone.get(f"/watch/{war.id}/{key[:-1]}/").status_code == 404
    war.do("referee", "set_spectators", on=False)
    assert anyone.get(f"/watch/{war.id}/{key}/").status_code == 404
