"""Taking a move back: at once if that can give no advantage, and otherwise by consent."""

from collections.abc import Collection

from battles.games.match import Match
from battles.games.protocol import Line
from campaigns.rules.errors import Refusal


def last_move_of(match: Match, player: int) -> int | None:
    own = (i for i, each in enumerate(match.recent) if each.player == player)
    return max((i for i in own if match.recent[i].kind != "draw"), default=None)


def last_mover(match: Match, players: Collection[int]) -> int | None:
    """Which of these players moved last."""
    moved = (each.player for each in reversed(match.recent) if each.kind != "draw")
    return next((player for player in moved if player in players), None)


def ask(match: Match, player: int, willing: Collection[int]) -> list[Line]:
    """Asks, or agrees if another has asked. `willing` players, such as bots, need no asking."""
    asker = match.asking[0] if match.asking else player
    index = last_move_of(match, asker)
    if index is None:
        raise Refusal("nothing_to_take_back", "You have no recent move to take back.")
    harmless = index == len(match.recent) - 1 and not match.recent[index].revealing
    if harmless or set(match.playing()) <= {*match.asking, player, *willing}:
        return _strike(match, index, f"{match.names[asker]} takes back a move.")
    match.asking = list(dict.fromkeys([*match.asking, player, *willing]))
    return []


def decline(match: Match, player: int) -> list[Line]:
    asking, match.asking = match.asking, []
    if not asking or asking[0] == player:
        return []
    lines = [Line(f"{match.names[player]} does not agree to take the move back.")]
    match.write(lines)
    return lines


def by_referee(match: Match) -> list[Line]:
    """The last move, whoever made it."""
    if not match.recent:
        raise Refusal("nothing_to_take_back", "There is no recent move to take back.")
    return _strike(match, len(match.recent) - 1, "A referee takes back the last move.")


def _strike(match: Match, index: int, text: str) -> list[Line]:
    match.position = match.position_after(index)
    for line in match.log:
        line.struck |= line.serial >= match.recent[index].serial
    del match.recent[index:]
    match.beat += 1
    match.asking = []
    match.write([Line(text)])
    return [Line(text)]
