"""A WebSocket command for each route that the cards need. The sidecar checks the fields' values."""

from collections.abc import Awaitable, Callable
from typing import Final

import probatio as vol
from homeassistant.auth.models import User
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, require_admin
from homeassistant.components.websocket_api.messages import BASE_COMMAND_MESSAGE_SCHEMA
from homeassistant.core import HomeAssistant, callback

from ..client import LONG_SECONDS, USUAL_SECONDS
from ..const import DOMAIN
from ..models import Json
from ..runtime import CopilotRuntime, async_caught_up_runtime
from ..scope import scope_of
from .refusals import FAILURES, refusal

READING_ROUTES: Final = (
    "query",
    "search",
    "related_patterns",
    "list_suggestions",
    "get_mood",
    "mood_entities",
    "list_findings",
    "example_questions",
    "graph",
    "graph_detail",
    "list_habits",
    "list_zones",
    "overview",
    "list_documents",
    "search_documents",
    "check_documents",
)
# These record whose word it was.
DECIDING_ROUTES: Final = ("update_suggestion", "set_mood", "remember")
CHANGING_ROUTES: Final = (
    "dismiss_finding",
    "zones",
    "merge_entity",
    "remove_document",
    "share_document",
    "learn",
)
FORGETTING_ROUTES: Final = ("forget", "let_in")
# Only these have cause to take minutes.
_LONG_ROUTES: Final = ("check_documents", "merge_entity", "remove_document", "learn")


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

type Send = Callable[[CopilotRuntime, str, Json, User], Awaitable[Json]]


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    def read(runtime: CopilotRuntime, route: str, fields: Json, user: User) -> Awaitable[Json]:
        return _post(runtime, route, {**fields, "scope": scope_of(hass, user)})

    def decide(runtime: CopilotRuntime, route: str, fields: Json, user: User) -> Awaitable[Json]:
        return _post(runtime, route, {**fields, "user_id": user.id})

    def change(runtime: CopilotRuntime, route: str, fields: Json, _user: User) -> Awaitable[Json]:
        if route in FORGETTING_ROUTES:
            return runtime.async_forget(fields, route)
        return _post(runtime, route, fields)

    for routes, handler in (
        (READING_ROUTES, _relaying(read)),
        (DECIDING_ROUTES, require_admin(_relaying(decide))),
        ((*CHANGING_ROUTES, *FORGETTING_ROUTES), require_admin(_relaying(change))),
    ):
        for route in routes:
            websocket_api.async_register_command(hass, f"{DOMAIN}/{route}", handler, FIELDS)


def fields_of(msg: Json) -> Json:
    return {name: value for name, value in msg.items() if name not in ("id", "type")}


def _post(runtime: CopilotRuntime, route: str, body: Json) -> Awaitable[Json]:
    return runtime.client.request(
        "POST", route, body, LONG_SECONDS if route in _LONG_ROUTES else USUAL_SECONDS
    )


def _relaying(send: Send) -> websocket_api.const.WebSocketCommandHandler:
    @async_response
    async def relay(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
        route = msg["type"].removeprefix(f"{DOMAIN}/")
        try:
            reply = await send(await async_caught_up_runtime(hass), route, fields_of(msg), connection.user)
        except FAILURES as err:
            connection.send_error(msg["id"], *refusal(err))
        else:
            connection.send_result(msg["id"], reply)

    return relay
