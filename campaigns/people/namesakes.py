"""Names that may be one person's, typed twice."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from campaigns.rules.words import letters


@dataclass(frozen=True)
class _Spelling:
    words: tuple[str, ...]
    whole: str
    digits: str
    shortened: frozenset[str]
    """With any one letter left out."""


@lru_cache(maxsize=1024)
def _spelling(name: str) -> _Spelling:
    words = tuple(filter(None, map(letters, name.split()))) or (name,)
    whole = "".join(words)
    shortened = frozenset(whole[:at] + whole[at + 1 :] for at in range(len(whole)))
    return _Spelling(words, whole, "".join(filter(str.isdigit, whole)), shortened)


def alike(one: str, other: str) -> bool:
    """The same but for one slip, the order of the words, or a surname that is cut or left out."""
    short, long = sorted(map(_spelling, (one, other)), key=lambda each: len(each.whole))
    if short.digits != long.digits:
        return False
    return (
        short.whole == long.whole
        or sorted(short.words) == sorted(long.words)
        or (short.words[0] == long.words[0] and long.whole.startswith(short.whole))
        or (len(short.whole) >= 3 and short.whole in long.shortened)
        or (len(short.whole) >= 5 and not short.shortened.isdisjoint(long.shortened))
    )


@lru_cache(maxsize=16)
def pairs(people: tuple[tuple[int, str], ...]) -> list[tuple[int, int]]:
    """Of those numbers with their names."""
    return [(a, b) for (a, one), (b, other) in combinations(people, 2) if alike(one, other)]
