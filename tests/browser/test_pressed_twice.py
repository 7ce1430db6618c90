"""Every action of the referee's pages and the phones, from two browsers and by a double tap."""

import re

import pytest

from tests.support.browsers import LAPTOP, outside, settled, without_maps
from tests.support.mischief import staged
from tests.support.pressing import Presser, controls
from tests.support.processes import ROOT
from tests.support.surface import GUEST, NEXT_MONTH, fields_of


def with_more(stage, *actions):
    def scene(site):
        war = staged(site, stage)
        for sender, kind, fields in actions:
            war.do(sender, kind, **fields)
        war.codes |= {seat["id"]: seat["code"] for seat in war.briefing()["seats"]}
        return war

    return scene


def in_a_season(site):
    war = site.small_war(format="online", garrisons=[], rules={"ring_when_ready": True})
    war.ring(red_1="ford", blue_1="ford")
    war.do("blue-1", "set_game_time", at=NEXT_MONTH)
    war.do("green-1", "hand_over", to="green-2", until=NEXT_MONTH)
    site.hooks.add(war, "pressed")
    return war


def with_a_claim(site):
    war = staged(site, "a lobby")
    war.do("referee", "set_lobby")
    war.join("Ash", returning=True)
    return war


def with_a_merge(site):
    war = with_a_claim(site)
    claim = next(guest for guest in war.briefing()["guests"] if guest["returning"])
    war.do("referee", "merge_people", person=claim["person"], former=claim["may_be"][0]["person"])
    return war


