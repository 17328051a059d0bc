"""Nothing is registered without a test of who may use it. `test_web` does the same for the commands."""

import json

from tests.integration.harness import DOMAIN, LIGHT, add_entity, limit_reading
from tests.integration.test_actions import CHANGING_CALLS
from tests.integration.test_web import UPLOAD

SAFE = "binary_sensor.wall_safe"
READING_CALLS = {
    "query": {"text": "wall safe hall", "query_type": "semantic", "min_confidence": 0},
    "ask": {"question": "What is in the hall?"},
    "history": {"query": {"of": {"domain": "light"}, "measure": "state"}},
    "related_patterns": {"entity_id": LIGHT},
    "mood_entities": {"mood": "relax"},
    "get_mood": {},
    "list_suggestions": {},
    "list_findings": {},
    "list_things": {},
    "check_documents": {"checklist": "warranty"},
}


async def test_every_action_is_for_admins_or_carries_its_callers_scope(
    hass, copilot, hass_admin_user, hass_read_only_user
):
    add_entity(hass, LIGHT, area="Hall")
    add_entity(hass, SAFE, area="Hall")
    await copilot.set_up()
    limit_reading(hass_read_only_user, LIGHT)
    scope = {"user_id": hass_read_only_user.id, "admin": False, "entity_ids": [LIGHT]}

    assert set(hass.services.async_services_for_domain(DOMAIN)) == {*READING_CALLS, *CHANGING_CALLS}
    paths = {resource.canonical for resource in hass.http.app.router.resources()}
    assert {path for path in paths if path.startswith(f"/api/{DOMAIN}")} == {UPLOAD}

    for action, fields in READING_CALLS.items():
        copilot.sent.clear()
        reply = await copilot.call(action, hass_read_only_user, **fields)
        assert [body["scope"] for route, body in copilot.sent if route == action] == [scope]
        assert "safe" not in json.dumps(reply.get("results", reply)).lower(), action
    for action in ("query", "ask"):
        assert SAFE in json.dumps(await copilot.call(action, hass_admin_user, **READING_CALLS[action]))
