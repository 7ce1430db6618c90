"""Finds names that a referee could mistake for each other on a handwritten card."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from campaigns.rules import words

# Letters that hurried handwriting runs together.
BLURS = (("rn", "m"), ("cl", "d"), ("vv", "w"))
SHAPES = str.maketrans("o0ecl1jvn5", "aaaaiiiuus")


def lookalikes(names: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs of names, each with the first earlier name that it resembles."""
    seen: dict[str, list[int]] = defaultdict(list)
    pairs = []
    for index, name in enumerate(names):
        keys = set(scrawls(name))
        if earlier := [other for key in keys for other in seen[key]]:
            pairs.append((names[min(earlier)], name))
        for key in keys:
            seen[key].append(index)
    return pairs


def scrawls(name: str) -> Iterable[str]:
    """Ways to misread a name. Two names look alike if they have one in common."""
    letters = words.letters(name)
    blurred = letters
    for pair, letter in BLURS:
        blurred = blurred.replace(pair, letter)
    yield "shape " + (blurred.translate(SHAPES) or name)
    if len(letters) >= 5 and not letters[-1].isdigit():
        yield letters
        yield from (letters[:at] + letters[at + 1 :] for at in range(len(letters)))
