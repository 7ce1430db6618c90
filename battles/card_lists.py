"""The club's printed cards for each game, which every table on this server can pick from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from battles.games import catalogue
from battles.games.catalogue import AnyGame
from battles.games.printed import Value
from battles.models import PrintedCard
from campaigns.rules.errors import TooLarge
from campaigns.rules.words import folded
from campaigns.storage import store

MOST_CARDS = 2000


@dataclass(frozen=True)
class ListedCard:
    name: str
    kind: str
    cells: Mapping[str, Value]


def games() -> dict[str, AnyGame]:
    return {name: game for name, game in catalogue.games().items() if game.printed_cards}


def cards(game: AnyGame) -> list[ListedCard]:
    rows = PrintedCard.objects.filter(game=game.name).values_list("name", "kind", "cells")
    # Two imports at once can each add a card. The later one counts.
    latest = {folded(row[0]): ListedCard(*row) for row in rows.order_by("pk")}
    return [latest[key] for key in sorted(latest)]


def add(game: AnyGame, new: Sequence[ListedCard]) -> None:
    """All or none. Each replaces any card of its name."""
    names = {folded(card.name) for card in new}
    with store.writing():
        rows = PrintedCard.objects.filter(game=game.name)
        old = dict(rows.values_list("pk", "name"))
        if len(names | set(map(folded, old.values()))) > MOST_CARDS:
            raise TooLarge("too_large", f"A card list may have {MOST_CARDS:,} cards at most.")
        rows.filter(pk__in=[pk for pk, name in old.items() if folded(name) in names]).delete()
        PrintedCard.objects.bulk_create(PrintedCard(game=game.name, **vars(card)) for card in new)


def remove(game: AnyGame, name: str | None) -> None:
    """With no name, the whole list."""
    rows = PrintedCard.objects.filter(game=game.name)
    with store.writing():
        (rows if name is None else rows.filter(name=name)).delete()


def for_forms(game: AnyGame) -> list[dict[str, object]]:
    """As static/js/games/card-picker.js takes them."""
    kinds = {kind.name: kind for kind in game.printed_cards}
    return [
        {"form": form, "name": card.name, "values": values}
        for card in cards(game)
        for form, values in kinds[card.kind].forms(card.cells).items()
    ]
