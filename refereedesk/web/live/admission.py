"""How many sockets each kind of screen may have, so that none can lock the others out."""

import sys
from collections import Counter
from collections.abc import Hashable, Mapping

# On Windows the event loop cannot watch more than 512 sockets, and requests need some too.
MAX_SOCKETS = 400 if sys.platform == "win32" else 4000
FOR_ONE_SEAT = 30
FOR_ONE_TABLE = 30
KEPT_FOR_REFEREES = 60

Shares = Mapping[Hashable, int]
"""The pools that a socket counts in, each with its size."""

_open: Counter[Hashable] = Counter()


def of_a_seat(holder: Hashable, referee: bool = False) -> Shares:
    return {holder: FOR_ONE_SEAT, "all": MAX_SOCKETS - KEPT_FOR_REFEREES * (not referee)}


def of_a_visitor(kind: str, address: str) -> Shares:
    """Each kind has an eighth of them all. A room may share an address, which has half of that."""
    all_but_referees = MAX_SOCKETS - KEPT_FOR_REFEREES
    return {(kind, address): MAX_SOCKETS // 16, kind: MAX_SOCKETS // 8, "all": all_but_referees}


def take(shares: Shares) -> bool:
    if any(_open[pool] >= most for pool, most in shares.items()):
        return False
    _open.update(shares.keys())
    return True


def give_back(shares: Shares) -> None:
    for pool in shares:
        _open[pool] -= 1
        if not _open[pool]:
            del _open[pool]
