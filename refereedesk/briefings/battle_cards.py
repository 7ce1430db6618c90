"""What the players of a game need to set it up: who defends, on what ground, at what size (L3)."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.rules.size_lines import Sizes, total
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class CardLine:
    reason: str
    text: str
    amount: int


@dataclass(frozen=True)
class CardSide:
    faction: str | None
    """Null for a garrison."""
    name: str
    size: int
    text: str
    """The size, with its unit."""
    lines: list[CardLine]
    """Empty for a rival's under fog."""


@dataclass(frozen=True)
class BattleCard:
    defender: str | None
    """The faction that controls the province, if it is in the battle."""
    note: str
    sides: list[CardSide]
    """Empty in an event without sizes."""


def battle_card(sources: Sources, province: str, eyes: str | None) -> BattleCard | None:
    """None where it has nothing to say, or the place is a secret."""
    state, war = sources.state, sources.state.war
    if state.blanked or state.settings.options.two_rooms:
        return None
    battle = next(each for each in war.battles if each.province == province)
    present, note = war.sides(battle.armies), sources.map.notes.get(province, "")
    holder = war.control.get(province)
    sizes = {side: size for side, size in battle.sizes.items() if side in present}
    shown = sides(sources, sizes, eyes)
    card = BattleCard(holder if holder in present else None, note, shown)
    return card if shown or note else None


def sides(sources: Sources, sizes: Sizes, eyes: str | None) -> list[CardSide]:
    war, names = sources.state.war, sources.names
    garrisons = {war.side(each.id): each.name for each in war.garrisons.values()}
    return [
        CardSide(
            faction=None if side in garrisons else side,
            name=garrisons.get(side) or names.faction(side),
            size=total(size),
            text=names.size(total(size)),
            lines=[
                CardLine(line.reason, names.size_line(line), line.amount)
                for line in (size if eyes in (None, side) else ())
            ],
        )
        for side, size in sorted(sizes.items())
    ]


def in_words(sources: Sources, card: BattleCard) -> Iterator[str]:
    """A sentence for each thing on it, for a post or a calendar."""
    if card.defender:
        yield f"{sources.names.faction(card.defender)} defend."
    if card.note:
        yield card.note
    yield from map(side_in_words, card.sides)


def side_in_words(side: CardSide) -> str:
    why = ", ".join(f"{line.text} {line.amount:+,}" for line in side.lines[1:])
    return f"{side.name}: {side.text}" + (f" ({why})." if why else ".")
