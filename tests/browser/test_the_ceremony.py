"""Reloading, a new screen and a restart all find the ceremony where it is."""

from playwright.sync_api import expect

from tests.support.browsers import press, settled


def names_the_winner(page):
    return any(words in page.content() for words in ("win the war", "Victory", 'class="score"'))


def test_no_screen_names_the_winner_before_its_card(server, devices):
    devices.tolerate("WebSocket", "ERR_CONNECTION", "503")
    war = server.site.small_war(turns=1)
    screens = [devices.seat(war, seat) for seat in ("war-room", "battle-room", "red-overlord")]
    war.ring(red_1="ford")
    desk = devices.seat(war, "referee")
    expect(desk.locator("#results")).to_contain_text("red win the war")

    def none_tells(card):
        for screen in screens:
            screen.reload()
            expect(
                settled(screen).locator(f"#ceremony-{card}" if card else "#clock")
            ).to_be_visible()
            assert not names_the_winner(screen)

    none_tells(None)
    press(desk, "Release the results")
    expect(screens[0].locator("#ceremony-1")).to_be_visible()  # The clock has turned it.
    server.kill()
    server.start()
    card = war.briefing()["ceremony"]
    assert card["paused"]
    assert card["number"] < card["last"]
    screens.append(devices.seat(war, "blue-1"))
    desk.reload()
    for number in range(card["number"], card["last"]):
        none_tells(number)
        expect(settled(desk).locator("#need-ceremony")).to_contain_text(f"card {number + 1} of")
        press(desk, "Next card")
    for screen in screens:
        expect(screen.locator("#ceremony .winner h2")).to_have_text("red")
    press(desk, "End it")
    for screen in screens:
        expect(screen.locator("#results")).to_contain_text("red win the war")
    expect(screens[1].locator(".door")).to_contain_text("Scan for the records")
