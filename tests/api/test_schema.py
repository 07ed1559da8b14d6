import re

import hypothesis
import jsonschema_rs
import pytest
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from arcade.api.schema import document
from games.registry import GAMES

# A stream never ends, so there is no reply to check.
OPERATIONS = [
    (path, method)
    for path, methods in document()["paths"].items()
    for method in methods
    if not path.endswith("/events")
]


def test_the_schema_is_valid_openapi_and_has_a_page(site):
    served = site.ok("GET", "/api/schema")
    schemathesis.openapi.from_dict(served).validate()
    page = site.get("/api/docs").text
    assert all(path in page for path in served["paths"])
    for path, method in OPERATIONS:
        assert served["paths"][path][method]["summary"], path
    names = set(re.findall(r"#/components/schemas/([^\"]+)", site.get("/api/schema").text))
    assert names <= set(served["components"]["schemas"])


@pytest.mark.parametrize("game", GAMES)
def test_each_games_schemas_describe_what_it_sends_and_takes(site, game):
    def check(part, value):
        schema = {"$ref": f"#/components/schemas/{game}.{part}", "components": document()["components"]}
        jsonschema_rs.validate(schema, value)

    room = site.playing(game, ["agent"] * GAMES[game].seats[0])
    for _ in range(3):
        view = room.asked().view(moves=1)
        check("state", view["state"]), check("legal", view["legal"]), check("action", view["moves"][-1])
        check("events", room.asked().move()["events"])


@pytest.mark.parametrize("part", range(4))
def test_no_request_made_from_the_schema_or_against_it_gets_a_5xx_or_an_undocumented_reply(
    site, settings, part
):
    settings.ARCADE_REQUEST_BURST = settings.ARCADE_OPEN_ROOMS = 10**6
    config = schemathesis.Config.from_dict({"generation": {"allow-x00": True}})
    schema = schemathesis.openapi.from_dict(document(), config=config)
    waiting = site.open("conquest", seats=["human", "agent", "agent"])
    waiting.claim()
    playing = site.playing("conquest", ("human", "agent"))
    over = site.finish(site.playing())
    callers = [
        caller for room in (waiting, playing, over) for caller in (room, room.host, *room.seats.values())
    ]
    for path, method in OPERATIONS[part::4]:
        operation = schema[path][method]
        cases = hypothesis.strategies.one_of(
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        )

        @hypothesis.settings(
            max_examples=15,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(case=cases, caller=hypothesis.strategies.sampled_from(callers))
        def send(case, caller):
            if "code" in (case.path_parameters or {}):
                case.path_parameters["code"] = caller.code
            if case.path.endswith(("/wait", "/actions")):
                case.query = {**(case.query or {}), "timeout": 0, "wait": 0}
            case.headers = caller.headers
            checks = [not_a_server_error, content_type_conformance, response_schema_conformance]
            case.call_and_validate(base_url=site.url, checks=checks)

        send()
