"""Counting things in a sentence, and telling whether two typed names are the same."""

import unicodedata
from collections.abc import Sequence

_PLAIN = str.maketrans("\u2018\u2019\xb4“”„–—", "'''\"\"\"--")


def counted(number: int, one: str, many: str = "") -> str:
    """Such as "3 turns". The pure packages cannot use Django's `ngettext`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(words: Sequence[str], most: int | None = None) -> str:
    """Such as "Ash, Elm and Yew", or with `most` 2, "Ash, Elm and 1 more"."""
    shown = [*words[:most], *[f"{len(words) - most} more"] * (len(words) > most)] if most else words
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def duration(seconds: int) -> str:
    """In the largest unit that gives a whole number, such as "15 minutes"."""
    units = ("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)
    return next(counted(seconds // size, unit) for unit, size in units if seconds % size == 0)


def caseless(name: str) -> str:
    """The name apart from its case and its spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def folded(name: str) -> str:
    """The name apart from those, and from how its quotes and dashes were typed."""
    return caseless(name.translate(_PLAIN))


def letters(name: str) -> str:
    """The name's letters and digits alone, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
