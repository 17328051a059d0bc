"""The integration is held to the sidecar's table of operations: by what it declares, and by what it sends."""

import json
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import aiohttp
import probatio as vol
import pytest
import yaml
from homeassistant.components import websocket_api
from homeassistant.exceptions import HomeAssistantError, Unauthorized

from custom_components.home_copilot import actions as all_actions
from custom_components.home_copilot.client import LONG_SECONDS, QUESTION_SECONDS
from custom_components.home_copilot.routes import ROUTES
from devtools.sidecar import COMMAND
from tests.integration.harness import DOMAIN, LIGHT, Browser, add_entity

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "custom_components" / DOMAIN / "services.yaml").read_text())
# The fields of actions that the request knows by another name, or with None not at all.
RENAMED = {
    ("ask", "spoken"): None,
    ("history", "spoken"): None,
    ("list_findings", "spoken"): None,
    ("add_document", "path"): "paths",
    ("import_patterns", "path"): "files",
    **{("forget", f"{kind}_id"): f"{kind}_ids" for kind in ("entity", "device", "area", "preference")},
}
# The form offers less than the request takes.
NARROWER = {"offset"}
# The form proposes another value than the one that the request falls back on.
OWN_DEFAULTS = {("list_findings", "limit")}
OWN_COMMANDS = {"subscribe_status", "list_forgotten", "replay", "automation_yaml", "read_automation"}
# A replay is the integration's own work.
ACTIONS = [action for action in all_actions.ACTIONS if action.name != "replay_automation"]


class Sent(NamedTuple):
    # As the table names it.
    operation: str
    fields: dict
    seconds: float | None


@pytest.fixture(scope="module")
def table():
    command = [COMMAND.with_name("python"), "-m", "codegen", "--json"]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


@pytest.fixture
async def sent(hass, copilot, monkeypatch):
    """Sets the integration up, and notes each request as aiohttp gets it."""
    requests, forms = [], {}
    request, add_field = aiohttp.ClientSession.request, aiohttp.FormData.add_field

    def noting_field(form, name, value, **options):
        forms.setdefault(form, {})[name] = value
        add_field(form, name, value, **options)

    def noting_request(session, method, url, *, data=None, params=None, **options):
        if (route := str(url).partition("/api/v1/")[2]) not in ("", "ws"):
            fields = (
                json.loads(data.decode()) if isinstance(data, aiohttp.JsonPayload) else forms.get(data, {})
            )
            requests.append(Sent(f"{method} {route}", fields | (params or {}), options["timeout"].total))
        return request(session, method, url, data=data, params=params, **options)

    monkeypatch.setattr(aiohttp.FormData, "add_field", noting_field)
    monkeypatch.setattr(aiohttp.ClientSession, "request", noting_request)
    add_entity(hass, LIGHT, area="Hall")
    await copilot.set_up()
    return requests


def form_of(action):
    """Its fields in services.yaml, out of their sections."""
    fields = {}
    for name, field in (SERVICES[action.name] or {}).get("fields", {}).items():
        fields |= field.get("fields", {name: field})
    return fields


def offered(field):
    """The choices, and the range, of a field in services.yaml."""
    (config,) = (config or {} for config in field["selector"].values())
    span = [config["min"], config["max"]] if "min" in config else None
    return config.get("options") or config.get("languages"), span


def validated(validator):
    """The choices, and the range, of a field in an action's schema."""
    steps = getattr(validator, "validators", [validator])
    choices = next((step.container for step in steps if isinstance(step, vol.In)), None)
    return choices, next(([step.min, step.max] for step in steps if isinstance(step, vol.Range)), None)


def paired(table):
    """Each field of each action: its place, key and validator, its form's entry, and the request's rules."""
    for action in ACTIONS:
        form, request = form_of(action), row_of(table, action.route_name)["fields"]
        assert set(form) == {str(key) for key in action.schema.schema}, action.name
        for key, validator in action.schema.schema.items():
            if name := RENAMED.get(place := (action.name, str(key)), str(key)):
                assert name in request, f"{place} is not a field of the request"
                yield place, key, validator, form[str(key)], request[name]


def row_of(table, route):
    assert f"POST {route}" in table, f"the sidecar has no route {route}"
    return table[f"POST {route}"]


def example(field):
    choices, span = offered(field)
    by_selector = {"boolean": False, "entity": LIGHT}.get(next(iter(field["selector"])), "hall")
    return (choices or span or [field.get("example", by_selector)])[0]


def hold(request, table):
    assert request.operation in table, f"the sidecar has no route {request.operation}"
    row = table[request.operation]
    known = {*row["fields"], *["scope"] * row["is_scoped"], *["file", "source"] * row["is_upload"]}
    assert set(request.fields) <= known, f"{request.operation} is sent a field that it does not have"
    if row["is_slow"] and request.seconds is not None:
        needed = QUESTION_SECONDS if request.operation == "POST ask" else LONG_SECONDS
        assert request.seconds >= needed, f"{request.operation} is slow"


