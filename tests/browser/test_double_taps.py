"""A double tap on the buttons that send no action: plain forms, and the moves of table games."""

import json

import pytest

from battles.games.catalogue import games
from tests.support.browsers import TABLET, outside, without_maps
from tests.support.games import Duel, catch_up

POSTING = "form[method=post] button:not([type=button]):visible"
MOST_FORMS = 4
"""Any more on a page are those of further events or maps."""
MOVES = "[data-moves] button[data-move]:enabled:visible"


def is_form(request):
    return request.method == "POST" and request.is_navigation_request()


def double_tap(page, button):
    """On the button, and then on Yes if it asks."""
    button.dblclick()
    if (dialog := page.locator("dialog#confirm")).is_visible():
        dialog.get_by_role("button", name="Yes").dblclick()


@pytest.mark.parametrize(
    "address",
    [
        *("/", "/?code", "/venue/", "/practice/", "/organiser/new/", "/organiser/restore/"),
        *("/organiser/maps/", "/organiser/maps/accordlands/", "/organiser/cards/warlord-protocol/"),
    ],
)
def test_a_form_is_posted_once(served, devices, address):
    served.small_war().ring()
    page, posts = without_maps(devices.organiser(served)), []

    def count(route):
        posts.append(route.request.url)
        route.fulfill(status=204)  # The page stays, as it does on a slow link.

    page.route("**/*", lambda route: count(route) if is_form(route.request) else route.fallback())
    page.goto(outside(served) + address)
    buttons = page.locator(POSTING).count()
    assert buttons or address == "/organiser/restore/"
    for number in range(min(buttons, MOST_FORMS)):
        page.reload()
        for field in page.locator(
            "form[method=post] :is(input, textarea)[required]:not([type=file]):visible"
        ).all():
            field.fill(field.input_value() or "Hazel")
        posts.clear()
        with page.expect_response(lambda response: is_form(response.request)):
            double_tap(page, page.locator(POSTING).nth(number))
        page.evaluate("fetch('/health')")  # A second post would have left before this.
        assert len(posts) == 1, (number, posts)


@pytest.mark.parametrize("game", games())
def test_a_move_is_sent_once(served, devices, game):
    """Each kind that the first player is offered as bots play, but those meant to be repeated."""
    duel, sent, tried = Duel.begun(served, game), [], set()
    page = devices.seat(duel.event, duel.armies[0], size=TABLET)

    def count(route):
        sent.append(route.request.post_data_json["move"]["type"])
        route.fulfill(json={})

    page.route("**/act", count)
    tried.update(page.locator("[data-moves]").get_attribute("data-loose").split())
    for _ in range(25):
        catch_up(page, duel.sight(0)["beat"])
        page.evaluate("document.querySelectorAll('.game details').forEach(d => d.open = true)")
        for move in page.locator(MOVES).evaluate_all("all => all.map(b => b.dataset.move)"):
            if (kind := json.loads(move)["type"]) not in tried:
                tried.add(kind)
                with page.expect_response("**/act"):
                    double_tap(page, page.locator(f"{MOVES}[data-move='{move}']").first)
        if not duel.bot_moves() or duel.sight(0)["outcome"]:
            break
    assert sent
    assert len(sent) == len(set(sent)), sent
