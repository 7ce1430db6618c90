"""Names and ids that a map file can hold, from any."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from campaigns.maps.generator.survey import slug
from campaigns.maps.schema import MAX_ID, MAX_NAME, MapProvince
from campaigns.rules.words import caseless, listed

MOST_LISTED = 4


def tidy(name: str) -> str:
    shown = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in name)
    return " ".join(unicodedata.normalize("NFC", "".join(shown)).split())


def title(*choices: str) -> str:
    return next(filter(None, (tidy(each)[:MAX_NAME].strip() for each in choices)), "Imported map")


def provinces(names: Sequence[str], notes: list[str]) -> list[MapProvince]:
    given = [tidy(name) for name in names]
    written = {caseless(name) for name in given}
    found, taken, ids, mended = [], set(), set(), []
    for number, own in enumerate(given, start=1):
        name = own or f"Province {number}"
        if len(name) > MAX_NAME:
            name = name[: MAX_NAME - 1].rstrip() + "…"
        if caseless(name) in taken:
            others = (f"{name[: MAX_NAME - 4].rstrip()} {n}" for n in count(2))
            name = next(
                x for x in others if caseless(x) not in taken and caseless(x) not in written
            )
        plain = (
            slug(unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode())[
                : MAX_ID - 8
            ]
            or f"p{number}"
        )
        id_ = next(x for x in (plain + f"-{n}" * (n > 1) for n in count(1)) if x not in ids)
        taken.add(caseless(name))
        ids.add(id_)
        found.append(MapProvince(id=id_, name=name))
        mended += [name] * (name != own)
    if mended:
        notes.append(f"Names that were missing, repeated or too long are now {some(mended)}.")
    return found


def some(names: Sequence[str]) -> str:
    return listed(names, MOST_LISTED)
