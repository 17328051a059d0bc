import asyncio
import json
import re
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from copilot_core.api.table import OPERATIONS
from copilot_core.copilot import CopilotError
from copilot_core.progress import NO_HOOKS
from copilot_core.server import discovery
from copilot_core.server.app import create_app
from copilot_core.server.guards import MAX_JSON_BYTES
from tests.core.sample_home import LIGHT, START, change, description

TOKEN = {"Authorization": "Bearer secret"}
HISTORY = f"entity_id,state,last_changed\n{LIGHT},on,2026-03-03T10:00:01Z\n"


@pytest.fixture
async def client(aiohttp_client, described):
    return await aiohttp_client(create_app(described.backend, "secret"))


def api_routes(app):
    return [
        (r.method, r.resource.canonical)
        for r in app.router.routes()
        if r.method != "HEAD" and r.resource.canonical != "/health"
    ]


async def error_of(response):
    return response.status, (await response.json())["error"]["code"]


@pytest.mark.parametrize(
    "headers",
    [{}, {"Authorization": "Bearer wrong"}, {"Authorization": "secret"}, {"Authorization": "Bearer é"}],
)
async def test_every_route_but_health_needs_the_token(client, headers):
    assert (await client.get("/health")).status == 200
    for method, path in api_routes(client.app):
        assert await error_of(await client.request(method, path, headers=headers)) == (401, "unauthorized")


async def test_every_route_is_documented(client):
    docs = Path(__file__).parents[3] / "docs"
    pages = "\n".join((docs / name).read_text() for name in ("http-api.md", "http-reference.md"))
    assert set(re.findall(r"^\| \[?`(\w+) (/api/\S+)`", pages, re.MULTILINE)) == set(api_routes(client.app))


async def test_another_protocol_may_only_ask_for_the_range(client):
    headers = {**TOKEN, "X-Home-Copilot-Protocol": "3"}
    assert await error_of(await client.get("/api/v1/status", headers=headers)) == (409, "protocol_mismatch")
    info = await (await client.get("/api/v1/info", headers=headers)).json()
    assert (info["protocol_min"], info["protocol_max"], len(info["instance_id"])) == (1, 2, 32)


async def test_events_come_back_through_a_scoped_query(client):
    await client.post("/api/v1/events", json={"changes": [change(LIGHT, "on", START)]}, headers=TOKEN)

    async def found(**scope):
        response = await client.post(
            "/api/v1/query", json={"text": "kitchen light", "scope": scope}, headers=TOKEN
        )
        return [(result["id"], result.get("state")) for result in (await response.json())["results"]]

    assert (await found(admin=True))[0] == (LIGHT, "on")
    assert await found(entity_ids=[]) == []


