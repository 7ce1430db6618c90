"""Which live pages each role has, and how a briefing becomes HTML."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.template.loader import get_template
from django.utils.safestring import SafeString, mark_safe

from campaigns.maps.heraldry import emblem_sprite
from campaigns.maps.schema import MapProvince
from campaigns.state import Role
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings import Briefing

LIVE_PAGES: dict[Role, dict[str, str]] = {
    "war_room": {"": "war_room/screen.html"},
    "battle_room": {"": "battle_room/screen.html"},
    "warlord": {"": "games/warlord.html"},
    "overlord": {"": "phone/overlord.html"},
    "messenger": {"": "phone/messenger.html"},
    "referee": {
        "": "referee/war_desk.html",
        "battle": "referee/battle_desk.html",
        "cards": "referee/order_cards.html",
        "people": "referee/people.html",
        "correct": "referee/correct.html",
        "settings": "referee/settings.html",
        "demo": "referee/demo.html",
    },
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


def find(role: Role, name: str) -> Page | None:
    if role == "referee" and re.fullmatch(rf"{TABLE_PAGE}[0-9]+", name):
        return Page(name, "games/referee.html")
    return Page(name, LIVE_PAGES[role][name]) if name in LIVE_PAGES[role] else None


def address(campaign: str, seat: str) -> str:
    return f"/c/{campaign}/{seat}/"


def context(briefing: Briefing, campaign_map: CampaignMap, page: str) -> dict[str, Any]:
    return {
        "b": briefing,
        "names": campaign_map.names,
        "chart": _chart(campaign_map, tuple(team.id for team in briefing.teams)),
        "here": address(briefing.campaign.id, briefing.seat.id),
        "page": page,
    }


def render_live(page: Page, briefing: Briefing, campaign_map: CampaignMap) -> str:
    """Only the part of the page that follows the campaign."""
    values = context(briefing, campaign_map, page.name) | {"layout": "layouts/fragment.html"}
    return compact(get_template(page.template).render(values))


def compact(html: str) -> str:
    return "\n".join(filter(None, (line.strip() for line in html.split("\n"))))


@lru_cache(maxsize=64)
def _chart(campaign_map: CampaignMap, factions: tuple[str, ...]) -> Chart:
    return Chart(
        svg=f"/maps/{campaign_map.digest}.svg?factions={','.join(factions)}",
        css=f"/maps/{campaign_map.digest}.css",
        sprite=mark_safe(emblem_sprite(campaign_map.file.factions)),
        provinces=sorted(
            campaign_map.file.provinces, key=lambda province: province.name.casefold()
        ),
    )
