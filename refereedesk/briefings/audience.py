"""How much of the war a seat may see."""

from campaigns.rules.pacts import Pact
from campaigns.state.document import State
from campaigns.state.people import Seat


class Veiled(Seat):
    """A seat whose pages hold back some of what the API would tell it.

    For a referee that is the players' secrets (V4), and for anyone else the ending.
    """


def on_a_page(state: State, seat: Seat) -> Seat:
    if seat.role == "referee":
        veiled = state.hides_from_referees and seat.id not in state.refereeing.looking
    else:
        veiled = state.keeps_the_ending
    return Veiled.model_construct(**vars(seat)) if veiled else seat


def awaits_the_ceremony(seat: Seat) -> bool:
    return isinstance(seat, Veiled) and seat.role != "referee"


def knows_all(state: State, seat: Seat) -> bool:
    return (seat.role == "referee" or state.released) and not isinstance(seat, Veiled)


def sees_the_map(state: State, seat: Seat) -> bool:
    if seat.role == "referee" or knows_all(state, seat):
        return True
    options = state.settings.options
    sighted = seat.role == "messenger" and options.messengers_see_map
    in_the_room = seat.role in ("overlord", "war_room") or not options.two_rooms
    return (sighted or in_the_room) and not state.blanked


def hears_of_open_pacts(state: State, seat: Seat) -> bool:
    """T6, T7: in two rooms no Messenger does, even one who sees the map."""
    carries = seat.role == "messenger" and state.settings.options.two_rooms
    return sees_the_map(state, seat) and (not carries or knows_all(state, seat))


def eyes_of(state: State, seat: Seat) -> str | None:
    """V3: the faction through whose fog it looks. A wall's is empty, and None is no fog."""
    if state.settings.options.sight != "fog" or knows_all(state, seat):
        return None
    return seat.faction or ""


def is_known(state: State, pact: Pact, faction: str | None = None) -> bool:
    """T7: to someone of that faction, or of none, who may hear of pacts at all."""
    return pact.open or state.released or faction in pact.factions
