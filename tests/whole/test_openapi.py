"""Schemathesis, against a real server and its own description of the API."""

import os

import pytest
import schemathesis
from hypothesis import given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.support.events import bearer
from tests.support.processes import Serve
from tests.support.surface import SEATS

EXAMPLES = int(os.environ.get("REFEREEDESK_FUZZ", 100))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A server of its own, since what is fuzzed may leave bots playing."""
    server = Serve(tmp_path_factory.mktemp("fuzzed")).start()
    yield server.site
    server.stop()


@pytest.fixture(scope="module")
def schema(served):
    return schemathesis.openapi.from_dict(served.http.get("/api/openapi.json").json())


def fuzz(served, operation, codes, examples):
    for mode in GenerationMode:

        @settings(max_examples=examples)
        @given(operation.as_strategy(generation_mode=mode))
        def send(case):
            for code in codes:
                case.call_and_validate(served.url, headers=bearer(code), checks=CHECKS)

        send()


def test_no_action_is_a_server_error(served, schema):
    war = served.small_war()
    war.fight_at_the_ford()
    war.do("referee", "add_referee")
    war.reread_codes()
    codes = [war.codes[seat] for seat in ("red-1", "red-overlord", "referee.2")]
    fuzz(served, schema["/api/actions"]["POST"], codes, EXAMPLES)


def test_no_new_campaign_is_a_server_error(served, schema):
    examples = EXAMPLES // 3
    fuzz(served, schema["/api/campaigns"]["POST"], [served.organiser], examples)


@pytest.mark.parametrize("route", ["/api/briefing", "/api/map"])
def test_every_role_is_answered_as_described(served, schema, route):
    war = served.small_war()
    war.fight_at_the_ford()
    for seat in SEATS.values():
        case = schema[route]["GET"].Case()
        answer = case.call_and_validate(served.url, headers=bearer(war.codes[seat]), checks=CHECKS)
        assert answer.status_code == 200
