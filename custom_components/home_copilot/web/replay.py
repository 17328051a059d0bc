"""What the panel's replay needs: an automation's YAML, and a replay with its progress."""

from typing import Final

import probatio as vol
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, require_admin
from homeassistant.components.websocket_api.messages import BASE_COMMAND_MESSAGE_SCHEMA
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv

from ..const import DOMAIN
from ..models import Json
from ..replay.errors import ReplayError
from ..replay.replayer import FIELDS
from ..replay.written import as_saved, as_yaml, read, with_change
from ..runtime import NotLoadedError, loaded_runtime
from .refusals import refusal

_COMMAND: Final = BASE_COMMAND_MESSAGE_SCHEMA.extend({vol.Required("type"): str})
_CHANGE: Final = {vol.Required("path"): [vol.Any(int, str)], vol.Required("value"): object}


@callback
def async_register_replay(hass: HomeAssistant) -> None:
    yaml_fields = {vol.Required("entity_id"): cv.entity_id, vol.Optional("change"): _CHANGE}
    for name, handler, fields in (
        ("replay", _replay, FIELDS),
        ("automation_yaml", _automation_yaml, yaml_fields),
        ("read_automation", _read_automation, {vol.Required("yaml"): str}),
    ):
        schema = _COMMAND.extend(fields)
        websocket_api.async_register_command(hass, f"{DOMAIN}/{name}", require_admin(handler), schema)


@callback
def _automation_yaml(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    try:
        config = as_saved(hass, msg["entity_id"])
        if "change" in msg:
            config = with_change(config, **msg["change"])
    except ReplayError as err:
        connection.send_error(msg["id"], err.code, err.reason)
    else:
        connection.send_result(msg["id"], {"yaml": as_yaml(config), "id": config.get("id")})


@async_response
async def _read_automation(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """For saving, as Home Assistant takes an automation only as JSON."""
    try:
        config = await hass.async_add_executor_job(read, msg["yaml"])
    except ReplayError as err:
        connection.send_error(msg["id"], err.code, err.reason)
    else:
        connection.send_result(msg["id"], {"config": config})


@callback
def _replay(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    task = hass.async_create_background_task(_async_replay(hass, connection, msg), f"{DOMAIN} replay", False)
    connection.subscriptions[msg["id"]] = task.cancel
    connection.send_result(msg["id"])


async def _async_replay(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    def tell(kind: str, **fields: object) -> None:
        connection.send_event(msg["id"], {"type": kind, **fields})

    def on_progress(percent: int | None) -> None:
        tell("waiting" if percent is None else "progress", percent=percent)

    try:
        tell("result", result=await loaded_runtime(hass).replayer.async_replay(msg, on_progress))
    except ReplayError as err:
        tell("error", code=err.code, message=err.reason)
    except NotLoadedError as err:
        tell("error", **refusal(err)._asdict())
