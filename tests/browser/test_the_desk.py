from playwright.sync_api import expect

from tests.support.browsers import ONE_HAND, confirm, press, scrolls_sideways, settled
from tests.support.hands import open_tab, record_result, ring, shows_turn, stands_in


def type_cards(desk, *lines):
    box = desk.get_by_label("Type it, and press Enter")
    for line in lines:
        box.fill(line)
        box.press("Enter")
        expect(box).to_have_value("")


def test_an_event_with_no_phones_at_all(served, devices):
    desk = devices.organiser(served)
    desk.get_by_role("link", name="Create an event").click()
    desk.get_by_label("Name").fill("Paper War")
    desk.get_by_label("Turns").fill("3")
    press(desk, "Create the event")
    expect(desk.locator("#muster")).to_be_visible()
    with desk.context.expect_page() as opened:
        settled(desk).get_by_role("link", name="War Room screen").click()
    wall = opened.value

    open_tab(desk, "People").get_by_label("Elves 1", exact=True).fill("Rowan")
    desk.keyboard.press("Enter")
    press(desk, "Everyone plays on paper")
    confirm(desk)
    expect(desk.locator("#seat-nothrog-3 .tag")).to_have_text("paper")
    open_tab(desk, "War Room").get_by_text("Place them yourself").click()
    for number, (faction, place) in enumerate([("elves", "Calix"), ("dwarves", "Condor Pass")], 1):
        desk.locator(f'[name="positions/{faction}-1"]').select_option(label=place)
        expect(desk.locator("#muster")).to_contain_text(f"{number} of 18")
    press(desk, "Reveal, and start turn 1")
    confirm(desk)
    stands_in(wall, "elves-1", "calix")

    # One card is typed before the bell, and one is still in the referee's hand.
    type_cards(open_tab(desk, "Cards"), "el1 m merr")
    ring(desk, 1)
    expect(desk.locator("#need-cards")).to_be_visible()
    type_cards(desk, "dw1 m densk")
    press(desk, "All cards are in")
    confirm(desk)
    shows_turn(desk, 2)
    type_cards(desk, "el1 cm sarak", "dw1 m sarak")
    ring(desk, 2)
    press(desk, "All cards are in")
    confirm(desk)
    stands_in(wall, "dwarves-1", "sarakia")

    press(open_tab(desk, "Battle Room"), "They fight")
    desk.get_by_text("Votes, cards and the Storm").click()
    press(desk.get_by_role("listitem").filter(has_text="Dwarves 1").first, "Play 1")
    expect(desk.get_by_text("played 1")).to_be_visible()
    record_result(desk, "Dwarves 1", "Elves 1")
    stands_in(wall, "dwarves-1", None)
    expect(desk.locator("#roll-elves-1")).to_contain_text("Rowan")
    ring(desk, 3)
    press(desk, "All cards are in")
    confirm(desk)
    press(desk, "Release the results")
    press(desk, "End it")
    expect(wall.locator("#results")).to_contain_text("Elves win the war")


def test_a_wrong_elimination_is_mended_a_turn_late(served, devices):
    war = served.small_war()
    war.fight_at_the_ford()
    war.do("red-1", "play_cards", count=1)
    war.do("referee", "eliminate", army="red-1", by="blue-1")
    war.ring(green_2="mossdale")
    war.order("red-2", "move", "rustmoor")
    desk, wall = devices.seat(war, "referee", "correct/"), devices.seat(war, "war-room")
    phone = devices.seat(war, "red-1")

    rewind = desk.locator("#rewind")
    rewind.get_by_label("To turn").fill("2")
    press(rewind, "Rewind…")
    desk.locator("#rewinding").get_by_label("Reason").fill("It was blue who fell")
    with desk.expect_navigation():
        press(desk, "Rewind")
    settled(desk)
    shows_turn(wall, 2)
    wrong = desk.get_by_role("listitem").filter(has_text="falls to")
    wrong.get_by_role("link", name="Undo…").click()
    expect(desk.locator("details.panel")).to_contain_text("Stonyford")
    press(desk, "Undo it")
    stands_in(wall, "red-1", "ford")
    expect(desk.locator("#rewind")).to_be_visible()
    record_result(open_tab(desk, "Battle Room"), "blue 1", "red 1")
    stands_in(wall, "blue-1", None)

    for page in wall, phone:
        expect(page.get_by_text("A referee made a correction")).to_be_visible()
    ring(desk, 2)
    stands_in(wall, "green-2", "mossdale")
    expect(phone.locator("#cards")).to_contain_text("1 resource card in hand")
    assert war.briefing("blue-1")["returns_in"] == 3
    assert war.briefing("red-2")["order"] == {"command": "move", "to": "rustmoor"}


