"""Finds text that does not fit, and stages the wars that are hardest to fit."""

from pathlib import Path

DETECTOR = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
ANNOUNCEMENT = ("Lunch is served in the Great Hall, and the next turn waits for you. " * 4)[:240]
FACTIONS = [f"f{number}" for number in range(12)]
ORDERS = "Brotherhood", "Fellowship", "Wardens", "Daughters"
BEASTS = "Wolf", "Raven", "Boar"


def faults(page, size=None, least=0, whole=""):
    """What `layout.js` finds on the page, after resizing it to any `size`."""
    if size:
        page.set_viewport_size({"width": size[0], "height": size[1]})
    return page.evaluate(DETECTOR, {"least": least, "whole": whole})


def longest(kind, number):
    """80 characters, with spaces and without by turns."""
    words = "The Most Serene and Ancient Commonwealth of the Northern Marches and Western Isles"
    return f"{number}{kind[0]}{words if number % 2 else 'Wolfenstein' * 8}"[:79] + "m"


def realistic(kind, number):
    if kind == "faction":
        return f"{ORDERS[number % 4]} of the {BEASTS[number % 3]}"
    return f"{'Northumberland' if kind == 'province' else 'Maximiliana Featherstonehaugh'} {number}"


def mustering(site, name):
    """Twelve factions of three armies, all named by `name`, under the longest announcement."""
    provinces = [
        {"id": f"p{n}", "name": name("province", n), "home": f"f{n // 3}", "capitol": n % 3 == 0}
        for n in range(36)
    ]
    ring = {
        "factions": [{"id": each, "name": name("faction", n)} for n, each in enumerate(FACTIONS)],
        "provinces": provinces,
        "borders": [[f"p{n}", f"p{(n + 1) % 36}"] for n in range(36)],
    }
    event = site.create(name=name("campaign", 0), map=ring, rules={"coup": True})
    players = [seat["id"] for seat in event.briefing()["seats"] if seat["faction"]]
    names = {seat: name("player", number) for number, seat in enumerate(players)}
    event.do("referee", "name_players", names=names)
    event.do("referee", "announce", text=ANNOUNCEMENT)
    return event


def go_to_war(event):
    """Turn 2: twelve tables, one of them of five armies, eight fallen and three Capitols lost."""
    event.do("referee", "start")
    for army in "f1-1", "f1-2", "f1-3", "f0-2", "f0-3", "f2-3", "f3-3", "f4-3":
        _correct(event, "set_destroyed", army=army)
    for capitol in "p3", "p6", "p9":
        _correct(event, "set_control", province=capitol, faction="f0")
    for faction in FACTIONS[5:]:
        event.order(f"{faction}-1", "capture")
    event.ring()
    tables = [[f"f{n}-{k}", f"f{n + 1}-{k}"] for n in range(2, 12, 2) for k in (1, 2)]
    tables += [["f5-3", "f6-3"], [f"f{n}-3" for n in range(7, 12)]]
    positions = event.briefing()["positions"]
    for number, (host, *guests) in enumerate(tables):
        for army in guests:
            _correct(event, "set_position", army=army, province=positions[host])
            if army == guests[0] and number % 2:
                event.do(army, "declare", choice="fight")
    event.do("f0-1", "call_judge")


def ask_three_returns(event):
    """The Overlord of f0 is asked about all three armies of f1, with the clock paused."""
    for number in 1, 2, 3:
        event.order(f"f1-{number}", "return")
    event.do("referee", "configure", turns=2)
    event.do("referee", "pause")
    event.ring()


def finish(event):
    for number in 1, 2, 3:
        event.do("f0-overlord", "answer_return", turn=2, army=f"f1-{number}", allow=False)
    event.reveal()


def _correct(event, kind, **fields):
    event.do("referee", kind, reason="A misread card", **fields)
