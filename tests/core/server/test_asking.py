import asyncio
import json
import threading

import pytest

from copilot_core.ask import pipeline
from copilot_core.copilot import CopilotError
from copilot_core.server.app import create_app

QUESTION = {"question": "Which lights are there?"}


@pytest.fixture
async def client(aiohttp_client, described):
    return await aiohttp_client(
        create_app(described.backend, "secret"), headers={"Authorization": "Bearer secret"}
    )


async def start(client):
    return (await (await client.post("/api/v1/ask/start", json=QUESTION)).json())["query_id"]


async def events_of(client, query_id):
    response = await client.get(f"/api/v1/ask/events/{query_id}")
    assert response.content_type == "text/event-stream"
    return [json.loads(line.removeprefix("data: ")) for line in (await response.text()).split("\n\n") if line]


async def test_a_client_that_connects_late_gets_the_earlier_events(client):
    query_id = await start(client)
    early, late = await events_of(client, query_id), await events_of(client, query_id)
    assert early == late and (early[0]["type"], early[-1]["type"]) == ("stage", "result")
    assert (
        early[-1]["data"]["answer"]
        == (await (await client.post("/api/v1/ask", json=QUESTION)).json())["answer"]
    )


async def test_a_client_that_leaves_cancels_the_work(client, monkeypatch):
    running, stopped = threading.Event(), threading.Event()

    def endless(task):
        running.set()
        try:
            while not stopped.wait(0.01):
                task.raise_if_cancelled()
        except CopilotError:
            stopped.set()

    monkeypatch.setattr(
        pipeline, "AGENTS", [agent._replace(run=endless, seconds=60) for agent in pipeline.AGENTS]
    )
    query_id = await start(client)
    response = await client.get(f"/api/v1/ask/events/{query_id}")
    await response.content.readline()
    assert await asyncio.to_thread(running.wait, 30)
    response.close()
    assert await asyncio.to_thread(stopped.wait, 30)
    assert (await events_of(client, query_id))[-1]["data"]["code"] == "cancelled"


@pytest.mark.parametrize("route", ["ask", "ask/start"])
async def test_a_bad_question_is_refused_at_once(client, route):
    response = await client.post(f"/api/v1/{route}", json={"question": ""})
    assert (response.status, (await response.json())["error"]["message"]) == (
        400,
        "question: must not be empty",
    )
    assert (await client.get("/api/v1/ask/events/none")).status == 404