def hold_caller(request, row, user):
    if row["is_scoped"]:
        scope = {"user_id": user.id, "admin": user.is_admin}
        assert request.fields.get("scope") == scope, f"{request.operation} needs the caller's scope"
    elif "user_id" in row["fields"]:
        assert request.fields.get("user_id") == user.id, f"{request.operation} records whose word it is"


def only(sent, route):
    (request,) = (each for each in sent if each.operation == f"POST {route}")
    return request


def test_what_a_request_requires_is_required(table):
    for action in ACTIONS:
        keys = (key for key in action.schema.schema if isinstance(key, vol.Required) or callable(key.default))
        always_sent = {RENAMED.get((action.name, str(key)), str(key)) for key in keys}
        request = row_of(table, action.route_name)["fields"]
        assert {name for name in request if request[name]["is_required"]} <= always_sent, action.name
    for place, key, _, field, rules in paired(table):
        assert field.get("required", False) == isinstance(key, vol.Required), place
        assert rules["is_required"] or not isinstance(key, vol.Required), place


def test_choices_ranges_and_defaults_are_those_of_the_request(table):
    for place, key, validator, field, rules in paired(table):
        (choices, span), (valid_choices, valid_span) = offered(field), validated(validator)
        if rules["choices"]:
            assert set(choices or ()) == set(valid_choices or ()) == set(rules["choices"]), place
        # Where the schema has no range, the sidecar refuses.
        assert valid_span in (None, rules["range"]), place
        if str(key) in NARROWER:
            assert rules["range"][0] <= span[0] < span[1] <= rules["range"][1], place
        else:
            assert span == rules["range"], place
        if place not in OWN_DEFAULTS:
            assert field.get("default", rules["default"]) == rules["default"], place


async def test_choices_that_the_table_does_not_list_are_taken(table, copilot, sent):
    """A mood or a language is read by a function, since it has many names."""
    actions = {action.name: action for action in ACTIONS}
    for (name, field_name), _, _, field, rules in paired(table):
        required = {
            key: example(each) for key, each in form_of(actions[name]).items() if each.get("required")
        }
        for choice in () if rules["choices"] else offered(field)[0] or ():
            await copilot.call(name, **{**required, field_name: choice})


async def test_each_action_calls_its_route_as_the_table_says(
    hass, table, copilot, sent, tmp_path, hass_admin_user, hass_read_only_user
):
    hass.config.allowlist_external_dirs = {str(tmp_path)}
    (file := tmp_path / "notes.txt").write_text("Descale the kettle.")
    for action in ACTIONS:
        row, user = row_of(table, action.route_name), hass_read_only_user
        fields = {name: str(file) if name == "path" else example(f) for name, f in form_of(action).items()}
        sent.clear()
        is_refused = False
        try:
            await copilot.call(action.name, user, **fields)
        except HomeAssistantError as err:  # Whether the sidecar knows the examples does not matter.
            is_refused = isinstance(err, Unauthorized)
        assert is_refused != row["is_scoped"], f"{action.name}: who may call it"
        if is_refused:
            with suppress(HomeAssistantError):
                await copilot.call(action.name, user := hass_admin_user, **fields)

        hold(request := only(sent, action.route_name), table)
        hold_caller(request, row, user)


async def test_each_command_calls_its_route_as_the_table_says(
    hass, table, sent, hass_ws_client, hass_admin_user, hass_read_only_user, hass_read_only_access_token
):
    admin = Browser(await hass_ws_client(hass))
    member = Browser(await hass_ws_client(hass, hass_read_only_access_token))
    commands = {name.partition("/")[2] for name in hass.data[websocket_api.DOMAIN] if name.startswith(DOMAIN)}
    assert commands - OWN_COMMANDS == set(ROUTES)

    for route in ROUTES:
        row = row_of(table, route)
        sent.clear()
        is_refused = await member.error(route) == "unauthorized"
        assert is_refused != row["is_scoped"], f"{route}: who may call it"
        if is_refused:
            await admin.send(route)

        # A question is started, and its events are then followed.
        request = only(sent, "ask/start" if route == "ask" else route)
        if route != "ask":
            hold(request, table)
        hold_caller(request, row, hass_admin_user if is_refused else hass_read_only_user)


async def test_what_the_integration_sends_by_itself_is_in_the_table(hass, table, copilot, sent):
    hass.states.async_set(LIGHT, "on")
    await copilot.settle()

    assert {"PUT settings", "PUT home", "POST events"} <= {request.operation for request in sent}
    for request in sent:
        hold(request, table)
