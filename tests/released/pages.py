"""What the pages say. All that these tests know of the markup is here, or in `support/hands.py`."""

import csv
import json
import re
from html import unescape

from tests.support.events import bearer, post_form


def get(client, address, **request):
    response = client.get(address, **request)
    assert response.status_code == 200, f"{address}: {response.status_code} {response.text}"
    return response


def act(client, page, action):
    """Sends an action as that seat's page would."""
    return post_form(client, f"{page}act", json=action)


def briefing(event, seat):
    """Names the seat, which may be its holder's second."""
    request = {"params": {"seat": seat}, "headers": bearer(event.codes[seat])}
    return get(event.site.http, "/api/briefing", **request).json()


def is_hidden(event):
    return 'id="hidden-page"' in event.page("referee", "journal/").text


def look(event):
    """The upgrade step, for a program that reads the desk of an event outside two rooms."""
    if is_hidden(event):
        event.do("referee", "look")


def journal(event, army=""):
    """The lines of each entry, by its number. A duel's moves are shown only under an army."""
    look(event)
    entries, query = {}, {"army": army}
    while True:
        html = get(
            event.browser("referee"), event.address("referee", "journal/"), params=query
        ).text
        for number, entry in _all(r'<li[^>]* id="entry-(\d+)"(.*?)</li>', html):
            (lines,) = _all(r'<div class="lines">(.*?)</div>', entry)
            entries[number] = [_text(line) for line in _all(r"<p\b[^>]*>(.*?)</p>", lines)]
        if not (older := _all(r'href="[^"]*before=(\d+)', html)):
            return entries
        query["before"] = older[0]


def past_orders(event, army):
    html = get(event.browser(army), event.address(army, "orders/")).text
    (main,) = _all(r"<main\b(.*?)</main>", html)
    return [_text(row) for row in _all(r"<li\b[^>]*>(.*?)</li>", main)]


def kept_backups(event):
    """The names of the automatic backups, newest first."""
    html = get(event.browser("referee"), event.address("referee", "backup/")).text
    return _all(r'backup/kept/([^"]+)"', html)


def keyed_links(event, seat):
    """The addresses that open with no code: the seat's calendar feed, and the spectators' page."""
    feed = _all(r"/feed/\w+/\w+\.ics", get(event.browser(seat), event.address(seat, "you/")).text)
    return {"feed": feed[0], "watch": f"/watch/{event.id}/{event.briefing()['spectators_key']}/"}


def records(event):
    """The spreadsheets of a war, each as its rows."""
    look(event)
    browser, sheets = event.browser("referee"), {}
    for name in "replay/standings.csv", "record/players.csv", "record/battles.csv":
        text = get(browser, event.address("referee", name)).content.decode("utf-8-sig")
        sheets[name] = list(csv.DictReader(text.splitlines()))
    return sheets


def editor(organiser, key):
    """What the map editor starts from."""
    html = get(organiser, f"/organiser/maps/{key}/edit/").text
    return json.loads(_all(r'<script id="editor-start"[^>]*>(.*?)</script>', html)[0])


def table_log(client, address):
    """A table game's log, newest first."""
    (log,) = _all(r'class="duel-log"(.*?)</ol>', get(client, address).text)
    return [_text(line) for line in _all(r"<li\b[^>]*>(.*?)</li>", log)]


def _all(pattern, html):
    return re.findall(pattern, html, re.DOTALL)


def _text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())
