"""What a referee should know of some teams: what cannot be played, and what is less than ideal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from campaigns.limits import MAX_ARMIES, MAX_FACTIONS
from campaigns.rules.narration import Names
from campaigns.teams.crowd import Candidate, Place


def faults(places: Sequence[Place], names: Names) -> Iterator[str]:
    seats = Counter((place.faction, place.role) for place in places)
    factions = sorted({place.faction for place in places})
    if not 2 <= len(factions) <= MAX_FACTIONS:
        yield f"A war has 2 to {MAX_FACTIONS} teams."
    for faction in factions:
        if (overlords := seats[faction, "overlord"]) != 1:
            yield f"{names.faction(faction)} need one Overlord, and have {overlords}."
        if not 1 <= seats[faction, "warlord"] <= MAX_ARMIES:
            yield f"{names.faction(faction)} need 1 to {MAX_ARMIES} Warlords."


def warnings(crowd: Sequence[Candidate], places: Sequence[Place], names: Names) -> Iterator[str]:
    """What makes the war unfair, or stops a battle."""
    people = {each.person: each for each in crowd}
    warlords = [place for place in places if place.role == "warlord"]
    for place in warlords:
        if (player := people.get(place.person)) and not player.has_deck(place.faction):
            yield f"{player.name} needs to borrow a deck of {names.faction(place.faction)}."
    armies = Counter(place.faction for place in warlords)
    if len(set(armies.values())) > 1:
        sizes = ", ".join(f"{names.faction(f)} {count}" for f, count in sorted(armies.items()))
        yield f"The armies are uneven: {sizes}."


def compromises(crowd: Sequence[Candidate], places: Sequence[Place], names: Names) -> Iterator[str]:
    messengers = Counter(place.faction for place in places if place.role == "messenger")
    factions = sorted({place.faction for place in places})
    if short := [names.faction(f) for f in factions if not messengers[f]]:
        yield f"The Overlord is Messenger too for {', '.join(short)}."
    if spare := [f"{names.faction(f)} ({messengers[f]})" for f in factions if messengers[f] > 1]:
        yield f"Spare people are extra Messengers for {', '.join(spare)}."
    roles = {place.person: place.role for place in places}
    unmet = [p for p in crowd if p.wish and roles.get(p.person, p.wish) != p.wish]
    if unmet:
        wishes = ", ".join(f"{each.name} ({(each.wish or '').title()})" for each in unmet)
        yield f"Wishes that are not met: {wishes}."
