"""A WebSocket command for each route that the cards need. The sidecar checks the fields' values."""

from typing import Final

import probatio as vol
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, require_admin
from homeassistant.components.websocket_api.messages import BASE_COMMAND_MESSAGE_SCHEMA
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from ..models import Json
from ..routes import ROUTES
from ..runtime import loaded_runtime
from ..scope import scope_of
from .refusals import FAILURES, refusal


def _not_the_browsers_to_say(_value: object) -> None:
    raise vol.Invalid("is taken from the signed-in user")


FIELDS: Final = BASE_COMMAND_MESSAGE_SCHEMA.extend(
    {
        vol.Required("type"): str,
        vol.Optional("scope"): _not_the_browsers_to_say,
        vol.Optional("user_id"): _not_the_browsers_to_say,
    },
    extra=vol.ALLOW_EXTRA,
)


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    for name, route in ROUTES.items():
        if name != "ask":  # That is a subscription.
            handler = require_admin(_relay) if route.is_for_admins else _relay
            websocket_api.async_register_command(hass, f"{DOMAIN}/{name}", handler, FIELDS)


def fields_of(msg: Json) -> Json:
    return {name: value for name, value in msg.items() if name not in ("id", "type")}


@async_response
async def _relay(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    name, body = msg["type"].removeprefix(f"{DOMAIN}/"), fields_of(msg)
    try:
        runtime = loaded_runtime(hass)
        if caller := ROUTES[name].caller:
            body[caller] = scope_of(hass, connection.user) if caller == "scope" else connection.user.id
        reply = await runtime.async_send(name, body)
    except FAILURES as err:
        connection.send_error(msg["id"], *refusal(err))
    else:
        connection.send_result(msg["id"], reply)
