import json
from copy import deepcopy

import pytest

from tests.released.api_changes import breaks
from tests.released.samples import read


def test_the_api_keeps_every_route_action_and_field(release, served):
    today = served.http.get("/api/openapi.json").json()
    assert breaks(read(release, "openapi"), today) == []


@pytest.fixture
def then():
    return read("04e325f", "openapi")


def test_renamed_components_and_a_discriminated_union_break_nothing(then):
    now = json.loads(json.dumps(then).replace("SealOrder", "Sealing"))
    schemas = now["components"]["schemas"]
    schemas["Action"] = {"oneOf": schemas["Action"]["anyOf"][::-1], "discriminator": {}}
    schemas["Sealing"]["properties"]["note"] = {"type": "string"}
    schemas["Sealing"]["properties"]["command"]["enum"].append("raid")
    answer = now["paths"]["/api/briefing"]["get"]["responses"]["200"]
    answer["content"]["application/json"]["schema"] = schemas.pop("Briefing")
    assert breaks(then, now) == []


@pytest.mark.parametrize(
    ("component", "change", "complaint"),
    [
        ("Action", lambda s: s["anyOf"].pop(), "] is gone"),
        ("SealOrder", lambda s: s["properties"].pop("to"), "[order].to is gone"),
        ("SealOrder", lambda s: s["required"].append("to"), "[order].to is now required"),
        ("SealOrder", lambda s: s["properties"]["command"]["enum"].pop(), "lost the value"),
        ("SealOrder", lambda s: s["properties"]["turn"].update(maximum=9), "tighter maximum"),
        ("WarlordBriefing", lambda s: s["properties"].pop("cards"), ".cards is gone"),
        ("MessengerBriefing", lambda s: s["properties"].pop("carried"), ".carried is gone"),
        ("ArmyTag", lambda s: s["properties"]["number"].update(type="string"), "was integer"),
        ("Receipt", lambda s: s["required"].remove("at"), ".at may now be missing"),
    ],
)
def test_the_comparison_notices_a_break(then, component, change, complaint):
    now = deepcopy(then)
    change(now["components"]["schemas"][component])
    assert complaint in "\n".join(breaks(then, now))
