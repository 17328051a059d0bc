import pytest

from copilot_core.api.table import OPERATIONS, PanelOperations
from copilot_core.server.app import create_app

FIELDS = {
    "thing_choices": {"thing_id": "room_kitchen", "aspect": "occupied"},
    "graph_detail": {"node": "area:kitchen"},
    "overview": {"include_entities": True},
}


@pytest.fixture
async def post(aiohttp_client, learned):
    client = await aiohttp_client(
        create_app(learned.backend, "secret"), headers={"Authorization": "Bearer secret"}
    )
    return lambda name, body: client.post(f"/api/v1/{name}", json=body)


@pytest.mark.parametrize("name", [row.route for row in OPERATIONS if row.name in vars(PanelOperations)])
async def test_each_route_passes_the_scope_on(post, name):
    body = {**FIELDS.get(name, {}), "language": "de"}
    assert "Kitchen" in await (await post(name, body)).text()
    assert "Kitchen" not in await (await post(name, {**body, "scope": {"entity_ids": []}})).text()


async def test_a_missing_node_has_its_own_code(post):
    assert (await (await post("graph_detail", {"node": "area:attic"})).json())["error"][
        "code"
    ] == "unknown_node"
