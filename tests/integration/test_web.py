"""What the browser can reach, and who may."""

import asyncio
import json
import socket

import aiohttp
import pytest
from aiohttp import web
from homeassistant.components import websocket_api
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from custom_components.home_copilot import client
from custom_components.home_copilot.client import SidecarClient
from tests.integration.harness import DOMAIN, LIGHT, Browser, add_entity, limit_reading, until

PERSON, SAFE = "person.robin", "binary_sensor.wall_safe"
READS = {
    "query": {"text": "wall safe robin hall", "query_type": "semantic", "min_confidence": 0},
    "search": {"text": "wall safe robin hall"},
    "related_patterns": {"entity_id": LIGHT},
    "list_suggestions": {},
    "get_mood": {},
    "mood_entities": {"mood": "relax"},
    "list_findings": {},
    "history": {"query": {"of": {"domain": "light"}, "measure": "state"}},
    "example_questions": {},
    "graph": {},
    "graph_detail": {"node": "area:hall"},
    "list_habits": {},
    "list_zones": {},
    "list_things": {},
    "thing_details": {"thing_id": "room_hall"},
    "thing_choices": {"thing_id": "room_hall", "aspect": "occupied"},
    "overview": {"include_entities": True},
    "list_documents": {},
    "search_documents": {"text": "filter"},
    "check_documents": {"checklist": "warranty"},
}
# Each with the error that shows it to have reached the sidecar, or None for success.
CHANGES = {
    "update_suggestion": ({"suggestion_id": "x", "status": "dismissed"}, "unknown_suggestion"),
    "dismiss_finding": ({"finding_id": "x"}, "unknown_finding"),
    "remove_document": ({"document": "x.pdf"}, "unknown_document"),
    "share_document": ({"document": "x.pdf", "shared": True}, "unknown_document"),
    "merge_entity": ({"old_entity_id": "light.x", "new_entity_id": LIGHT}, "unknown_entity"),
    "set_mood": ({"mood": "relax"}, None),
    "remember": ({"text": "I like it cosy"}, None),
    "zones": ({"name": "Downstairs", "areas": ["hall"]}, None),
    "set_thing": ({"thing_id": LIGHT, "name": "Lantern"}, None),
    "learn": ({}, None),
    "forget": ({"entity_ids": [SAFE]}, None),
    "list_forgotten": ({}, None),
    "let_in": ({"digest": "x"}, "invalid_request"),
}
# Only for admins: see replay/test_limits.py.
REPLAYING = ("replay", "automation_yaml", "read_automation")
UPLOAD = f"/api/{DOMAIN}/documents"


@pytest.fixture
async def home(hass, copilot):
    add_entity(hass, LIGHT, area="Hall")
    add_entity(hass, SAFE, area="Hall")
    add_entity(hass, PERSON, "home")
    await copilot.set_up()


@pytest.fixture
async def admin(home, hass, hass_ws_client):
    return Browser(await hass_ws_client(hass))


@pytest.fixture
async def member(home, hass, hass_ws_client, hass_read_only_access_token):
    return Browser(await hass_ws_client(hass, hass_read_only_access_token))


def form(name, content):
    data = aiohttp.FormData({"area_id": "hall"})
    data.add_field("file", content, filename=name)
    return data


def watch_streams(monkeypatch):
    """Note for each stream of progress from the sidecar whether it was left before its end."""
    streams, progress_of = [], SidecarClient.progress_of

    async def watched(client, query_id):
        streams.append("open")
        try:
            async for event in progress_of(client, query_id):
                yield event
        except asyncio.CancelledError:
            streams[-1] = "left"
            raise

    monkeypatch.setattr(SidecarClient, "progress_of", watched)
    return streams


async def test_every_read_keeps_to_the_users_scope(hass, copilot, admin, member, hass_read_only_user):
    limit_reading(hass_read_only_user, LIGHT, PERSON)
    registered = {name for name in hass.data[websocket_api.DOMAIN] if name.startswith(DOMAIN)}
    assert registered == {
        f"{DOMAIN}/{name}" for name in (*READS, *CHANGES, *REPLAYING, "ask", "subscribe_status")
    }
    scope = {"user_id": hass_read_only_user.id, "admin": False, "entity_ids": [LIGHT, PERSON]}

    seen_by_member, seen_by_admin = [], []
    for route, fields in READS.items():
        seen_by_member.append(await member.result(route, **fields))
        assert (route, {**fields, "scope": scope}) in copilot.sent
        seen_by_admin.append(await admin.result(route, **fields))

    assert all(entity_id in json.dumps(seen_by_admin) for entity_id in (LIGHT, SAFE, PERSON))
    assert LIGHT in json.dumps(seen_by_member)
    assert not any(entity_id in json.dumps(seen_by_member) for entity_id in (SAFE, PERSON))
    for route in ("graph", "ask"):
        assert await member.error(route, scope={"admin": True}) == "invalid_format"


async def test_only_admins_change_anything(copilot, admin, member, hass_admin_user):
    copilot.sent.clear()
    for route, (fields, _) in CHANGES.items():
        assert await member.error(route, **fields) == "unauthorized"
    assert not set(CHANGES) & {route for route, _ in copilot.sent}

    for route, (fields, error) in CHANGES.items():
        assert await admin.error(route, **fields) == error, route

    assert ("remember", {"text": "I like it cosy", "user_id": hass_admin_user.id}) in copilot.sent
    assert await admin.error("remember", text="Loud music", user_id="somebody else") == "invalid_format"
    assert SAFE not in json.dumps(await admin.result("graph"))


