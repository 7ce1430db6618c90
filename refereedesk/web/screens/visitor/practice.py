"""Practice tables. They need no badge: a place belongs to the browser that took it."""

import re
import secrets
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from battles.practice import gate
from campaigns import parsing
from campaigns.limits import MAX_ACTION_BYTES
from campaigns.rules.errors import BadInput, TooLarge
from refereedesk.briefings import games
from refereedesk.web import access
from refereedesk.web.screens import addresses, pages

COOKIE = "practice-device"
TABLE = r"(?P<table>[0-9a-f]{12})"
TABLES_LISTED = 12


def device_of(cookies: Mapping[str, str]) -> str:
    """A browser that has no mark of ours yet gets a new one, which holds no place."""
    mark = cookies.get(COOKIE, "")
    return mark if re.fullmatch(r"[0-9a-f]{32}", mark) else secrets.token_hex(16)


@require_http_methods(["GET", "HEAD", "POST"])
def hall(request: HttpRequest) -> HttpResponse:
    device = device_of(request.COOKIES)
    if request.method == "POST":
        fields = {
            key: request.POST[key] for key in gate.NewTable.model_fields if key in request.POST
        }
        table = gate.create(parsing.validated(gate.NewTable, fields), device)
        return _marked(redirect(f"/practice/{table.id}/"), device)
    offered = list(games.practice_listings(gate.recent(), device))[:TABLES_LISTED]
    return _marked(render(request, "games/practice_hall.html", {"tables": offered}), device)


@require_safe
def page(request: HttpRequest, table: str) -> HttpResponse:
    device = device_of(request.COOKIES)
    origin = addresses.public_origins(request)[0]
    values = {
        "practice": games.practice(gate.load(table).table, device),
        "hall": f"{origin}/practice/",
        "qr": addresses.qr_code(origin + request.path),
        "now": round(timezone.now().timestamp() * 1000),
    }
    return _marked(render(request, "games/practice.html", values), device)


@require_POST
def act(request: HttpRequest, table: str) -> HttpResponse:
    if len(request.body) > MAX_ACTION_BYTES:
        raise TooLarge("too_large", "An action may be 64 KB at most.")
    data = parsing.parse_json(request.body)
    kind = data.get("type") if isinstance(data, dict) else None
    if not isinstance(kind, str) or kind not in gate.ACTIONS:
        known = ", ".join(gate.ACTIONS)
        raise BadInput("unknown_action_type", f"type: a practice table takes {known}.")
    action: Any = parsing.validated(gate.ACTIONS[kind], data)
    device = device_of(request.COOKIES)
    gate.submit(table, action, device)
    return _marked(JsonResponse({"id": action.id, "type": kind}), device)


def render_live(briefing: games.PracticeBriefing) -> str:
    return pages.compact(render_to_string("games/practice_live.html", {"practice": briefing}))


def _marked(response: HttpResponse, device: str) -> HttpResponse:
    response.set_cookie(
        COOKIE,
        device,
        max_age=access.COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.BEHIND_TLS,
    )
    return response
