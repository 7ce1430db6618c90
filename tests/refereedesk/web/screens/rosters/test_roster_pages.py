import html
import json
import re

from campaigns.storage import store
from tests.support.events import SMALL_MAP


def preview(event, cells):
    return event.post("referee", "roster/", data={"cells": cells})


def text(response):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", response.text)).split())


def accept(event, response):
    action = json.loads(html.unescape(re.search('data-act="([^"]+)"', response.text)[1]))
    event.do("referee", action.pop("type"), **action)


def test_the_preview_says_what_would_happen_and_changes_nothing(site):
    event = site.create(map=SMALL_MAP, armies=2, rules={"unique_warlords": True})
    event.do("referee", "name_players", names={"red-1": "Old Hand", "red-2": "Ada"})
    before = store.load(event.id).document
    cells = "Ada,Red,Overlord/Messenger\nBo,Red,,Ironhall\nBo,Blue,,Iron Hall"
    shown = text(preview(event, f"Name,Team,Role,Warlord\n{cells}"))
    for words in (
        "3 players in 2 teams",
        "Overlord Ada Was red 2",
        "Messenger Ada Shares the Overlord’s badge",
        "Warlord 1 Bo as Ironhall New badge",
        "1 army instead of 2",
        "Overlord Not on the roster",
        "badges stop working: Old Hand.",
        "taken as different people: Bo.",
        "Nobody is listed for green.",
        "repeats: Iron Hall (Bo), Ironhall (Bo).",
    ):
        assert words in shown
    assert store.load(event.id).document == before


def test_a_bad_paste_lists_its_problems_and_keeps_the_cells(war):
    answer = preview(war, "Name\tFaction\n<b>Ada</b>\tOrcs\n\tRed")
    assert answer.status_code == 422
    assert "Row 2: there is no faction 'Orcs'" in text(answer)
    assert "Row 3: the name is missing" in text(answer)
    assert "&lt;b&gt;Ada&lt;/b&gt;\tOrcs" in answer.text


def test_an_export_keeps_formulas_as_text_holds_no_codes_and_imports_again(site):
    first, second = site.create(map=SMALL_MAP), site.create(map=SMALL_MAP)
    accept(first, preview(first, "name;faction;role\n=1+1;red\nZoë;red;overlord & messenger"))
    export = first.page("referee", "roster.csv").content
    assert export.decode("utf-8-sig").splitlines() == [
        '"Name","Faction","Role","Warlord"',
        '"Zoë","red","Overlord",""',
        '"Zoë","red","Messenger",""',
        '"\'=1+1","red","Warlord",""',
    ]
    accept(second, second.post("referee", "roster/", files={"file": ("roster.csv", export)}))
    assert second.briefing("red-1")["seat"]["name"] == "=1+1"


def test_a_file_is_read_in_the_encoding_that_was_chosen(war):
    assert '<option value="cp1250">Central European' in war.page("referee", "roster/").text
    file = {"file": ("roster.csv", "Name,Faction\nŁukasz,Żółci".encode("cp1250"))}
    answer = war.post("referee", "roster/", files=file, data={"encoding": "cp1250"})
    assert "there is no faction 'Żółci'" in text(answer)
    assert '<option value="cp1250" selected>' in answer.text


def test_only_a_referee_sees_the_roster(war):
    for page in ("roster/", "roster.csv"):
        assert war.page("red-overlord", page).status_code == 403
