"""An event's own words for the game, its roles and its pieces (F7)."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from campaigns.rules.declarations import BATTLES, LAND, OWN_WORDS, declared

TERM = (
    r"(?<![\w{'-])(?P<article>[Aa]n? )?(?P<term>Strategic Warlord"
    r"|(?:Overlord|Warlord(?!s? (?:Protocol|of Terra))|Messenger|[Rr]esource card|[Pp]oint)s?"
    r"|[Aa]rm(?:y|ies))(?![\w}=-])"
)
"""One of the rulebook's words in a sentence. A placeholder or a field's name is none."""
_VOWEL_SOUND = re.compile("(?!uni|us[eu]|ut|eu|one)[aeiou]|hon|hour|heir", re.IGNORECASE)
_WITHOUT_TEAMS = {"team(s?)": r"faction\1", "Team-mates": "Armies of one faction"}
_WITHOUT_TABLES = {
    "at (a|the|this|that|its) table": r"in \1 battle",
    r"at table \d+": "in that battle",
    "your table": "your battle",
}
_WITHOUT_CARDS = {"a card": "an order", "([Tt]he|whose) card(?! game)": r"\1 order"}


def _word(label: str, usual: str, when: str = "") -> str:
    return OWN_WORDS.option("", label, most=40, usual=usual, when=when)


def _plural_of(usual: str) -> str:
    word = usual.lower().replace(" ", "_")
    return _word(f"The plural of {usual}", "", when=word)


@dataclass(frozen=True)
class Words:
    """An empty one is the rulebook's. A plural that is not given is formed as usual."""

    game: str = OWN_WORDS.option("", "The game", most=80, usual="Strategic Warlord")
    overlord: str = _word("Who leads a team", "Overlord")
    warlord: str = _word("Who fights the battles", "Warlord")
    messenger: str = _word("Who carries messages", "Messenger", when="messengers")
    army: str = _word("A piece on the map", "army")
    resource_card: str = _word("A card that is staked", "resource card", when="resource_cards")
    crushing: str = BATTLES.option(
        "",
        "What makes a defeat crushing",
        "Such as “losing by 30 or more”.",
        most=240,
        when="defeat=retreat",
    )
    size_unit: str = LAND.option(
        "",
        "What a size is counted in",
        "Such as “power” or “ducats”, if your game has its own word.",
        most=40,
        when="army_size",
    )
    point: str = _word("What is scored", "point")
    overlord_plural: str = _plural_of("Overlord")
    warlord_plural: str = _plural_of("Warlord")
    messenger_plural: str = _plural_of("Messenger")
    army_plural: str = _plural_of("army")
    resource_card_plural: str = _plural_of("resource card")
    point_plural: str = _plural_of("point")

    # These have no annotation, so they are not stored. `Usage` sets them.
    one_role = False
    table_numbers = True
    order_cards = True

    def reword(self, text: str) -> str:
        """One of our own sentences, in these words. Fill in people's text afterwards."""
        return _reworded(self, text)

    def template(self, sentence: str) -> str:
        """Like `reword`, for a sentence that `str.format` will fill in."""
        return _reworded(self, sentence, doubled_braces=True)

    def as_overlord(self, role: str) -> "Words":
        """With the Overlord's word for that role too."""
        same = {role: self.overlord or "Overlord", f"{role}_plural": self.overlord_plural}
        return replace(self, **same)

    def spoken(self) -> "Words":
        """F2: where there is one role, what our sentences say of a Warlord is the Overlord's."""
        return self.as_overlord("warlord") if self.one_role else self


@dataclass(frozen=True)
class Usage(Words):
    """An event's words, and which of the rulebook's things it has. It is never stored."""

    one_role: bool = False
    """One person holds a whole faction, so there are no teams."""
    table_numbers: bool = True
    order_cards: bool = True


WORDS = declared(Words, "words/")


@lru_cache(maxsize=4096)
def _reworded(words: Words, text: str, doubled_braces: bool = False) -> str:
    def own(found: re.Match[str]) -> str:
        said = _own_word(words, found["term"])
        if not said:
            return found[0]
        if article := found["article"]:
            said = f"{article[0]}{'n' * bool(_VOWEL_SOUND.match(said))} {said}"
        return said.replace("{", "{{").replace("}", "}}") if doubled_braces else said

    return re.sub(TERM, own, _rephrased(words, text))


def _rephrased(words: Words, text: str) -> str:
    """Without the things that the event lacks."""
    for phrases, lacking in (
        (_WITHOUT_TEAMS, words.one_role),
        (_WITHOUT_TABLES, not words.table_numbers),
        (_WITHOUT_CARDS, not words.order_cards),
    ):
        for usual, instead in phrases.items() if lacking else ():
            text = re.sub(rf"(?<![\w{{'-]){usual}(?![\w}}=-])", instead, text)
    return text


def _own_word(words: Words, term: str) -> str:
    if term == "Strategic Warlord":
        return words.game
    singular = re.sub("s$", "", re.sub("ies$", "y", term))
    name = singular.lower().replace(" ", "_")
    # The API also takes a plural after a slash.
    one, _, many = (part.strip() for part in getattr(words, name).partition("/"))
    many = getattr(words, f"{name}_plural") or many
    said: str = one if term == singular or not one else many or _plural(one)
    return said[:1].upper() + said[1:] if term[0].isupper() else said


def _plural(word: str) -> str:
    if re.search("[^isu]s$", word):
        return word
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")
