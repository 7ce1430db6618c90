"""What a referee should know of some teams: what cannot be played, and what is less than ideal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from campaigns.limits import MAX_ARMIES, MAX_FACTIONS
from campaigns.rules.narration import Names
from campaigns.teams.crowd import TWO_ROOMS, Candidate, Pattern, Place


def faults(places: Sequence[Place], names: Names, pattern: Pattern = TWO_ROOMS) -> Iterator[str]:
    seats = Counter((place.faction, place.role) for place in places)
    factions, say = sorted({place.faction for place in places}), names.words.reword
    if not 2 <= len(factions) <= MAX_FACTIONS:
        yield say(f"A war has 2 to {MAX_FACTIONS} teams.")
    if any(place.role not in pattern.roles for place in places):
        yield "This event has no Messengers."
    fewest, most = pattern.fewest_warlords, MAX_ARMIES - pattern.overlord_leads
    for faction in factions:
        if (overlords := seats[faction, "overlord"]) != 1:
            yield f"{names.faction(faction)} need one {say('Overlord')}, and have {overlords}."
        if not fewest <= seats[faction, "warlord"] <= most:
            others = "further players" if pattern.alone else say("Warlords")
            yield f"{names.faction(faction)} need {fewest} to {most} {others}."


def borrowers(crowd: Sequence[Candidate], places: Sequence[Place], pattern: Pattern) -> list[Place]:
    people = {each.person: each for each in crowd}
    fighters = (place for place in pattern.fighters(places) if place.person in people)
    return [place for place in fighters if not people[place.person].has_deck(place.faction)]


def borrowed_decks(
    crowd: Sequence[Candidate], places: Sequence[Place], names: Names, pattern: Pattern
) -> Iterator[str]:
    called = {each.person: each.name for each in crowd}
    for place in borrowers(crowd, places, pattern):
        yield f"{called[place.person]} needs to borrow a deck of {names.faction(place.faction)}."


def uneven(armies: Counter[str], names: Names) -> Iterator[str]:
    if len(set(armies.values())) > 1:
        sizes = ", ".join(f"{names.faction(f)} {count}" for f, count in sorted(armies.items()))
        yield f"The {names.words.reword('armies')} are uneven: {sizes}."


def warnings(
    crowd: Sequence[Candidate], places: Sequence[Place], names: Names, pattern: Pattern = TWO_ROOMS
) -> Iterator[str]:
    """What makes the war unfair, or stops a battle."""
    yield from borrowed_decks(crowd, places, names, pattern)
    if pattern == TWO_ROOMS:  # Any other is evened out as it is seated.
        yield from uneven(Counter(each.faction for each in places if each.role == "warlord"), names)


def compromises(
    crowd: Sequence[Candidate], places: Sequence[Place], names: Names, pattern: Pattern = TWO_ROOMS
) -> Iterator[str]:
    messengers = Counter(place.faction for place in places if place.role == "messenger")
    warlords = Counter(place.faction for place in places if place.role == "warlord")
    factions, say = sorted({place.faction for place in places}), names.words.reword
    without = [names.faction(f) for f in factions if not messengers[f]]
    if without and pattern.spare_messengers:
        yield f"{say('The Overlord is Messenger')} too for {', '.join(without)}."
    if spare := [f"{names.faction(f)} ({messengers[f]})" for f in factions if messengers[f] > 1]:
        yield f"Spare people are extra {say('Messengers')} for {', '.join(spare)}."
    short = [names.faction(f) for f in factions if warlords[f] < max(warlords.values(), default=0)]
    if short and pattern != TWO_ROOMS:
        yield f"Someone leads {say('an army')} more for {', '.join(short)}, who are fewer."
    roles = {place.person: place.role for place in places}
    unmet = [p for p in crowd if p.wish and roles.get(p.person, p.wish) != p.wish]
    if unmet:
        wishes = ", ".join(f"{each.name} ({say((each.wish or '').title())})" for each in unmet)
        yield f"Wishes that are not met: {wishes}."
