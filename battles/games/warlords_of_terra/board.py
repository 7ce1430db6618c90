"""The 5×5 battlefield. Squares run from a1, 0, to e5, 24; row 1 is player 0's summoning line."""

from battles.games.warlords_of_terra.state import Terra, Troop, rival

SIZE = 5
SQUARES = range(SIZE * SIZE)


def square_name(square: int) -> str:
    row, column = divmod(square, SIZE)
    return f"{'abcde'[column]}{row + 1}"


def distance(a: int, b: int) -> int:
    return abs(a // SIZE - b // SIZE) + abs(a % SIZE - b % SIZE)


NEIGHBOURS = [[other for other in SQUARES if distance(square, other) == 1] for square in SQUARES]


def summoning_line(player: int) -> range:
    return SQUARES[-SIZE:] if player else SQUARES[:SIZE]


def is_on_guard(troop: Troop) -> bool:
    """Whether its threat area is active."""
    return not troop.exhausted or troop.square in summoning_line(troop.owner)


def enemies_beside(state: Terra, player: int, square: int) -> list[Troop]:
    return [foe for foe in state.troops_of(rival(player)) if foe.square in NEIGHBOURS[square]]


def threats(state: Terra, player: int, square: int) -> list[Troop]:
    """The enemies whose active threat area covers a square."""
    return [foe for foe in enemies_beside(state, player, square) if is_on_guard(foe)]


def steps_left(state: Terra, troop: Troop) -> int:
    return max(0, state.stat(troop, "speed") - troop.preparing - troop.steps)


def routes(state: Terra, troop: Troop, heed_threats: bool = True) -> dict[int, int]:
    """The fewest steps to each square that a troop of any speed could walk to."""
    taken = {other.square for other in state.troops}
    steps = {troop.square: 0}
    queue = [troop.square]
    for square in queue:
        if heed_threats and steps[square] and threats(state, troop.owner, square):
            continue
        for onward in NEIGHBOURS[square]:
            if onward not in steps and onward not in taken:
                steps[onward] = steps[square] + 1
                queue.append(onward)
    return steps


def reach(state: Terra, troop: Troop) -> list[int]:
    """Where a troop may stand after one more move, its own square included."""
    most = 0 if troop.preparing and troop.used_skill else steps_left(state, troop)
    return [square for square, steps in routes(state, troop).items() if steps <= most]


def targets(state: Terra, player: int, square: int) -> list[int]:
    """What a troop on a square may attack."""
    found = [foe.id for foe in enemies_beside(state, player, square)]
    if not found and square in summoning_line(rival(player)):
        found.append(rival(player))
    if not threats(state, player, square):
        found += [
            item.id
            for item in state.items
            if item.owner != player
            and item.square is not None
            and distance(item.square, square) <= 1
        ]
    return found


def is_cornered(state: Terra, troop: Troop) -> bool:
    """It has stood in an active threat area all turn, and must leave it or fight."""
    is_idle = not (troop.exhausted or troop.attacked or troop.steps)
    return is_idle and bool(threats(state, troop.owner, troop.square))