WHY = {"reason": "Staged"}
TWO_CARDS = ("red-overlord", "deal", {"cards": {"red-1": 2, "red-2": 0}})
CARRYING = ("referee", "set_cards", {"seat": "red-messenger", "count": 2, **WHY})
NEUTRAL = ("referee", "configure", {"rules": {"neutral_referee": True}})
SCENES = {
    "mustering": with_more("mustering"),
    "a short field": with_more("a short field", ("referee", "add_warlord", {"faction": "red"})),
    "turn 1": with_more(
        "the first turn",
        TWO_CARDS,
        CARRYING,
        ("red-2", "order", {"turn": 1, "command": "stand"}),
        ("red-2", "call_judge", {}),
    ),
    "paused": with_more("the first turn", ("referee", "pause", {})),
    "held": with_more(
        "the first turn", ("referee", "hold", {"turn": 1}), ("referee", "end_turn", {"turn": 1})
    ),
    "dice": with_more(
        "the first turn",
        ("referee", "configure", {"real_dice": True}),
        ("red-1", "order", {"turn": 1, "command": "move", "to": "redkeep"}),
        ("red-2", "order", {"turn": 1, "command": "move", "to": "rustmoor"}),
        ("referee", "end_turn", {"turn": 1}),
    ),
    "over": with_more(
        "the first turn",
        ("referee", "configure", {"turns": 1}),
        ("referee", "end_turn", {"turn": 1}),
    ),
    "released": with_more(
        "the first turn",
        ("referee", "configure", {"turns": 1}),
        ("referee", "award", {"faction": "red", "points": 1, **WHY}),
        ("referee", "end_turn", {"turn": 1}),
        ("referee", "release", {}),
        ("referee", "step_ceremony", {"step": "pause"}),
        ("referee", "step_ceremony", {"step": "next"}),
    ),
    "a claim": with_a_claim,
    "a merge": with_a_merge,
    "a new seat": with_more(
        "the first turn", ("referee", "swap_seats", {"seat": "red-1", "other": "red-2"})
    ),
    "a queue": with_more(
        "a face-off",
        ("referee", "set_table_game", {"game": "generals"}),
        ("red-1", "declare", {"choice": "fight"}),
        ("red-1", "play_cards", {"count": 0}),
    ),
    "a latecomer": with_more("a dispatch", ("referee", "give_award", fields_of("give_award", 1))),
    "slides": with_more(
        "a lobby",
        ("referee", "set_lobby", {}),
        ("referee", "show_slide", {"slide": 2}),
        ("referee", "tick_off", {"seat": GUEST, "present": False}),
    ),
    "a fall": with_more("the first turn", ("referee", "set_destroyed", {"army": "red-1", **WHY})),
    "a garrison": with_more("mustering", ("referee", "place_garrison", {"province": "ford"})),
    "a reported draw": with_more("a fight in fog", ("red-1", "draw", {"army": "red-1"})),
    "two scores": with_more(
        "a fight in fog",
        ("blue-1", "report", {"army": "blue-1", "scores": {"red-1": 55, "blue-1": 54}}),
    ),
    "an open game": with_more("an open game", NEUTRAL),
    "an open report": with_more("an open report", NEUTRAL),
    "a fort": with_more("a fort", NEUTRAL),
    "a season": in_a_season,
    "moved": with_more("the first turn", ("referee", "stand_down", {"address": "http://b.test"})),
    "a draw": with_more("a duel", ("referee", "duel_draw", {"duel": 1})),
    **{
        name: with_more(name)
        for name in (
            "a face-off",
            "a melee",
            "a report",
            "a Return",
            "a review",
            "a rewind",
            "a duel",
            "a practice",
            "a draft",
            "a siege",
            "a pact",
            "a fight in fog",
        )
    },
}
CASES = [
    ("mustering", "referee", "", "start deploy set_lobby start_practice"),
    ("slides", "referee", "", "show_slide"),
    ("slides", "referee", "lobby/", "set_lobby add_guests tick_off"),
    ("slides", "referee", "lobby/", "start_draft"),
    ("a draft", "referee", "lobby/", "pick_player take_back_pick cancel_draft"),
    ("slides", "referee", "teams/", "make_teams"),
    ("mustering", "referee", "change-map/", "set_heraldry"),
    ("a practice", "referee", "", "end_practice"),
    ("a latecomer", "referee", "lobby/", "seat_guest"),
    ("a latecomer", "referee", "awards/", "give_award"),
    ("a latecomer", "red-overlord", "", "write_dispatch set_relation"),
    ("a pact", "red-overlord", "", "answer_pact withdraw_offer break_pact end_pact"),
    ("a pact", "blue-overlord", "", "offer_pact"),
    ("a fall", "red-1", "", "leave_return"),
    (
        "mustering",
        "referee",
        "people/",
        "add_warlord add_referee remove_seat drop_faction set_seat",
    ),
    ("mustering", "referee", "people/", "name_players reissue substitute swap_seats share_seats"),
    (
        "mustering",
        "referee",
        "settings/",
        "configure announce set_table_game set_stake_bonus finish_by",
    ),
    ("a short field", "referee", "people/", "add_faction enlist withdraw set_all_seats"),
    ("turn 1", "referee", "", "pause extend set_clock end_turn call_judge"),
    ("turn 1", "referee", "cards/", "order spoil_card remove_order hold"),
    ("turn 1", "referee", "battle/", "pass_cards back_coup"),
    ("turn 1", "referee", "undo", "undo"),
    ("turn 1", "red-1", "", "pass_cards call_judge back_coup"),
    ("turn 1", "red-messenger", "", "pass_cards"),
    ("turn 1", "red-overlord", "", "deal set_stance"),
    ("paused", "referee", "", "resume"),
    ("held", "referee", "", "cards_in"),
    ("dice", "referee", "", "roll"),
    ("over", "referee", "", "release"),
    ("released", "referee", "", "step_ceremony"),
    ("a claim", "referee", "lobby/", "merge_people set_details"),
    ("a merge", "referee", "people/", "undo_merge"),
    ("a new seat", "red-1", "", "settle_in"),
    ("a siege", "referee", "", "look"),
    ("a siege", "referee", "my-seat/", "play_as"),
    ("a face-off", "referee", "battle/", "declare_table declare"),
    ("a face-off", "red-1", "", "declare"),
    ("a report", "referee", "battle/", "eliminate storm play_cards"),
    ("a report", "referee", "battle/", "count_report overrule_report"),
    ("a report", "red-1", "", "withdraw_report"),
    ("a report", "blue-1", "", "dispute_report"),
    ("two scores", "referee", "", "choose_score"),
    ("a report", "referee", "correct/", "set_position set_destroyed set_control set_cards"),
    ("a report", "referee", "correct/", "set_stake"),
    ("a report", "referee", "correct/", "retire_faction"),
    ("a report", "referee", "rewind/?turn=1", "rewind"),
    ("a report", "green-1", "", "report play_cards"),
    ("a melee", "green-1", "", "declare"),
    ("a Return", "red-overlord", "", "answer_return"),
    ("a review", "referee", "", "publish"),
    ("a rewind", "referee", "", "redo"),
    ("a queue", "red-1", "", "duel_ready declare"),
    ("a queue", "referee", "battle/", "set_table_game"),
    ("a queue", "referee", "table-1/", "duel_begin"),
    ("a duel", "red-1", "", "duel_share"),
    ("a duel", "referee", "table-1/", "duel_draw"),
    ("a draw", "referee", "table-1/", "duel_reopen"),
    ("mustering", "referee", "garrisons/", "place_garrison"),
    ("a garrison", "referee", "garrisons/", "place_garrisons_fairly name_garrison_player"),
    ("a garrison", "referee", "garrisons/", "remove_garrison"),
    ("a siege", "referee", "battle/", "draw"),
    ("a siege", "referee", "correct/", "award"),
    ("a siege", "referee", "people/", "join_seats"),
    ("a fight in fog", "blue-overlord", "", "report"),
    ("a reported draw", "blue-overlord", "", "draw"),
    ("a fort", "referee", "correct/", "set_fort"),
    ("a fort", "referee", "land/", "set_province"),
    ("an open game", "red-overlord", "", "report_open_game decline_open_game"),
    ("an open report", "red-overlord", "", "dispute_open_game"),
    ("an open report", "green-overlord", "", "withdraw_open_report"),
    ("an open report", "referee", "battle/", "settle_open_game overrule_open_report"),
    ("moved", "referee", "", "set_standby"),
    ("a season", "referee", "", "set_deadline"),
    ("a season", "referee", "channels/", "add_channel test_channel switch_channel"),
    ("a season", "referee", "channels/", "remove_channel set_spectators"),
    ("a season", "red-overlord", "", "ready"),
    ("a season", "red-1", "", "set_game_time offer_times accept_time"),
    ("a season", "red-1", "you/", "set_discord_id set_zone hand_over"),
    ("a season", "green-1", "", "take_back"),
]
# The second of these names something that is no longer there, or a place that is taken.
OUTDATED = (
    "remove_seat",
    "drop_faction",
    "withdraw",
    "seat_guest",
    "remove_garrison",
    "place_garrison",
    "remove_channel",
    "retire_faction",
)
SWEPT = ("referee", "phone", "parts", "lobby", "teaching", "dispatch", "ending")


