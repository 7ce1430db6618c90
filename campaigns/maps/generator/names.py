"""Invents names: each people has its own tongue, and neutral land has the common one."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from campaigns.maps.generator.scenery import Terrain
from campaigns.maps.lookalikes import scrawls


@dataclass(frozen=True)
class Tongue:
    starts: str
    ends: str

    def word(self, random: Random) -> str:
        start, end = random.choice(self.starts.split()), random.choice(self.ends.split())
        return start + end.removeprefix(start[-1])


@dataclass(frozen=True)
class People:
    tongue: Tongue
    terrains: tuple[Terrain, ...]


SYLVAN = Tongue(
    "Ael Syl Lor Ith Fael Nim Thal Eir Quel Yl Cael Ol Vael Ser Ir",
    "ion wyn ariel ith oria anor essa uil adris enne ys ovar",
)
STONY = Tongue(
    "Kar Dur Brom Thor Gim Khaz Bal Hrun Dwal Orm Tor Vond Kol Fund Hjal",
    "dun grim heim ak mar gard bek rund vik stad hul nir",
)
COURTLY = Tongue(
    "Val Aur Cast Sev Luc Mont Bell Tarr Ost Pal Ver Cor Jul Merc Rav",
    "entia ium aine esse ona erre avia elle ano icum ois etta",
)
HARSH = Tongue(
    "Gor Urz Skar Mog Drak Zug Krag Vrak Naz Grul Ugr Thok Brug Ghar Yag",
    "ash oth uk gul mak zar dush rok nag ur thak ga",
)
SUNLIT = Tongue(
    "Az Qar Sah Tam Zer Ish Kesh Mar Jed Bah Suf Nah Har Om Yaz",
    "ara iyah and un abad ir esh oum ati ef ul ikar",
)
COMMON_STARTS = (
    "Ash Raven Thorn Wolf Elder Mist Black Stag Cold Amber Hart Crow Frost Gold Briar Hag Ember "
    "Otter Rook Fox Grey Long Storm Witch Bram Dun High Lark Salt Wyrm Yew Iron Moon Boar King"
)
COMMON_ENDS: dict[Terrain, str] = {
    "forest": "wood holt shaw grove",
    "pines": "weald pine glen hurst",
    "mountains": "peak crag spire horn",
    "hills": "down fell ridge barrow",
    "plains": "field ford vale mead",
    "marsh": "fen mire mere marsh",
    "desert": "waste sands dune reach",
}

PEOPLES = {
    "nothrog": People(HARSH, ("desert", "mountains", "marsh")),
    "free-kingdoms": People(COURTLY, ("plains", "forest", "hills")),
    "elves": People(SYLVAN, ("forest", "pines")),
    "dwarves": People(STONY, ("mountains", "mountains", "pines")),
    "deverenians": People(COURTLY, ("hills", "mountains", "pines")),
    "mercenaries": People(SUNLIT, ("desert", "plains")),
    "ember-horde": People(HARSH, ("mountains", "desert")),
    "moon-court": People(SYLVAN, ("pines", "forest", "marsh")),
    "corsairs": People(SUNLIT, ("marsh", "plains", "forest")),
    "gatekeepers": People(STONY, ("hills", "mountains")),
    "astrals": People(SYLVAN, ("plains", "hills", "forest")),
    "oracles": People(SUNLIT, ("desert", "hills")),
}


# How many names are tried before one more may begin as others do.
TRIES = 40


class Namer:
    """Never gives two names that look alike, and as few as it can that begin alike."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.taken: set[str] = set()
        self.beginnings: Counter[str] = Counter()

    def name(self, terrain: Terrain, people: People | None) -> str:
        common = Tongue(COMMON_STARTS, COMMON_ENDS[terrain])
        tried = 0
        while True:
            # The common tongue is also the way out when a people's own runs short of words.
            own = people and self.random.random() < 0.9
            name = (people.tongue if people and own else common).word(self.random)
            keys = set(scrawls(name))
            fresh = self.beginnings[name[:3]] <= tried // TRIES
            if fresh and len(name) <= 10 and self.taken.isdisjoint(keys):
                self.taken |= keys
                self.beginnings[name[:3]] += 1
                return name
            tried += 1

    def realm(self) -> str:
        kind = self.random.choice(("Isle", "Realm", "Marches", "Shores"))
        return f"{kind} of {self.random.choice((SYLVAN, COURTLY, STONY)).word(self.random)}"
