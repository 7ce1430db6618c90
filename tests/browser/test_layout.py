"""The fullest war fits every wall and phone, and what needs an answer stays in view."""

import pytest
from playwright.sync_api import expect

from tests.support import layout, scenes
from tests.support.browsers import LAPTOP, SMALL_PHONE, outside, press, settled, without_maps

WALLS = [(1024, 768), (1280, 720), (1920, 1080), (3840, 2160)]
ALWAYS_WHOLE = (
    ".score, .results .number, .table-head, .tables .army-number, .gates .army-number,"
    " .announcement, .clock"
)
DESK = ["", "battle/", "cards/", "people/", "correct/", "settings/", "journal/"]


def visit(page, event, seat, path=""):
    """Opens a seat's page without its maps and shadows, which are slow to paint."""
    if page.url == "about:blank":
        without_maps(page)
    if event.address(seat) not in page.url:
        page.context.clear_cookies()
        page.goto(f"{outside(event.site)}/join/{event.codes[seat]}", wait_until="commit")
    page.goto(outside(event.site) + event.address(seat, path))
    return settled(page)


def on_walls(page, event):
    for seat in "war-room", "battle-room":
        visit(page, event, seat)
        for size in WALLS:
            yield from (f"{seat} {size}: {f}" for f in layout.faults(page, size, 14, ALWAYS_WHOLE))


def on_phones(page, event, pages):
    page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    for seat, path in pages:
        visit(page, event, seat, path)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        yield from (f"{seat} {path}: {f}" for f in layout.faults(page))


def stays_in_view(page, target):
    for place in "0", "document.body.scrollHeight / 2", "document.body.scrollHeight":
        page.evaluate(f"scrollTo(0, {place})")
        expect(target).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("name", "paths"), [(layout.longest, DESK), (layout.realistic, [""])])
def test_twelve_factions_fit_from_the_muster_to_the_end(served, devices, name, paths):
    event, page = layout.mustering(served, name), devices.blank(SMALL_PHONE)
    mains = [("f0-overlord", ""), ("referee", "")]
    found = [*on_walls(page, event), *on_phones(page, event, mains)]

    layout.go_to_war(event)
    players = [("f7-3", ""), ("f2-1", ""), ("f2-messenger", ""), ("f5-1", "orders/")]
    found += on_phones(page, event, players)
    visit(page, event, "f0-1").get_by_role("radio", name="Move", exact=True).check()
    found += layout.faults(page)

    layout.ask_three_returns(event)
    desk = [("referee", path) for path in paths]
    found += [*on_walls(page, event), *on_phones(page, event, [mains[0], *desk])]

    layout.finish(event)
    found += [*on_walls(page, event), *on_phones(page, event, [*mains, ("f0-1", "replay/")])]
    for size in WALLS:
        found += layout.faults(page, size, 14)
    assert found == []


def test_the_usual_war_shortens_and_hides_nothing_on_its_walls(served, devices):
    event, page = scenes.mid_game(served), devices.blank()
    for seat in "war-room", "battle-room":
        visit(page, event, seat)
        for size in WALLS[:3]:
            assert layout.faults(page, size, 14, ".standings, .tables, .fallen") == []


def test_questions_and_the_winner_stay_in_view_and_leave_room_to_read(served, devices):
    event = layout.mustering(served, layout.realistic)
    layout.go_to_war(event)
    layout.ask_three_returns(event)
    page = devices.blank(SMALL_PHONE)
    for seat in "referee", "f0-overlord":
        questions = visit(page, event, seat).locator("[id^=return-]")
        expect(questions).to_have_count(3)
        for width, height in LAPTOP, SMALL_PHONE:
            page.set_viewport_size({"width": width, "height": height})
            stays_in_view(page, questions.first)
            assert questions.first.locator("..").bounding_box()["height"] < 0.61 * height
    for left in 2, 1, 0:
        stays_in_view(page, questions.first)
        press(questions.first, "Refuse")
        expect(questions).to_have_count(left)
    event.reveal()
    for seat in "f0-overlord", "referee":
        stays_in_view(page, visit(page, event, seat).locator("#results .victory h2"))


def test_rows_that_cannot_fit_take_turns_until_all_have_been_shown(served, devices):
    event, page = served.create(armies=20), devices.blank(WALLS[0])
    event.do("referee", "name_players", names=dict.fromkeys(event.briefing()["armies"], "Rowan"))
    page.clock.install()
    teams = visit(page, event, "battle-room").locator(".tables > *")
    assert layout.faults(page) == []
    shown = [set(teams.locator("h2:visible").all_inner_texts())]
    for _ in range(6):
        page.clock.fast_forward(8000)
        shown.append(set(teams.locator("h2:visible").all_inner_texts()))
    assert len(shown[0]) < len(set().union(*shown)) == 6
    assert shown[0] in shown[1:]


NARROW = "width: 40px; white-space: nowrap; overflow: hidden"


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        (f'<p style="{NARROW}">Northumberland</p>', "is cut off"),
        ('<div style="height: 8px; overflow: hidden"><b>Calix</b></div>', "is cut off"),
        (f'<p class="whole" style="{NARROW}; text-overflow: ellipsis">1234567</p>', "is cut off"),
        ('<p class="whole" style="visibility: hidden">12</p>', "is hidden"),
        ('<p style="width: 40px; background: red">Northumberland</p>', "spills out of its box"),
        ('<p style="margin-left: -30px">Calix</p>', "is off the screen"),
        ('<html style="overflow: hidden"><p style="margin-top: 99vh">Calix', "is off the screen"),
        ('<p>Calix</p><p style="margin-top: -30px">Myreth</p>', "overlaps"),
        ('<p style="font-size: 13px">Calix</p>', "is 13.0 px"),
        ('<div style="transform: scale(0.5)"><p>Calix</p></div>', "is 8.0 px"),
        ('<div style="scale: 0.5"><p>Calix</p></div>', "is 8.0 px"),
        ('<svg width="50" viewBox="0 0 100 100"><text y="50">Calix</text></svg>', "is 8.0 px"),
        (f'<p style="{NARROW}; text-overflow: ellipsis">Northumberland</p>', None),
        (f'<p style="{NARROW}; overflow: auto">Northumberland</p>', None),
    ],
)
def test_the_detector_notices_each_fault(devices, html, fault):
    page = devices.blank(SMALL_PHONE)
    page.set_content(f"<!doctype html>{html}")
    found = layout.faults(page, least=14, whole=".whole")
    assert [fault in each for each in found] == ([True] if fault else [])


def test_the_state_sheet_prints_long_names_whole(served, devices):
    event = served.create()
    event.do("referee", "name_players", names={"elves-1": layout.realistic("player", 1)})
    event.do("referee", "start")
    page = visit(devices.blank(), event, "referee", "print/state/")
    page.locator("body[data-fitted]").wait_for()
    expect(page.locator(".faction-box").get_by_text("Featherstonehaugh")).to_be_visible()
    assert layout.faults(page, whole=".faction-box") == []


def test_the_clocks_buttons_are_never_squeezed_beside_it(served, devices):
    page = devices.seat(served.small_war(), "referee", "battle/")
    for width in range(320, 660, 10):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator("#pause").bounding_box()["height"] < 50, width
