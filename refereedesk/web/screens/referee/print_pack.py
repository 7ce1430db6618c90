"""The print pack. Each sheet is a list of pages that fit both A4 and Letter."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.http import HttpResponse
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.orders import COMMAND_NAMES
from campaigns.rules.words import letters
from refereedesk.briefings.desk_people import SeatRow
from refereedesk.rulings.book import MARKS
from refereedesk.rulings.guides import by_hand, guides
from refereedesk.web.screens.referee.badges import badges, reachable_origins
from refereedesk.web.screens.seat.rules import book_for
from refereedesk.web.screens.visitor.map_assets import drawn
from refereedesk.web.screens.visits import Visit, seated

T = TypeVar("T")

BADGES_A_PAGE = 5
ORDER_CARDS_A_PAGE = 12
RESOURCE_CARDS_A_PAGE = 9
TABLES_A_PAGE = 2
MOST_RESOURCE_CARDS = 999


@dataclass(frozen=True)
class Registration:
    seat: SeatRow
    repeated: bool


@require_safe
@seated("referee")
def index(visit: Visit) -> HttpResponse:
    return visit.render("print/index.html", "print", origins=reachable_origins(visit.request))


@require_safe
@seated("referee")
def badge_sheet(visit: Visit) -> HttpResponse:
    query = visit.request.GET
    only = _named(_seats(visit), query["seat"], "seat").id if query.get("seat") else None
    origins = reachable_origins(visit.request)
    # An address from the query is only ever one of this server's own.
    origin = next((o for o in origins if o == query.get("address")), next(iter(origins), None))
    two_walls = visit.briefer.briefing.rules.two_rooms or only
    seats = [seat for seat in _seats(visit) if two_walls or seat.role != "battle_room"]
    pages = _paged(badges(seats, origin, only), BADGES_A_PAGE)
    return visit.render(
        "print/badges.html", "print", pages=pages, origin=origin, origins=origins, only=only
    )


@require_safe
@seated("referee")
def maps(visit: Visit) -> HttpResponse:
    drawing = visit.briefer.map.file.drawing
    wide = drawing is None or drawing.width > drawing.height
    b = visit.briefer.briefing
    players = {seat.person for seat in _seats(visit) if seat.faction}
    copies = (len(_warlords(visit)) + len(b.cast.teams) if b.rules.two_rooms else len(players)) + 1
    copies //= 2
    return visit.render(
        "print/maps.html", "print", drawing=_drawing(visit), wide=wide, tall=not wide, copies=copies
    )


@require_safe
@seated("referee")
def faction_maps(visit: Visit) -> HttpResponse:
    """V3: a page for each faction, with the war as it sees it now."""
    return visit.render("print/faction_maps.html", "print", views=visit.briefer.faction_views())


@require_safe
@seated("referee")
def order_cards(visit: Visit) -> HttpResponse:
    """One page of blank cards, or a page for one Warlord or for each."""
    whose = visit.request.GET.get("seat", "")[:100]
    if whose not in ("", "all"):
        _named(_warlords(visit), whose, visit.briefer.names.words.reword("Warlord's seat"))
    owners = [seat for seat in _warlords(visit) if whose in ("all", seat.id)]
    return visit.render(
        "print/order_cards.html",
        "print",
        owners=owners or [None],
        cards=range(ORDER_CARDS_A_PAGE),
        commands=COMMAND_NAMES.values(),
    )


@require_safe
@seated("referee")
def resource_cards(visit: Visit) -> HttpResponse:
    _require(visit.briefer.briefing.rules.resource_cards, "no_resource_cards")
    issued = visit.briefer.cards_issued
    count = min(max(issued, len(visit.briefer.briefing.cast.armies)), MOST_RESOURCE_CARDS)
    pages = _paged(range(1, count + 1), RESOURCE_CARDS_A_PAGE)
    return visit.render("print/resource_cards.html", "print", pages=pages, count=count)


@require_safe
@seated("referee")
def table_numbers(visit: Visit) -> HttpResponse:
    """A battle takes two armies, and always the lowest free numbers."""
    b = visit.briefer.briefing
    _require(b.words.table_numbers, "no_table_numbers")
    pages = _paged(range(1, (len(b.cast.armies) + len(b.cast.garrisons)) // 2 + 1), TABLES_A_PAGE)
    return visit.render("print/table_numbers.html", "print", pages=pages)


@require_safe
@seated("referee")
def role_guides(visit: Visit) -> HttpResponse:
    book, role = book_for(visit), visit.request.GET.get("role", "")
    every = guides(book)
    if book.terms.words.one_role and role in ("warlord", "messenger"):
        role = "overlord"
    wanted = [guide for guide in every if role in ("", guide.role)]
    if not wanted:
        roles = ", ".join(guide.role for guide in every)
        raise BadInput("unknown_role", f"There is no guide for '{role[:80]}'. Choose from {roles}.")
    return visit.render(
        "print/guides.html", "print", guides=wanted, overview=book.overview, marks=MARKS
    )


@require_safe
@seated("referee")
def registered_warlords(visit: Visit) -> HttpResponse:
    b = visit.briefer.briefing
    _require(not b.words.game or b.rules.unique_warlords, "no_warlord_cards")
    seats = [seat for seat in _seats(visit) if seat.role == "warlord" or seat.warlord]
    once = list({seat.person: seat for seat in reversed(seats)}.values())[::-1]
    counts = Counter(letters(seat.warlord) for seat in once if letters(seat.warlord))
    once.sort(key=lambda seat: (not seat.warlord, letters(seat.warlord)))
    rows = [Registration(seat, counts[letters(seat.warlord)] > 1) for seat in once]
    ruling = book_for(visit, "P2").rulings["P2"]
    return visit.render("print/warlords.html", "print", rows=rows, ruling=ruling)


@require_safe
@seated("referee")
def state_sheet(visit: Visit) -> HttpResponse:
    return visit.render(
        "print/state.html",
        "print",
        sheet=visit.briefer.state_sheet(timezone.now()),
        drawing=_drawing(visit),
        steps=by_hand(book_for(visit)),
    )


def _require(has_a_use: bool, code: str) -> None:
    if not has_a_use:
        raise Refusal(code, "This event has no use for that sheet.")


def _seats(visit: Visit) -> list[SeatRow]:
    return visit.briefer.referee_briefing.roster.seats


def _warlords(visit: Visit) -> list[SeatRow]:
    return [seat for seat in _seats(visit) if seat.role == "warlord" or seat.armies]


def _named(seats: list[SeatRow], wanted: str, what: str) -> SeatRow:
    for seat in seats:
        if seat.id == wanted:
            return seat
    raise BadInput("unknown_seat", f"There is no {what} '{wanted[:100]}' in this campaign.")


def _drawing(visit: Visit) -> SafeString:
    factions = tuple(faction.id for faction in visit.briefer.briefing.cast.teams)
    return mark_safe(drawn(visit.briefer.map, factions))


def _paged(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
