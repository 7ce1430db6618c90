"""What a referee can put back of their edits outside the war."""

from dataclasses import dataclass

from campaigns.people import merging
from campaigns.state.replaced import ProvinceTerms
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class LastMerge:
    former: int
    names: list[str]
    """Of those of the two that had one."""


@dataclass(frozen=True)
class Earlier:
    house_rules: str
    house_rules_saved: int
    provinces: dict[str, ProvinceTerms]
    merge: LastMerge | None
    """While it can be undone."""


def earlier(sources: Sources) -> Earlier:
    state, replaced = sources.state, sources.state.replaced
    merge, on_the_map = merging.undoable(state), sources.map.board.provinces
    names = [each.name for each in merge.people.values() if each.name] if merge else []
    return Earlier(
        house_rules=replaced.house_rules if replaced.house_rules != state.house_rules else "",
        house_rules_saved=replaced.house_rules_saved,
        provinces={id_: old for id_, old in replaced.provinces.items() if id_ in on_the_map},
        merge=LastMerge(merge.former, names) if merge else None,
    )