def test_the_cases_have_every_action_of_these_pages():
    folders = (ROOT / "templates" / name for name in SWEPT)
    sources = " ".join(path.read_text("utf-8") for each in folders for path in each.rglob("*.html"))
    sources += " ".join(path.read_text("utf-8") for path in ROOT.glob("templates/games/*.html"))
    # Taking a dispatch needs its letters, so test_dispatches.py takes one twice.
    pressed = {"take_dispatch"} | {kind for *_, kinds in CASES for kind in kinds.split()}
    assert set(re.findall(r'\b(?:act|say_of)\("(\w+)"', sources)) == pressed


def outcome(war):
    """All that a referee knows, but for when the same thing was last said."""
    desk = war.briefing()
    orders = [
        row["counted"] and (row["counted"]["order"], row["counted"]["spoiled"])
        for row in desk["intake"]
    ]
    notices = [each["text"] for each in desk["announcements"]]
    return desk | {
        "intake": (orders, [row["cards"] for row in desk["intake"]]),
        "announcements": notices,
        "presses": None,
        "channels": [(each["url"], each["on"]) for each in desk["channels"]],
    }


@pytest.mark.parametrize(("scene", "seat", "page", "kinds"), CASES)
def test_nothing_happens_twice(served, devices, scene, seat, page, kinds):
    devices.tolerate("409", "422")
    hook = served.hooks.url("another")
    one, other = (Presser(without_maps(devices.blank(LAPTOP)), hook) for _ in range(2))

    def opened(*browsers):
        war = SCENES[scene](served)
        address = f"undo/{war.briefing()['changes'][0]['entry']}/" if page == "undo" else page
        for each in browsers:
            each.page.goto("about:blank")
            each.page.context.clear_cookies()
            each.page.context.add_cookies(
                [
                    {"name": n, "value": v, "url": outside(served)}
                    for n, v in war.browser(seat).cookies.items()
                ]
            )
            each.page.goto(outside(served) + war.address(seat, address))
        for each in browsers:
            settled(each.page)
        return war

    war = opened(one, other)
    found = controls(one.page, kinds.split())
    assert {kind for kind, _ in found} == set(kinds.split())
    for number, (kind, index) in enumerate(found):
        war = opened(one, other) if number else war
        point, _ = one.press(index), other.press(index)
        assert one.release() == 200, kind
        once = outcome(war)
        # These go on to another page.
        if page not in ("undo", "teams/", "you/", "rewind/?turn=1", "change-map/", "my-seat/"):
            assert not point or one.second_tap(point) == 0, kind
            assert len(one.sent) == 1, kind
        assert other.release() in ((409, 422) if kind in OUTDATED else (200, 409)), kind
        assert outcome(war) == once, kind