async def test_the_status_follows_an_outage_and_a_reload(hass, copilot, admin, member):
    async def connection_becomes(wanted):
        while (event := await admin.next_event())["connection"] != wanted:
            continue
        return event

    await member.result("subscribe_status")
    assert {"revision", "findings"} <= (status := (await member.next_event())["status"]).keys()
    assert not {"news", "moods", "notices", "embedding"} & status.keys()
    await admin.result("subscribe_status")
    assert "news" in (await admin.next_event())["status"]

    await hass.config_entries.async_unload(copilot.entry.entry_id)
    await connection_becomes("not_loaded")
    assert await member.error("graph") == await member.error("ask", question="Why?") == "not_loaded"

    await hass.config_entries.async_setup(copilot.entry.entry_id)
    await connection_becomes("connected")

    await copilot.kill_sidecar()
    assert (await connection_becomes("offline"))["status"] is None
    for reply in (await member.send("graph"), await member.send("ask", question="Why?")):
        assert reply["error"]["code"] == "offline"
        assert "127.0.0.1" not in reply["error"]["message"]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(client, "PROBE_SECONDS", 0.05)
    monkeypatch.setattr(client, "SILENCE_SECONDS", 1.5)


async def test_a_frozen_sidecar_is_given_up_on(copilot, admin, impatient):
    with copilot.sidecar.frozen():
        assert await admin.error("learn") == "offline"
    assert await admin.error("learn") is None


async def test_a_slow_reply_is_waited_for_only_while_the_sidecar_shows_life(hass, aiohttp_server, impatient):
    checks, never = asyncio.Semaphore(0), asyncio.Event()
    is_alive = True

    async def health(_request):
        if not is_alive:
            await never.wait()
        checks.release()
        return web.json_response({})

    async def learn(request):
        await (reply := web.StreamResponse()).prepare(request)
        for _ in range(round(client.SILENCE_SECONDS / client.PROBE_SECONDS) + 5):
            await checks.acquire()
        await reply.write(b'{"habits": 1}')
        return reply

    app = web.Application()
    app.add_routes([web.get("/health", health), web.post("/api/v1/learn", learn)])
    server = await aiohttp_server(app, host="127.0.0.1")
    slow = SidecarClient(async_get_clientsession(hass), f"http://127.0.0.1:{server.port}", "token")

    assert await slow.learn() == {"habits": 1}
    is_alive = False
    with pytest.raises(client.UnreachableError):
        await slow.learn()


async def test_an_upload_is_streamed_with_its_progress_and_only_for_admins(
    hass, copilot, admin, hass_client, hass_client_no_auth, hass_read_only_access_token, hass_admin_user
):
    async def larger_than_home_assistant_accepts():
        for _ in range(110):
            yield bytes(2**20)

    manual = b"# Filter\n\nRinse the filter every month."
    browser = await hass_client()
    for stranger, status in (
        (await hass_client_no_auth(), 401),
        (await hass_client(hass_read_only_access_token), 403),
    ):
        assert (await stranger.post(UPLOAD, data=form("secret.md", manual))).status == status

    upload = form("hood.md", manual)
    upload.add_field("file", larger_than_home_assistant_accepts(), filename="zeros.pdf")
    reply = await browser.post(UPLOAD, data=upload)
    *progress, result = [json.loads(line) async for line in reply.content]

    assert {line["type"] for line in progress} == {"progress"}
    assert [(file["file"], file["status"]) for file in result["files"]] == [
        ("hood.md", "added"),
        ("zeros.pdf", "failed"),
    ]
    [document] = (await admin.result("list_documents"))["documents"]
    assert (document["area_id"], document["added_by"]) == ("hall", hass_admin_user.id)

    reply = await browser.post(UPLOAD, json={"file": "hood.md"})
    assert (reply.status, (await reply.json())["error"]["code"]) == (400, "invalid_request")
    await copilot.kill_sidecar()
    reply = await browser.post(UPLOAD, data=form("hood.md", manual))
    assert (reply.status, (await reply.json())["error"]["code"]) == (503, "offline")


async def test_a_question_streams_its_progress_and_ends_when_either_side_leaves(
    hass, copilot, admin, hass_ws_client, monkeypatch
):
    events = await admin.ask("Is the hall light on?")
    assert {"hypothesis", "stage", "agent_complete"} <= {event["type"] for event in events}
    assert (events[-1]["type"], events[-1]["data"]["value"]) == ("result", "off")
    assert await admin.error("ask", question=" ") == "invalid_request"

    # A server that accepts connections and never answers keeps a question waiting for its model.
    with socket.create_server(("127.0.0.1", 0)) as silent:
        model = {"provider": "ollama", "url": f"http://127.0.0.1:{silent.getsockname()[1]}", "model": "slow"}
        await copilot.entry.runtime_data.client.request("PUT", "settings", {"language_model": model})
        streams = watch_streams(monkeypatch)

        subscription = (await admin.send("ask", question="Is the hall light on?"))["id"]
        await until(lambda: streams)
        await admin.socket.send_json_auto_id({"type": "unsubscribe_events", "subscription": subscription})
        await until(lambda: streams == ["left"])

        other = Browser(await hass_ws_client(hass))
        await other.result("ask", question="Is the hall light on?")
        await other.next_event()
        copilot.sidecar.kill()
        while (event := await other.next_event())["type"] != "error":
            continue
        assert event["data"]["code"] == "offline"
