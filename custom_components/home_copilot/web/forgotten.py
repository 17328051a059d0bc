"""Lists what is kept out after a `forget`. The sidecar has only digests, and the names are here."""

from collections import defaultdict

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, require_admin
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..feed.external import all_entity_ids
from ..feed.home import digest
from ..feed.private_states import name_of
from ..models import Json
from ..runtime import loaded_runtime
from ..saved import async_get_saved
from .commands import FIELDS
from .refusals import FAILURES, refusal


@callback
def async_register_forgotten(hass: HomeAssistant) -> None:
    websocket_api.async_register_command(hass, f"{DOMAIN}/list_forgotten", _list_forgotten, FIELDS)


@require_admin
@async_response
async def _list_forgotten(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    try:
        await loaded_runtime(hass).feeder.async_catch_up()
    except FAILURES as err:
        connection.send_error(msg["id"], *refusal(err))
        return
    blocked: dict[str, list[str]] = defaultdict(list)
    for tombstone in (await async_get_saved(hass)).forgotten.get("tombstones", ()):
        if tombstone["blocked"]:
            blocked[tombstone["blocked_with"]].append(tombstone["digest"])
    known = _by_digest(hass) if blocked else {}
    forgotten = [
        {"digest": root, **thing}
        for root, along in blocked.items()
        # What was renamed or deleted since is known by what is left of it.
        if (thing := next(filter(None, map(known.get, (root, *along))), None))
    ]
    connection.send_result(msg["id"], {"forgotten": sorted(forgotten, key=lambda thing: thing["name"])})


def _by_digest(hass: HomeAssistant) -> dict[str, Json]:
    known: dict[str, Json] = {}
    for area in ar.async_get(hass).async_list_areas():
        known[f"area:{area.id}"] = {"kind": "areas", "name": area.name}
    entities, devices = er.async_get(hass), dr.async_get(hass)
    for entity_id in all_entity_ids(hass):
        known[entity_id] = {"kind": "entities", "name": name_of(hass, entity_id) or entity_id}
        known[entity_id]["entity_id"] = entity_id
        if entry := entities.async_get(entity_id):
            known[entry.id] = known[entity_id]
    for device in (*devices.devices, *devices.child_devices):
        known[f"device:{device.id}"] = {
            "kind": "devices",
            "name": device.name_by_user or device.name or device.id,
        }
    return {digest(key): thing for key, thing in known.items()}
