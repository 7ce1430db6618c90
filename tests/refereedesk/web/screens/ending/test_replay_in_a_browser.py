import pytest
from playwright.sync_api import expect

from tests.support.axe import faults
from tests.support.browsers import PROJECTOR, SMALL_PHONE, press, scrolls_sideways

MARKUP = "</script></style><img src=x onerror=\"alert(1)\"> & 'so' on"


@pytest.fixture(scope="module")
def released(served, play_out):
    war = play_out(served, name=MARKUP)
    war.do("referee", "name_players", names={"red-1": MARKUP, "blue-1": "W" * 80})
    war.reveal()
    return war


def expect_turn(page, heading, red_1):
    expect(page.locator(".tally:visible h2")).to_have_text(heading, ignore_case=True)
    expect(page.locator(".banner[data-army=red-1]")).to_have_attribute("data-province", red_1)


def test_a_warlord_steps_through_the_war_on_a_small_phone(devices, released):
    phone = devices.seat(released, "blue-1", "replay/", size=SMALL_PHONE)
    expect_turn(phone, "The armies gather", "rustmoor")
    press(phone, "The next turn")
    expect_turn(phone, "Turn 1", "ford")
    phone.get_by_role("slider").fill("4")
    expect_turn(phone, "Turn 4", "bluehall")
    expect(phone.locator("[data-province=bluehall][data-control=red]")).to_have_count(1)
    expect(phone.locator(".story:visible")).to_contain_text("take Bluehall")
    phone.keyboard.press("ArrowLeft")
    expect_turn(phone, "Turn 3", "bluehall")
    assert (scrolls_sideways(phone), faults(phone)) == (False, [])


def test_play_runs_to_the_victory_and_stops_on_one_screen_of_a_projector(devices, released):
    wall = devices.seat(released, "war-room", "replay/", size=PROJECTOR)
    expect_turn(wall, "The armies gather", "rustmoor")
    wall.clock.install(time=0)
    wall.clock.pause_at(3600)
    press(wall, "Play")
    expect_turn(wall, "Turn 1", "ford")
    press(wall, "Pause")
    wall.clock.run_for(60_000)
    expect_turn(wall, "Turn 1", "ford")
    press(wall, "Play")
    wall.clock.run_for(60_000)
    expect_turn(wall, "Victory to red", "bluehall")
    for part in "war-map", ".transport", ".tally:visible", ".plot", ".story:visible":
        expect(wall.locator(part)).to_be_in_viewport(ratio=0.99)
    press(wall, "Play")
    expect_turn(wall, "The armies gather", "rustmoor")


def test_the_downloaded_file_works_alone_and_asks_for_nothing(devices, released, tmp_path):
    phone = devices.seat(released, "blue-1", "replay/")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="The replay as one file").click()
    download.value.save_as(saved := tmp_path / "replay.html")

    home, asked = devices.blank(offline=True), []
    home.on("request", lambda request: asked.append(request.url))
    home.goto(saved.as_uri())
    home.get_by_role("slider").fill("2")
    expect_turn(home, "Turn 2", "woadfen")
    expect(home).to_have_title(f"Replay · {MARKUP}")
    expect(home.locator("#standings")).to_contain_text(MARKUP)
    assert home.evaluate("document.fonts.load('700 1em \"Alegreya SC\"').then((f) => f.length)")
    assert [url for url in asked if not url.startswith("data:")] == [saved.as_uri()]


@pytest.fixture(scope="module")
def fogged(served):
    war = served.small_war(format="club", turns=3)
    war.ring(red_1="ford")
    war.ring()
    war.do("referee", "look")
    return war


@pytest.mark.parametrize("as_a_file", [False, True])
def test_another_view_keeps_the_turn(devices, fogged, tmp_path, as_a_file):
    if as_a_file:
        saved = tmp_path / "replay.html"
        saved.write_bytes(fogged.page("referee", "replay/replay.html").content)
        page = devices.blank(offline=True)
        page.goto(saved.as_uri())
    else:
        page = devices.seat(fogged, "referee", "replay/?eyes=red")
    page.get_by_role("slider").fill("1")
    for eyes, in_fog in ("green", 1), ("", 0), ("red", 0), ("green", 1):
        page.get_by_label("Whose view").select_option(eyes)
        expect(page.locator(".story:visible")).to_have_attribute("data-eyes", eyes)
        expect_turn(page, "Turn 1", "ford")
        expect(page.locator(".story:visible li:visible")).to_have_text(
            ["red 1 marches to Stonyford."]
        )
        expect(page.locator("[data-fog=redkeep]")).to_have_count(in_fog)
        expect(page.locator("[data-army=red-2]")).to_have_count(1 - in_fog)


def test_the_list_goes_back_if_a_view_does_not_arrive(devices, fogged):
    page = devices.seat(fogged, "referee", "replay/")
    expect_turn(page, "The armies gather", "rustmoor")
    page.route("**/?eyes=*", lambda route: route.fulfill(body=""))
    page.get_by_label("Whose view").select_option("green")
    expect(page.get_by_label("Whose view")).to_have_value("")
    expect(page.locator(".story:visible")).to_have_attribute("data-eyes", "")
