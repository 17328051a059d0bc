"""What the cards follow as it happens: the sidecar's status, and the progress of a question."""

from contextlib import aclosing
from functools import partial
from typing import Final

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from ..models import Json
from ..runtime import CopilotConfigEntry, NotLoadedError, loaded_runtime
from ..scope import scope_of
from .commands import FIELDS, fields_of
from .refusals import FAILURES, refusal

_STATUS_CHANGED: Final[SignalType[()]] = SignalType(f"{DOMAIN}_status_changed")
# News, moods and notices name devices, rooms and addresses, and no scope was applied to them.
_PUBLIC_STATUS: Final = frozenset(
    {"state", "revision", "has_home", "last_learned"}
    | {"events", "habits", "suggestions", "findings", "graph_nodes", "graph_edges", "vectors"}
)


@callback
def async_register_subscriptions(hass: HomeAssistant) -> None:
    websocket_api.async_register_command(hass, f"{DOMAIN}/subscribe_status", _subscribe_status, FIELDS)
    websocket_api.async_register_command(hass, f"{DOMAIN}/ask", _ask, FIELDS)


@callback
def async_publish_status(hass: HomeAssistant, entry: CopilotConfigEntry) -> None:
    """Subscribers listen to a signal, as the coordinator is replaced at each reload."""
    publish = partial(async_dispatcher_send, hass, _STATUS_CHANGED)
    entry.async_on_unload(entry.runtime_data.coordinator.async_add_listener(publish))


@callback
def _subscribe_status(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    told: Json | None = None

    @callback
    def tell(*_change: object) -> None:
        nonlocal told
        if (condition := _condition(hass, connection.user.is_admin)) != told:
            connection.send_event(msg["id"], told := condition)

    stop_following_status = async_dispatcher_connect(hass, _STATUS_CHANGED, tell)
    stop_following_entries = async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, tell)

    @callback
    def unsubscribe() -> None:
        stop_following_status()
        stop_following_entries()

    connection.subscriptions[msg["id"]] = unsubscribe
    connection.send_result(msg["id"])
    tell()


def _condition(hass: HomeAssistant, is_admin: bool) -> Json:
    nothing = {"backfill_percent": None, "status": None}
    try:
        coordinator = loaded_runtime(hass).coordinator
    except NotLoadedError:
        return {"connection": "not_loaded", **nothing}
    if coordinator.data is None:
        return {"connection": "offline", **nothing}
    status = {
        name: value for name, value in coordinator.data.as_sent.items() if is_admin or name in _PUBLIC_STATUS
    }
    return {"connection": "connected", "backfill_percent": coordinator.backfill_percent, "status": status}


@callback
def _ask(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    task = hass.async_create_background_task(
        _async_relay_progress(hass, connection, msg), f"{DOMAIN} question", eager_start=False
    )
    # That closes the stream of events, at which the sidecar stops working on the question.
    connection.subscriptions[msg["id"]] = task.cancel


async def _async_relay_progress(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    try:
        client = loaded_runtime(hass).client
        body = {**fields_of(msg), "scope": scope_of(hass, connection.user)}
        ids = await client.request("POST", "ask/start", body)
    except FAILURES as err:
        del connection.subscriptions[msg["id"]]
        connection.send_error(msg["id"], *refusal(err))
        return
    connection.send_result(msg["id"])
    stage = 0
    try:
        async with aclosing(client.progress_of(ids["query_id"])) as events:
            async for event in events:
                stage = event["stage"]
                connection.send_event(msg["id"], event)
    except FAILURES as err:
        failure = refusal(err)
        event = {"type": "error", **ids, "stage": stage, "timestamp": dt_util.utcnow().isoformat()}
        connection.send_event(msg["id"], {**event, "message": failure.message, "data": failure._asdict()})