def test_a_result_takes_three_taps_of_one_thumb(served, devices):
    war = served.small_war()
    war.fight_at_the_ford()
    war.ring(green_1="ford")
    desk = devices.seat(war, "referee", "battle/", ONE_HAND)
    form = desk.locator("form.result")
    for target in (
        form.get_by_role("group", name="Who fell?").locator("label", has_text="red 1"),
        form.get_by_role("group", name="To whom?").locator("label", has_text="green 1"),
        form.get_by_role("button", name="Record the result"),
    ):
        assert target.bounding_box()["height"] >= 44
        assert not scrolls_sideways(desk)
        target.tap()
    expect(desk.locator("#changes")).to_contain_text("red 1 falls to green 1")
    assert "Stonyford" not in desk.locator("main").inner_text()


def test_check_in_shows_who_is_connected(served, devices):
    event = served.create()
    desk = devices.seat(event, "referee", "people/")
    light = desk.locator("#seat-elves-1 seat-light")
    expect(light).to_have_text("Not connected")
    phone = devices.seat(event, "elves-1")
    expect(light).to_have_text("Connected")
    desk.get_by_label("More for Elves 1").click()
    press(desk.locator("#seat-elves-1"), "Reissue the badge")
    confirm(desk)
    expect(phone.get_by_text("That code no longer opens a seat")).to_be_visible()
    expect(light).to_have_text("Not connected")


def test_a_turn_is_reviewed_with_real_dice(served, devices):
    war = served.small_war()
    desk = devices.seat(war, "referee", "settings/")
    for option in "Review each turn", "Roll real dice":
        desk.get_by_label(option).check()
    war.ring(red_1="ford")  # An update must leave the half-filled form alone.
    expect(desk.locator('[name="turns"]')).to_have_attribute("min", "2")
    press(desk.locator("#rules"), "Save the settings")
    expect(desk.get_by_text("The settings are saved.")).to_be_visible()
    war.ring(red_1="woadfen", blue_1="ford")
    open_tab(desk, "War Room").get_by_label("red 1, roll 1").fill("18")
    desk.get_by_label("blue 1, roll 1").fill("4")
    press(desk, "Enter the rolls")
    expect(desk.locator("#need-review")).to_be_visible()
    stands_in(desk, "red-1", "ford")
    press(desk, "Publish the turn")
    stands_in(desk, "red-1", "woadfen")


def test_the_demo_plays_by_itself_and_a_seat_can_be_taken_over(server, devices):
    desk = devices.organiser(server.site)
    press(desk, "Watch a demo")
    press(desk, "Skip to the war")
    expect(desk.locator("#map .banner")).to_have_count(18)
    press(desk, "Pause")
    expect(desk.get_by_role("button", name="Resume")).to_be_visible()
    press(desk.locator("#seat-deverenians-1"), "Take over")
    expect(desk.locator("order-picker")).to_be_attached()
    assert "/deverenians-1/" in desk.url


def test_a_typed_card_is_read_whole_or_not_at_all(served, devices):
    war = served.small_war()
    desk = devices.seat(war, "referee", "cards/")
    box = desk.get_by_label("Type it, and press Enter")
    for line in "re1 c stony", "re1 m atlantis", "re1 m r", "re1 m", "re1 charge", "re9 s":
        box.fill(line)
        assert not box.evaluate("box => box.form.checkValidity()"), line
    for line, command, to in [
        ("red 1 capture and move to Stonyford", "capture_move", "ford"),
        ("RE1 Capture", "capture", None),
        ("re1 c m moss", "capture_move", "mossdale"),
        ("re1 move to woad", "move", "woadfen"),
    ]:
        type_cards(desk, line)
        assert war.briefing("red-1")["order"] == {"command": command, "to": to}


def test_a_card_typed_while_another_is_on_its_way_is_kept(served, devices):
    war, held = served.small_war(), []
    desk = devices.seat(war, "referee", "cards/")
    desk.route("**/act", lambda route: held.append(route), times=1)
    box = desk.get_by_label("Type it, and press Enter")
    for line in "re1 c", "bl1 s":
        box.fill(line)
        box.press("Enter")
    expect(desk.locator("#toast")).to_contain_text("still on its way")
    held[0].continue_()
    expect(desk.locator("#toast")).to_contain_text("red 1 is sealed")
    expect(box).to_have_value("bl1 s")


def test_the_rulebooks_event_takes_four_taps_and_a_name_to_reach_turn_1(served, devices):
    desk = devices.organiser(served)
    desk.get_by_role("link", name="Create an event").click()
    desk.get_by_label("Name", exact=True).fill("The Midwinter War")
    press(desk, "Create the event")
    press(desk, "Reveal, and start turn 1")
    confirm(desk)
    expect(desk.locator("#clock")).to_contain_text("Turn 1 of 11")
