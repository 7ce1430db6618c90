import pytest

from campaigns.maps.own_factions import FactionChange, with_own_heraldry
from campaigns.maps.reading import bundled_map
from campaigns.maps.schema import MapFile
from campaigns.parsing import validated
from campaigns.rules.errors import BadInput


def changed(**changes: dict[str, str | None]) -> MapFile:
    sent = {faction: validated(FactionChange, change) for faction, change in changes.items()}
    return with_own_heraldry(bundled_map(), sent)


def test_only_what_is_given_changes() -> None:
    own = changed(elves={"name": " Orks ", "colour": "#AA00FF", "emblem": None})
    expected = bundled_map().model_dump()
    elves = next(faction for faction in expected["factions"] if faction["id"] == "elves")
    elves |= {"name": "Orks", "colour": "#aa00ff"}
    assert own.model_dump() == expected
    assert changed().model_dump_json() == bundled_map().model_dump_json()


def test_two_factions_may_swap_names() -> None:
    own = changed(elves={"name": "Dwarves"}, dwarves={"name": "Elves", "emblem": "key"})
    assert [(f.name, f.emblem) for f in own.factions if f.id == "dwarves"] == [("Elves", "key")]


@pytest.mark.parametrize(
    ("faction", "change", "words"),
    [
        ("orks", {"name": "Orks"}, "no faction 'orks'. It has .*elves"),
        ("elves", {"name": "dwarves"}, "Two factions are called [Dd]warves"),
        ("elves", {"name": " "}, "name: must not be empty"),
        ("elves", {"colour": "red"}, "colour: write a colour as #rrggbb"),
        ("elves", {"emblem": "duck"}, "emblem: choose one of skull"),
        ("elves", {"id": "orks"}, "id: there is no such field"),
    ],
)
def test_a_bad_change_is_refused(faction: str, change: dict[str, str | None], words: str) -> None:
    with pytest.raises(BadInput, match=words):
        changed(**{faction: change})
