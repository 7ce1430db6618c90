"""Which live pages each role has, and how a briefing becomes HTML."""

import re
import time
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from campaigns.maps.drawing.liveries import emblem_sprite
from campaigns.maps.drawing.sheet import laid_out
from campaigns.maps.drawing.trails import trails
from campaigns.maps.schema import MapFile, MapProvince, Place
from campaigns.rules.board import Board
from campaigns.rules.narration import Names
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings import Briefer, Briefing
from refereedesk.briefings.players import PlayerBriefing
from refereedesk.briefings.story import March
from refereedesk.rulings.passages import sayings
from refereedesk.rulings.terms import Terms

DESK_PAGES = {
    "": "referee/war_desk.html",
    "battle": "referee/battle_desk.html",
    "cards": "referee/order_cards.html",
    "people": "referee/people.html",
    "garrisons": "referee/garrisons.html",
    "land": "referee/land.html",
    "lobby": "lobby/desk.html",
    "awards": "ending/awards.html",
    "correct": "referee/correct.html",
    "channels": "referee/channels.html",
    "settings": "referee/settings.html",
    "demo": "referee/demo.html",
}
TABLE_PAGE = "table-"
"""With a battle's id, a referee's page for its table game."""


@dataclass(frozen=True)
class Page:
    name: str
    template: str


@dataclass(frozen=True)
class Chart:
    """The unmarked map, as templates need it."""

    svg: str
    css: str
    sprite: SafeString
    provinces: list[MapProvince]
    """In the order of the alphabet, which tells nothing."""
    name: str
    board: Board
    file: MapFile

    @cached_property
    def noted(self) -> list[MapProvince]:
        """Those with a note or a bonus."""
        return [province for province in self.provinces if province.note or province.bonus]

    def with_steps(self, retreats: list[March]) -> list[dict[str, object]]:
        """Each retreat with the chevrons of its trail, as a `war-map` takes it."""
        steps = trails([(way.start, way.to) for way in retreats], self._places) if retreats else ()
        return [vars(way) | {"steps": each} for way, each in zip(retreats, steps, strict=True)]

    @cached_property
    def _places(self) -> dict[str, Place]:
        return laid_out(self.file)[1]


def find(b: Briefing, name: str) -> Page | None:
    if b.role == "referee":
        at_a_table = re.fullmatch(rf"{TABLE_PAGE}[0-9]+", name)
        template = "games/referee.html" if at_a_table else DESK_PAGES.get(name)
        return Page(name, template) if template else None
    if name:
        return None
    if not isinstance(b, PlayerBriefing):
        return Page(name, "walls/war_room.html" if b.map else "walls/battle_room.html")
    waiting = b.profile and (b.time.phase == "deploying" or not b.affairs or b.profile.request)
    return Page(name, "lobby/guest.html" if waiting else "phone/player.html")


def main_seat(briefing: Briefing) -> str:
    """F2: an Overlord's page has all that their Warlords' seats would show."""
    overlords = (each.id for each in briefing.seat.also if each.role == "overlord")
    return next(overlords, briefing.seat.id) if briefing.role == "warlord" else briefing.seat.id


def live_address(campaign: str, seat: str, page: str = "") -> str:
    return (
        reverse("live-page", args=(campaign, seat, page))
        if page
        else reverse("seat", args=(campaign, seat))
    )


def socket_address(route: str, *arguments: str) -> str:
    return reverse(route, "refereedesk.web.live.urls", args=arguments)


def terms_of(b: Briefing, campaign_map: CampaignMap) -> Terms:
    return Terms(
        turns=b.time.turns,
        turn_seconds=b.time.turn_seconds,
        schedule=b.time.schedule,
        options=b.rules,
        table_game=b.fought_with,
        garrisons=bool(b.cast.garrisons),
        province_values=_has_values(campaign_map),
        province_notes=_has_notes(campaign_map),
        words=b.words,
    )


@lru_cache(maxsize=64)
def _has_values(campaign_map: CampaignMap) -> bool:
    return any(province.value != 1 for province in campaign_map.file.provinces)


@lru_cache(maxsize=64)
def _has_notes(campaign_map: CampaignMap) -> bool:
    return any(province.note or province.bonus for province in campaign_map.file.provinces)


def context(b: Briefing, campaign_map: CampaignMap, names: Names, page: str) -> dict[str, object]:
    return {
        "b": b,
        "names": names,
        "says": sayings(terms_of(b, campaign_map)),
        "chart": chart_of(campaign_map, tuple(faction.id for faction in b.cast.teams)),
        "page": page,
    }


def whole_page(
    b: Briefing, campaign_map: CampaignMap, names: Names, page: str
) -> dict[str, object]:
    fixed = {"layout": "layouts/seat.html", "now": round(time.time() * 1000), "socket": None}
    fixed["new_code"] = None
    return context(b, campaign_map, names, page) | fixed


def render_live(page: Page, briefing: Briefing, briefer: Briefer) -> str:
    """Only the part of the page that follows the campaign."""
    values = context(briefing, briefer.map, briefer.names, page.name)
    return render_to_string(page.template, values | {"layout": "layouts/fragment.html"})


def mark(page: Page, campaign_map: CampaignMap, names: Names) -> str:
    """Stands for all that a page's fixed parts hold. It loads again when a frame has another."""
    return _digest(page.template, campaign_map.digest, names.words)


@lru_cache(maxsize=256)
def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:8]


@lru_cache(maxsize=64)
def chart_of(campaign_map: CampaignMap, factions: tuple[str, ...]) -> Chart:
    return Chart(
        svg=reverse(
            "map-drawing", args=[campaign_map.digest], query={"factions": ",".join(factions)}
        ),
        css=reverse("map-colours", args=[campaign_map.digest]),
        sprite=mark_safe(emblem_sprite(campaign_map.file.factions)),
        provinces=sorted(
            campaign_map.file.provinces, key=lambda province: province.name.casefold()
        ),
        name=campaign_map.file.name,
        board=campaign_map.board,
        file=campaign_map.file,
    )
