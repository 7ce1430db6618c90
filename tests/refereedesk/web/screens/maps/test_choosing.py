"""Choosing a map for an event, and reading how fair it is."""

import json

from playwright.sync_api import expect

from campaigns import club_rules
from tests.support import axe
from tests.support.browsers import SMALL_PHONE, outside, press, scrolls_sideways
from tests.support.maps import LOPSIDED, upload


def test_an_event_for_two_is_offered_a_map_made_for_them(served, devices):
    page = devices.organiser(served, SMALL_PHONE)
    page.goto(f"{outside(served)}/organiser/new/")
    page.get_by_label("Name", exact=True).fill("A duel")
    page.get_by_label("Nothrog").uncheck()
    expect(page.locator("#offer")).to_contain_text("Use a map made for 5")
    page.get_by_label("How many factions?").select_option("2")
    expect(page.get_by_label("A map made for 2")).to_be_checked()
    expect(page.locator(".province[data-capitol]")).to_have_count(2)
    shown = page.locator("svg.map").get_attribute("aria-label")
    assert not scrolls_sideways(page)
    assert axe.faults(page) == []

    press(page, "Create the event")
    page.wait_for_url("**/c/**")
    page.goto(page.url.partition("/referee/")[0] + "/referee/print/maps/")
    expect(page.locator("svg.map").first).to_have_attribute("aria-label", shown)


def test_a_lopsided_file_is_charted_as_unfair(served, devices):
    page = devices.organiser(served, SMALL_PHONE)
    page.goto(f"{outside(served)}/organiser/maps/")
    assert axe.faults(page) == []
    upload(page, "Upload a map file", "tilted.json", json.dumps(LOPSIDED).encode())
    page.get_by_text("Try other factions, formats or terms").click()
    page.get_by_label("Turns").fill("5")
    page.get_by_label("Campaigns", exact=True).fill("100")
    press(page, "Play")
    expect(page.locator("#report")).to_contain_text("played 100 campaigns of 5 turns")
    expect(page.locator(".verdict")).to_contain_text("Unfair.")
    blue, red = (bar.bounding_box()["width"] for bar in page.locator(".win-chart .bar").all())
    assert red > 1.5 * blue > 0
    assert not scrolls_sideways(page)
    assert axe.faults(page) == []


def test_back_shows_the_form_as_it_was_left_and_creates_that_event(served, devices):
    page = devices.organiser(served)
    page.goto(f"{outside(served)}/organiser/new/")
    page.get_by_label("How many factions?").select_option("2")
    press(page, "Generate another")
    expect(page.locator("#map-generated")).to_have_value("generated.5.1.elves.dwarves")
    page.get_by_label("Name", exact=True).fill("A duel")
    page.get_by_role("link", name="Draw your own").click()
    page.wait_for_url("**/maps/?*")
    page.go_back()
    expect(page.get_by_label("Name", exact=True)).to_have_value("A duel")
    expect(page.locator("[name=map]:checked")).to_have_value("generated.5.1.elves.dwarves")
    expect(page.locator("[name=factions]:checked")).to_have_count(2)
    shown = page.locator("svg.map").get_attribute("aria-label")
    press(page, "Create the event")
    page.wait_for_url("**/c/**")
    page.goto(page.url.partition("/referee/")[0] + "/referee/print/maps/")
    expect(page.locator("svg.map").first).to_have_attribute("aria-label", shown)


def test_a_choice_that_the_server_did_not_hear_is_taken_back(served, devices):
    devices.tolerate("ERR_INTERNET_DISCONNECTED")
    page = devices.organiser(served)
    page.goto(f"{outside(served)}/organiser/new/")
    expect(page.locator("svg.map")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_label("A map made for 6").click()
    expect(page.locator("#toast")).to_contain_text("could not offer a map")
    expect(page.locator("#map-accordlands")).to_be_checked()


def test_the_fairness_report_is_about_those_who_are_ticked(served, devices):
    form = devices.organiser(served)
    form.goto(f"{outside(served)}/organiser/new/")
    form.get_by_label("Name").fill("Round")
    form.get_by_label("Turns").fill("2")
    form.get_by_label("Nothrog").uncheck()
    expect(form.locator("#offer")).to_contain_text("Use a map made for 5")
    with form.expect_popup() as opened:
        form.get_by_role("link", name="Is it fair?").click()
    page = opened.value
    expect(page.locator(".win-chart .bar")).to_have_count(5)
    expect(page.get_by_label("Turns")).to_have_value("2")
    page.get_by_role("checkbox", name="Elves").uncheck()
    expect(page.locator(".win-chart .bar")).to_have_count(4)
    page.get_by_role("link", name="Create an event on it").click()
    expect(page.locator("[name=factions]:checked")).to_have_count(4)
    expect(page.get_by_label("Name")).to_have_value("Round")


def test_the_fairness_report_plays_by_the_options_that_the_form_shows(served, devices):
    form = devices.organiser(served)
    form.goto(f"{outside(served)}/organiser/new/?format=club&turns=2")
    form.get_by_label("Does land matter in your games?").check()
    with form.expect_popup() as opened:
        form.get_by_role("link", name="Is it fair?").click()
    page = opened.value
    page.get_by_text("Try other factions").click()
    with page.expect_response("**/fairness") as asked:
        press(page, "Play")
    rules = asked.value.request.post_data_json["rules"]
    assert (asked.value.status, rules["claims"], rules["sight"]) == (200, "each_turn", "fog")


def test_house_rules_come_along_from_the_form_to_the_report_and_back(served, devices):
    form = devices.organiser(served)
    form.goto(f"{outside(served)}/organiser/new/?format=club")
    upload(form, "Start from a rules file", "rules.json", club_rules.example_text())
    expect(form.locator("#toast")).to_contain_text("now has those rules")
    form.get_by_label("Turns", exact=True).fill("999")
    form.get_by_role("link", name="Is it fair?").click()
    expect(form.get_by_label("Turns", exact=True)).to_be_focused()
    form.get_by_label("Turns", exact=True).fill("1")
    with form.expect_popup() as opened:
        form.get_by_role("link", name="Is it fair?").click()
    page = opened.value
    page.get_by_role("link", name="Create an event on it").click()
    expect(page.locator("[name=house_rules]")).to_have_value(club_rules.example().house_rules)


def test_the_form_is_kept_while_a_map_is_made_and_not_for_the_next_event(served, devices):
    page = devices.organiser(served)
    page.goto(f"{outside(served)}/organiser/new/?format=club")
    page.get_by_label("Name", exact=True).fill("Thursdays")
    page.get_by_role("link", name="Draw your own").click()
    for name in "Thursdays", "":
        press(page, "Generate a map")
        expect(page.locator("option", has_text="Your new event")).to_have_count(1 if name else 0)
        page.get_by_role("link", name="Create an event on it").click()
        expect(page.get_by_label("Name", exact=True)).to_have_value(name)
        expect(page.locator("[name=factions]:checked")).to_have_count(4)
        page.wait_for_load_state()
        page.goto(f"{outside(served)}/organiser/maps/")
