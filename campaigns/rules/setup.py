"""Placing armies and dealing resource cards (S1 to S3)."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.orders import require_province
from campaigns.rules.war import Army, Garrison, War


def homelands(board: Board, factions: Sequence[str]) -> dict[str, str]:
    return {p.id: p.home for p in board.provinces.values() if p.home and p.home in factions}


def check_placement(board: Board, faction: str, positions: Mapping[str, str]) -> None:
    homeland = board.homeland(faction)
    for province in positions.values():
        require_province(board, province)
        if province not in homeland:
            raise BadInput("not_home", f"Armies start in their homeland, and '{province}' is not.")
    if len(set(positions.values())) < min(len(positions), len(homeland)):
        raise BadInput(
            "shared_province",
            "Each army starts in a different province, until every home province is used.",
        )


def begin(
    board: Board,
    teams: Mapping[str, Sequence[str]],
    placed: Mapping[str, str],
    cards: int = 1,
    overlords: Collection[str] = (),
    garrisons: Sequence[Garrison] = (),
) -> Outcome:
    """The war at the reveal. An army that nobody placed takes the emptiest home province.

    Each has so many resource `cards`, and `overlords` are the armies that Overlords lead.
    """
    armies = {}
    for faction, team in teams.items():
        homeland = sorted(board.homeland(faction), key=lambda p: not board.provinces[p].capitol)
        used = Counter(placed[army] for army in team if army in placed)
        for army in team:
            province = placed.get(army) or min(homeland, key=used.__getitem__)
            used[province] += army not in placed
            armies[army] = Army(army, faction, province, cards=cards, overlord=army in overlords)
    war = War(
        factions=tuple(teams),
        control=homelands(board, list(teams)),
        armies=armies,
        deals=dict.fromkeys(armies, cards),
        issued=cards * len(armies),
        garrisons={garrison.id: garrison for garrison in garrisons},
    )
    events = [Event(Kind.PLACED, army.id, army.province) for army in armies.values()]
    return war, events + [
        Event(Kind.GARRISON_PLACED, each.id, each.province, number=each.points)
        for each in garrisons
    ]


def deal(war: War, faction: str, cards: Mapping[str, int]) -> Outcome:
    """Gathers the team's cards, wherever they have been passed, and deals them again."""
    team = [army for army in war.armies.values() if army.faction == faction]
    if strangers := cards.keys() - {army.id for army in team}:
        raise BadInput("unknown_army", f"'{min(strangers)}' is not one of this team's armies.")
    # An Overlord knows only what was dealt, so no refusal names what the team holds now.
    total = sum(war.deals.get(army.id, 0) for army in team)
    if sum(cards.values()) != total:
        raise BadInput("wrong_total", f"Deal exactly {total} cards, not {sum(cards.values())}.")
    spare = sum(army.cards for army in team) + war.carried.get(faction, 0) - total
    if spare < 0:
        raise Refusal("cannot_deal", "Since a correction, only a referee can move these cards.")
    hands = {army.id: cards.get(army.id, 0) for army in team}
    war = war.with_armies(*(replace(army, cards=hands[army.id]) for army in team))
    war = replace(war, deals={**war.deals, **hands}, carried={**war.carried, faction: spare})
    return war, [Event(Kind.DEALT, army, number=count) for army, count in hands.items()]