@pytest.mark.parametrize(
    ("route", "body", "status", "code", "message"),
    [
        ("query", "{", 400, "invalid_request", "not valid JSON"),
        ("query", "[]", 400, "invalid_request", "expected an object with named fields"),
        ("query", '{"txt": "a"}', 400, "invalid_request", "txt: is not a field here"),
        ("query", '{"text": "a", "min_confidence": NaN}', 400, "invalid_request", "min_confidence"),
        ("query", '{"text": "\\ud800"}', 400, "invalid_request", "text: holds characters"),
        ("query", '{"text": "a", "scope": {"admin": "yes"}}', 400, "invalid_request", "scope.admin"),
        ("query", '{"zone_id": "kichen"}', 404, "unknown_zone", "Nearest: kitchen"),
        ("events", json.dumps({"changes": [None] * 5001}), 400, "invalid_request", "at most 5000"),
        ("events", '{"synced": [5, 1]}', 400, "invalid_request", "synced: expected [start, end]"),
        ("import", "{}", 400, "invalid_request", "multipart"),
        ("nothing", "{}", 404, "not_found", "no such route"),
        ("status", "{}", 405, "method_not_allowed", "method"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_request_gets_an_error_that_names_the_cause(client, route, body, status, code, message):
    response = await client.post(f"/api/v1/{route}", data=body, headers=TOKEN)
    assert await error_of(response) == (status, code)
    assert message in (await response.json())["error"]["message"]


@pytest.mark.filterwarnings("ignore::ResourceWarning")
async def test_an_oversized_body_is_refused(client):
    response = await client.put("/api/v1/home", data=b" " * (MAX_JSON_BYTES + 1), headers=TOKEN)
    assert await error_of(response) == (413, "too_large")


FIELDS = [
    "text",
    "entity_id",
    "entity_ids",
    "changes",
    "state",
    "at",
    "context",
    "id",
    "name",
    "areas",
    "scope",
    "mood",
    "entities",
    "time_zone",
    "embedding",
    "url",
    "synced",
    "zone_id",
    "max_results",
]
JSON = st.recursive(
    st.one_of(
        st.none(),
        st.booleans(),
        st.integers(),
        st.floats(),
        st.text(max_size=5),
        st.sampled_from([LIGHT, "UTC", "kitchen"]),
    ),
    lambda inner: st.one_of(
        st.lists(inner, max_size=3), st.dictionaries(st.sampled_from(FIELDS), inner, max_size=4)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize(
    "operation",
    [row for row in OPERATIONS if row.method != "GET" and row.name != "learn" and not row.is_upload],
    ids=lambda row: row.route,
)
@given(body=st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=2))
def test_any_body_is_answered_or_refused_in_our_own_words(described, operation, body):
    try:
        assert isinstance(described.backend.perform(operation, body, NO_HOOKS), dict)
    except CopilotError as error:
        assert error.code.startswith(("invalid_", "unknown_"))


async def test_an_uploads_name_never_becomes_a_path_and_nothing_of_it_stays(client, folder):
    form = aiohttp.FormData({"time_zone": "Europe/Berlin"}, quote_fields=False)
    form.add_field("file", HISTORY, filename="../../escape.csv")
    report = await (await client.post("/api/v1/import", data=form, headers=TOKEN)).json()
    assert (report["files"][0]["file"], report["files"][0]["stored"]) == ("escape.csv", 1)
    assert list(folder.parent.rglob("*.csv")) == []


async def test_the_status_is_pushed_when_it_changes(client, described):
    async with client.ws_connect("/api/v1/ws", headers=TOKEN) as socket:
        assert (await socket.receive_json())["status"]["events"] == 0
        await asyncio.to_thread(described.add_events, {"changes": [change(LIGHT, "on", START)]})
        assert (await socket.receive_json())["status"]["events"] == 1


async def test_queries_and_events_go_on_while_it_learns(client, described):
    learning = asyncio.create_task(client.post("/api/v1/learn", headers=TOKEN))
    while described.status()["state"] != "learning":  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    assert (await client.put("/api/v1/home", json=description(), headers=TOKEN)).status == 200
    assert (
        await client.post("/api/v1/events", json={"changes": [change(LIGHT, "on", START)]}, headers=TOKEN)
    ).status == 200
    assert (await (await learning).json())["habits"] == 0


async def test_the_add_on_announces_itself_until_the_supervisor_has_it(aiohttp_server, monkeypatch):
    received = []

    async def discover(request):
        received.append((request.headers["Authorization"], await request.json()))
        return web.Response(status=502 if len(received) == 1 else 200)

    supervisor = web.Application()
    supervisor.router.add_post("/discovery", discover)
    monkeypatch.setattr(discovery, "RETRY_SECONDS", 0)
    await discovery.announce(
        f"http://127.0.0.1:{(await aiohttp_server(supervisor)).port}", "own", 8099, "secret"
    )
    authorization, message = received[1]
    assert (authorization, message["service"], message["config"]["port"], message["config"]["token"]) == (
        "Bearer own",
        "home_copilot",
        8099,
        "secret",
    )
