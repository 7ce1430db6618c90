"""A staged war on the bundled map, for looking at the screens."""

from itertools import cycle

TREES = ["Ash", "Birch", "Cedar", "Elm", "Hazel", "Juniper", "Laurel", "Linden", "Rowan", "Willow"]
STARTS = {
    "elves": ["calix", "tyraniel", "myreth"],
    "dwarves": ["condor-pass", "irondeep", "steelforge"],
    "deverenians": ["laurel", "vesperine", "aquileia"],
    "nothrog": ["lukkot", "urgash", "sharn-keep"],
    "mercenaries": ["votaurr-plains", "zahrim", "misear"],
    "free-kingdoms": ["celinar", "jalpa", "andover"],
}
# For each turn, where each faction's three armies go. All of them capture first; "." stays.
MARCHES = [
    {
        "elves": "merrick ghostwood owlmoor",
        "dwarves": "denska wyvern-crag frostmere",
        "deverenians": "tseluse blackfen .",
        "nothrog": "kabal ebon-sands .",
        "mercenaries": "markappal gull-haven .",
        "free-kingdoms": ". corinth .",
    },
    {
        "elves": "sarakia . jalpa",
        "dwarves": "sarakia aquileia netheryn",
        "deverenians": "sarakia . .",
        "nothrog": ". . .",
        "mercenaries": ". andover .",
        "free-kingdoms": "merrick . .",
    },
    {
        "elves": ". tyraniel .",
        "dwarves": ". luthlarius .",
        "deverenians": ". sharn-keep .",
        "nothrog": "sarakia misear .",
        "mercenaries": "sarakia . .",
        "free-kingdoms": "sarakia owlmoor gull-haven",
    },
]


def lobby(site):
    event = site.create(name="The Midwinter War", lobby=True)
    for name in TREES:
        event.join(name)
    return event


def mustering(site):
    """Everyone is named, and all but the Elves have placed their armies."""
    event = site.create(name="The Midwinter War")
    players = (seat["id"] for seat in event.briefing()["seats"] if seat["faction"])
    event.do("referee", "name_players", names=dict(zip(players, cycle(TREES), strict=False)))
    for faction in STARTS.keys() - {"elves"}:
        _place(event, faction)
    return event


def before_the_third_bell(site):
    """Its orders will bring the Dwarves into the Deverenians' Capitol."""
    event = mustering(site)
    _place(event, "elves")
    event.do("referee", "start")
    _march(event, MARCHES[0])
    _march(event, MARCHES[1])
    event.do("elves-1", "declare", choice="fight")
    event.do("referee", "eliminate", army="deverenians-3", by="dwarves-2")
    event.do("referee", "eliminate", army="mercenaries-2", by="free-kingdoms-3")
    event.do("dwarves-1", "play_cards", count=1)
    _order(event, MARCHES[2])
    return event


def mid_game(site):
    """Turn 4: six armies fight in Sarakia, two tables face off, and two armies have fallen."""
    event = before_the_third_bell(site)
    event.ring()
    event.do("nothrog-2", "declare", choice="truce")
    event.do("elves-3", "pass_cards")
    event.order("dwarves-2", "capture")
    event.order("deverenians-3", "return")
    event.order("elves-3", "capture_move", "toris-kelt")
    event.do("referee", "order", seat="dwarves-3", turn=4, command="move", to="dythanus")
    return event


def awaiting_an_answer(site):
    """The Dwarves have taken Luthlarius, and are asked whether Deverenians 3 may return."""
    event = mid_game(site)
    event.do("referee", "pause")
    event.ring()
    return event


def finished(site):
    event = mid_game(site)
    event.do("dwarves-overlord", "set_stance", faction="deverenians", stance="refuse")
    event.do("referee", "configure", turns=4)
    event.ring()
    event.reveal()
    return event


def _place(event, faction):
    places = {f"{faction}-{n}": province for n, province in enumerate(STARTS[faction], 1)}
    event.do(f"{faction}-overlord", "deploy", positions=places)


def _march(event, plan):
    _order(event, plan)
    event.ring()


def _order(event, plan):
    free = {row["army"] for row in event.briefing()["intake"] if row["status"] == "free"}
    for faction, moves in plan.items():
        for number, to in enumerate(moves.split(), 1):
            if (army := f"{faction}-{number}") in free:
                event.order(army, *(["capture"] if to == "." else ["capture_move", to]))
