"""The history query as an action, and as a tool for language models."""

import json

import probatio as vol
import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import llm
from homeassistant.util import dt as dt_util
from homeassistant.util.yaml import parse_yaml

from custom_components.home_copilot.llm import HISTORY_SCHEMA, TOOLS
from tests.integration.harness import DOMAIN, LIGHT, add_entity, flip, limit_reading
from tests.integration.test_assist import HINT, use_tool

VAULT = "light.vault"
ALL_LIGHTS = {"of": {"domain": "light"}, "measure": "count", "group_by": "thing", "order": "highest"}


@pytest.fixture
async def home(hass, copilot):
    for entity_id, name in ((LIGHT, "Hall light"), (VAULT, "Vault light")):
        add_entity(hass, entity_id, "off", {"friendly_name": name}, area="Hall", original_name=name)
    async_expose_entity(hass, conversation.DOMAIN, VAULT, False)
    await copilot.set_up()
    flip(hass, LIGHT, 4)
    flip(hass, VAULT, 6)


async def test_the_action_takes_what_yaml_gives_and_sees_what_its_caller_may(
    copilot, home, hass_read_only_user
):
    period = f"{{start: {dt_util.now().year - 1}-01-01, hours: [0, 24:00]}}"
    written = parse_yaml(f"{{of: {{thing: Hall light, is: on}}, measure: count, period: {period}}}")
    reply = await copilot.call("history", query=written)
    assert (reply["value"], reply["rows"]) == (2, [])
    assert "hall light" in reply["answer"]

    limit_reading(hass_read_only_user, LIGHT)
    assert [row["value"] for row in (await copilot.call("history", query=ALL_LIGHTS))["rows"]] == [3, 2]
    assert (await copilot.call("history", hass_read_only_user, query=ALL_LIGHTS))["value"] == 2
    assert (await copilot.call("history", query=ALL_LIGHTS, spoken=True))["value"] == 2
    with pytest.raises(ServiceValidationError, match=r"query\.measure: is required"):
        await copilot.call("history", query={"of": LIGHT})


async def test_the_tool_passes_over_blanks_and_helps_with_names(hass, home):
    blanks = {"until": {"thing": ""}, "while": [], "limit": None}
    reply = (await use_tool(hass, "history", **ALL_LIGHTS, **blanks)).data
    assert (reply["value"], len(reply["rows"]), reply["not_shown"]) == (2, 1, 0)

    unknown = await use_tool(hass, "history", of={"thing": ["Vault light"], "is": "true"}, measure="count")
    assert unknown.error
    assert "Nearest: Hall light" in unknown.data["error"]
    assert unknown.data["hint"] == HINT


@pytest.mark.parametrize("version", ["3.0", "3.1.0"])
def test_the_tools_schema_reaches_a_model_whole(version):
    (tool,) = (each for each in TOOLS if each.name == f"{DOMAIN}__history")
    sent = vol.to_openapi(tool.parameters, custom_serializer=llm.selector_serializer, openapi_version=version)

    def plain(node):
        if isinstance(node, list):
            return sorted(node)
        if not isinstance(node, dict):
            return node
        return {name: plain(part) for name, part in node.items() if part not in (False, [])}

    assert plain(sent) == plain(HISTORY_SCHEMA)
    # It is sent with every message.
    assert len(json.dumps(sent)) < 8000
