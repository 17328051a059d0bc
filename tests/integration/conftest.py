"""Home Assistant runs in this process, and the real sidecar beside it on loopback."""

import logging

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from homeassistant.setup import async_setup_component

# Without this import, Home Assistant finds only the test plugin's own `custom_components`.
from custom_components.home_copilot import retry
from custom_components.home_copilot.client import SidecarClient
from custom_components.home_copilot.feed import feeder
from tests.integration.forked_sidecar import ForkedSidecar, fork_server
from tests.integration.harness import Copilot

# The test plugin logs every statement of the recorder, which buries what matters.
logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)


@pytest.fixture(autouse=True)
async def environment(recorder_mock, hass, enable_custom_integrations, socket_enabled, monkeypatch):
    """A real recorder, and no long pauses."""
    # A real start always loads it, and it knows what is exposed to Assist.
    assert await async_setup_component(hass, "homeassistant", {})
    monkeypatch.setattr(feeder, "GATHER_SECONDS", 0.01)
    monkeypatch.setattr(feeder, "PATIENCE_SECONDS", 60)  # A busy machine must not change a result.
    monkeypatch.setattr(retry, "FIRST_SECONDS", 0.02)
    monkeypatch.setattr(retry, "LONGEST_SECONDS", 0.1)


@pytest.fixture(scope="session")
def forks():
    with fork_server() as server:
        yield server


@pytest.fixture
def sidecar(tmp_path, socket_enabled, forks):
    with ForkedSidecar(tmp_path, forks) as sidecar:
        sidecar.start()
        yield sidecar


@pytest.fixture
async def copilot(hass, sidecar, monkeypatch):
    """The integration, ready to be set up. It notes every request that leaves Home Assistant."""
    copilot = Copilot(hass, sidecar)
    request = SidecarClient.request

    async def noting_request(client, method, route, body=None, *args, **kwargs):
        copilot.sent.append((route, body))
        return await request(client, method, route, body, *args, **kwargs)

    monkeypatch.setattr(SidecarClient, "request", noting_request)
    yield copilot
    for entry in hass.config_entries.async_loaded_entries("home_copilot"):
        await hass.config_entries.async_unload(entry.entry_id)


@pytest.fixture
async def other_server():
    """Starts a server that gives one reply to everything: another program, or a sidecar of another year."""
    servers = []

    async def start(**reply):
        async def answer(_request):
            return web.json_response(**reply)

        app = web.Application()
        app.router.add_route("*", "/{path:.*}", answer)
        servers.append(server := TestServer(app, host="127.0.0.1"))
        await server.start_server()
        return f"http://127.0.0.1:{server.port}"

    yield start
    for server in servers:
        await server.close()
