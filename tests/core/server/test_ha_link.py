"""Requests to Home Assistant, which the tests play at the other end of the WebSocket."""

import asyncio

import pytest

from copilot_core.ha_requests import LIMIT_SECONDS
from copilot_core.server.app import create_app
from copilot_core.times import SECOND, current_time
from tests.core.sample_home import LIGHT, change

QUESTION = {"question": "Is the kitchen light on?"}


@pytest.fixture
async def client(aiohttp_client, described, monkeypatch):
    # A test that waits for the limit fails, unless it sets a shorter one.
    monkeypatch.setitem(LIMIT_SECONDS, "send_waiting", 600)
    return await aiohttp_client(
        create_app(described.backend, "secret"), headers={"Authorization": "Bearer secret"}
    )


async def connect(client, answers="send_waiting"):
    socket = await client.ws_connect("/api/v1/ws", params={"answers": answers})
    assert (await socket.receive_json(timeout=60))["type"] == "status"
    return socket


async def next_request(socket):
    while (message := await socket.receive_json(timeout=60))["type"] != "request":
        continue
    return message


async def reply_to(socket, request):
    await socket.send_json({"type": "reply", "id": request["id"], "result": {}})


def post(client, route, body):
    async def send():
        async with asyncio.timeout(60):
            return await (await client.post(f"/api/v1/{route}", json=body)).json()

    return asyncio.create_task(send())


async def send_the_light(client):
    now = current_time() / SECOND
    batch = {"changes": [change(LIGHT, "on", now - 1)], "coverage": [[now - 60, now]]}
    assert (await post(client, "events", batch))["stored"] == 1


async def test_a_question_sees_what_was_waiting(client):
    socket = await connect(client)
    answer = post(client, "ask", QUESTION)
    request = await next_request(socket)
    assert request == {"type": "request", "id": 1, "kind": "send_waiting", "fields": {}}
    await send_the_light(client)
    await reply_to(socket, request)
    assert (await answer)["value"] == "on"


async def test_so_does_a_query_which_runs_on_one_snapshot(client):
    socket = await connect(client)
    reply = post(client, "query", {"text": "kitchen light", "query_type": "semantic"})
    request = await next_request(socket)
    await send_the_light(client)
    await reply_to(socket, request)
    assert (await reply)["results"][0]["state"] == "on"


async def test_events_and_the_status_get_through_while_every_other_thread_waits(client):
    socket = await connect(client)
    routes = [("ask", QUESTION)] * 4 + [("list_zones", {})] * 3 + [("learn", {})] * 6
    replies = [post(client, *route) for route in routes]
    requests = [await next_request(socket) for _ in routes]
    await send_the_light(client)
    assert (await (await client.get("/api/v1/status")).json())["events"] == 1
    assert not any(reply.done() for reply in replies)
    for request in requests:
        await reply_to(socket, request)
    assert [reply.get("value") for reply in await asyncio.gather(*replies)][:4] == ["on"] * 4


async def test_a_silent_home_assistant_is_not_asked_again_until_it_has_replied(client, monkeypatch):
    socket = await connect(client)
    monkeypatch.setitem(LIMIT_SECONDS, "send_waiting", 0.5)
    assert (await post(client, "ask", QUESTION))["status"] == "no_data"
    overdue = await next_request(socket)
    monkeypatch.setitem(LIMIT_SECONDS, "send_waiting", 600)
    assert (await post(client, "ask", QUESTION))["status"] == "no_data"

    await reply_to(socket, overdue)
    await send_the_light(client)
    answer = post(client, "ask", QUESTION)
    await reply_to(socket, request := await next_request(socket))
    assert (request["id"], (await answer)["value"]) == (2, "on")


async def test_a_connection_that_ends_leaves_nobody_waiting(client):
    socket = await connect(client)
    answer = post(client, "ask", QUESTION)
    await next_request(socket)
    await socket.close()
    assert (await answer)["status"] == "no_data"


async def test_only_the_newest_client_that_offers_to_answer_is_asked(client):
    sockets = [await connect(client), await connect(client), await connect(client, answers="")]
    answer = post(client, "ask", QUESTION)
    await reply_to(sockets[1], await next_request(sockets[1]))
    assert (await answer)["status"] == "no_data"


async def test_what_is_no_reply_is_passed_over(client):
    socket = await connect(client)
    answer = post(client, "ask", QUESTION)
    request = await next_request(socket)
    for text in ("", "[]", '{"type": "reply", "id": 9}', '{"type": "reply", "id": []}', '{"id": 1}'):
        await socket.send_str(text)
    await socket.send_bytes(b"\xff")
    await send_the_light(client)
    await reply_to(socket, request)
    assert (await answer)["value"] == "on"
