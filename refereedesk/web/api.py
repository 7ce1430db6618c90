"""The JSON API."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError
from ninja.openapi.schema import OpenAPISchema
from ninja.security import HttpBearer
from pydantic import TypeAdapter

from campaigns import creation, gate, parsing
from campaigns.actions.base import action_types
from campaigns.maps.schema import MapFile
from campaigns.models import Badge
from campaigns.rules.errors import Forbidden, UnknownCode
from campaigns.state import Role
from campaigns.storage import store
from refereedesk import briefings
from refereedesk.server.arrivals import stamp_of
from refereedesk.web import access
from refereedesk.web.errors import refused


@dataclass
class Refused:
    error: str
    message: str


@dataclass
class Receipt:
    at: datetime
    id: str
    type: str


@dataclass
class NewSeat:
    id: str
    role: Role
    faction: str | None
    army: str | None
    code: str


@dataclass
class Created:
    id: str
    seats: list[NewSeat]


class Code(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Badge:
        return access.badge_for(token, request.META.get("REMOTE_ADDR", ""))


class Api(NinjaAPI):
    """Bodies are read by `parsing`, as the pages' are, so their schemas are added here."""

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        schema = super().get_openapi_schema(**options)
        schema["components"]["schemas"].update(_schemas())
        return schema


@cache
def _schemas() -> dict[str, Any]:
    actions = action_types()
    inputs: list[type] = [creation.NewCampaign, MapFile, *actions.values()]
    outputs: list[type] = [Refused, Receipt, Created, *briefings.KINDS]
    references, definitions = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in inputs + outputs],
        ref_template="#/components/schemas/{model}",
    )
    schemas: dict[str, Any] = definitions["$defs"]
    for action in actions.values():
        schemas[references[action, "validation"]["$ref"].rpartition("/")[2]]["required"] += ["type"]
    for name, kinds in ("Action", actions.values()), ("Briefing", briefings.KINDS):
        schemas[name] = {"anyOf": [references[kind, "validation"] for kind in kinds]}
    return schemas


def _described(answer: str, body: str | None = None) -> dict[str, Any]:
    def content(name: str) -> dict[str, Any]:
        return {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}

    refusals = {
        status: {"description": "Refused. Nothing has changed.", "content": content("Refused")}
        for status in (401, 403, 409, 413, 422, 429, 503)
    }
    extra: dict[str, Any] = {"responses": {200: {"content": content(answer)}, **refusals}}
    return extra | ({"requestBody": {"required": True, "content": content(body)}} if body else {})


api = Api(title="Referee Desk", version="1", auth=Code(), docs_url=None, urls_namespace="api")


@api.exception_handler(AuthenticationError)
def _no_code(request: HttpRequest, error: object) -> HttpResponse:
    return refused(request, UnknownCode())


def _campaign_of(request: HttpRequest) -> tuple[str, list[str]]:
    badge: Badge = request.auth  # type: ignore[attr-defined]
    if badge.campaign_id is None:
        raise Forbidden("wrong_role", "The organiser's code holds no seat. Use a seat's code.")
    return badge.campaign_id, [badge.code]


@api.post("/campaigns", openapi_extra=_described("Created", "NewCampaign"))
def create_campaign(request: HttpRequest) -> HttpResponse:
    """Organiser only. Answers with every seat, ready for placing armies."""
    if request.auth.campaign_id is not None:  # type: ignore[attr-defined]
        raise Forbidden("wrong_role", "Only the organiser can create a campaign.")
    new = parsing.validated(creation.NewCampaign, parsing.parse_json(request.body))
    state = creation.create(new)
    seats = [
        vars(NewSeat(seat.id, seat.role, seat.faction, seat.army, state.person(seat).code))
        for seat in state.seats.values()
    ]
    return JsonResponse({"id": state.id, "seats": seats})


@api.get("/briefing", openapi_extra=_described("Briefing"))
def briefing(request: HttpRequest, seat: str | None = None) -> HttpResponse:
    """What this seat may know, and in `map`, the unmarked map without its drawing.

    Someone who holds two seats names the second in `seat`.
    """
    campaign, codes = _campaign_of(request)
    loaded = store.load(campaign)
    own = briefings.Briefer(loaded.state, loaded.map).brief(loaded.state.seat_held(codes, seat))
    return HttpResponse(briefings.as_json(own, loaded.map), content_type="application/json")


@api.get("/map", openapi_extra=_described("MapFile"))
def whole_map(request: HttpRequest) -> HttpResponse:
    """The campaign's map file, drawing included."""
    document = store.load(_campaign_of(request)[0]).map.file.model_dump_json(exclude_none=True)
    return HttpResponse(document, content_type="application/json")


@api.post("/actions", openapi_extra=_described("Receipt", "Action"))
def act(request: HttpRequest) -> HttpResponse:
    """Answers once the action is stored. An id sent again gets its first answer."""
    campaign, codes = _campaign_of(request)
    action = parsing.parse_action(request.body)
    return JsonResponse(gate.submit(campaign, action, codes, stamp=stamp_of(request)))
