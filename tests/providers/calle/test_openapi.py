"""Our requests and the stand-in's replies, held against CALL-E's OpenAPI file."""

import json
import re
from typing import get_args

import httpx
import pytest
import yaml
from jsonschema import Draft202012Validator

from muster.engine.providers import Cause
from muster.engine.providers.calle.client import CallE
from muster.engine.scripts import Progress
from tests.providers.calle.conftest import API_KEY, BODY, TURNS
from tests.support.calle.faults import ERROR_STATUS
from tests.support.conversation import Conversation, Outcome
from tests.support.simulation import Fault


@pytest.fixture(scope="module")
def spec(shared):
    text = (shared / "reference" / "calle.openapi.yaml").read_text()
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def breaches(spec, request, response):
    def resolve(part):
        if "$ref" not in part:
            return part
        _, _, section, name = part["$ref"].split("/")
        return spec["components"][section][name]

    def check(value, schema):
        validator = Draft202012Validator(schema | {"components": spec["components"]})
        return [error.message for error in validator.iter_errors(value)]

    def check_body(content, part):
        return check(json.loads(content), resolve(part)["content"]["application/json"]["schema"])

    path = re.sub(r"call_\w+", "{call_id}", request.url.path)
    operation = spec["paths"][path][request.method.lower()]
    parameters = {part["name"]: part for part in map(resolve, operation["parameters"])}
    found = check_body(response.content, operation["responses"][str(response.status_code)])
    for name, value in request.url.params.items():
        found += check(int(value) if name == "limit" else value, parameters[name]["schema"])
    if "requestBody" in operation:
        found += check_body(request.content, operation["requestBody"])
        found += check(request.headers["Idempotency-Key"], parameters["Idempotency-Key"]["schema"])
    return found


@pytest.fixture
def found(spec, service):
    """The breaches of each exchange between the service's adapter and its stand-in."""
    found = []

    def checked(request):
        response = service.stand_in.handle(request)
        found.append(breaches(spec, request, response))
        return response

    service.calle = CallE("http://calle.invalid", API_KEY, transport=httpx.MockTransport(checked))
    return found


@pytest.mark.parametrize("outcome", get_args(Outcome))
def test_a_call_conforms_from_start_to_end(service, found, outcome):
    service.conversation = Conversation(outcome, TURNS, {"soup": "yes"})
    id, progress = service.start(), Progress()
    for seconds in (50, 45, 5):
        service.wait(seconds)
        service.calle.cancel(id)
        service.calle.get(id)
        progress = service.calle.events(id, progress)
    assert found == [[]] * 10


def test_a_cancelled_call_and_the_key_check_conform(service, found):
    id = service.start()
    service.calle.cancel(id)
    service.calle.events(id, Progress())
    service.calle.check_key()
    assert found == [[]] * 4


def test_every_error_conforms(service, found):
    for code in ERROR_STATUS:
        service.stand_in.inject(Fault(code, on="get" if code == "not_found" else "create"))
        service.calle.get("call_0") if code == "not_found" else service.calle.create("key", BODY)
    assert found == [[]] * len(ERROR_STATUS)


def test_the_check_notices_a_breach(service, found):
    service.stand_in.inject(Fault("novelties"))
    service.start()
    assert "'duration'" in found[0][0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"phone": "03023125001"}, Cause.RECIPIENT),
        ({"task": ""}, Cause.REQUEST),
        ({"result_schema": {"type": "object", "properties": {}}}, Cause.REQUEST),
        *(
            ({"result_schema": BODY["result_schema"] | {"properties": fields}}, Cause.REQUEST)
            for fields in (
                {"items": {"type": "array"}},
                {"price": {"type": ["string", "null"]}},
                {f"field_{number}": {"type": "string"} for number in range(33)},
            )
        ),
    ],
)
def test_the_stand_in_refuses_what_the_service_would(service, change, cause):
    assert service.calle.create("key", BODY | change).cause == cause
