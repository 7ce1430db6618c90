"""A refusal for a person, who sees names and labels where a program sees ids."""

import re

from campaigns.formats import EVERY_OPTION
from campaigns.rules.errors import Refusal
from campaigns.rules.narration import Names

QUOTED_ID = re.compile(r"(?<!\w)'([\w.-]+)'(?!\w)")
GONE = "That is no longer there. Look at the page again."
INSTEAD = {
    "has_dependents": "Later entries depend on it. Undo those first, from the journal.",
    "missing_province": "Choose the province to move to.",
    "wrong_role": "That is not for your seat.",
}


def names_an_id(refusal: Refusal) -> bool:
    quoting = QUOTED_ID.search(refusal.message) or refusal.code == "has_dependents"
    return bool(quoting) and not refusal.has_own_words


def for_a_page(refusal: Refusal, names: Names) -> str:
    if refusal.code in INSTEAD:
        return INSTEAD[refusal.code]
    labels = {name: f"“{names.words.reword(each.label)}”" for name, each in EVERY_OPTION.items()}
    known = {**labels, **names.factions, **names.provinces}
    known |= {army: names.army(army) for army in names.armies}
    if refusal.code.startswith("unknown_") or {*QUOTED_ID.findall(refusal.message)} - known.keys():
        return refusal.message if refusal.code == "bad_form" else GONE
    return QUOTED_ID.sub(lambda found: known[found[1]], refusal.message)
