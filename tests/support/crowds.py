"""Crowds to make teams of."""

from campaigns.teams.crowd import Candidate

SIX = ("elves", "dwarves", "deverenians", "nothrog", "mercenaries", "free-kingdoms")


def planted(size, random):
    """A crowd that can fill some number of even teams, and that number. Most decks are scarce."""
    factions = random.sample(SIX, random.randint(2, min(6, size // 2)))
    armies = min(20, max(1, size // len(factions) - 2))
    decks = [{faction} for faction in factions for _ in range(armies)]
    decks += [set() for _ in range(size - len(decks))]
    random.shuffle(decks)
    crowd = tuple(
        Candidate(
            person=number,
            name=f"Player {number}",
            decks=frozenset(own | set(random.sample(SIX, random.choice([0, 0, 0, 1, 2])))),
            wish=random.choice([None, "overlord", "messenger", "warlord"]),
            veteran=random.random() < 0.3,
        )
        for number, own in enumerate(decks)
    )
    return crowd, len(factions)
