"""The device triggers of some remotes wait for an event, and so can be replayed as that."""

from typing import Final

from .host import Json

_ZWAVE_FIELDS: Final = ("command_class", "property", "property_key", "endpoint")


def as_event_trigger(node: Json) -> Json | None:
    kind, button = str(node.get("type")), node.get("subtype")
    data: Json
    match node["domain"]:
        # An old bridge's triggers have other names, and its events other fields.
        case "hue" if not kind.startswith("remote_"):
            event_type, data = "hue_event", {"type": kind, "subtype": button}
        case "lutron_caseta":
            event_type, data = "lutron_caseta_button_event", {"action": kind, "button_type": button}
        case "shelly" if (channel := str(button).removeprefix("button") or "1").isdigit():
            event_type, data = "shelly.click", {"click_type": kind, "channel": int(channel)}
        case "zwave_js" if kind.startswith("event.value_notification."):
            event_type = "zwave_js_value_notification"
            data = {name: node[name] for name in _ZWAVE_FIELDS if node.get(name) not in (None, "")}
            data |= {"value_raw": node["value"]} if "value" in node else {}
        case _:
            return None
    return {
        "trigger": "event",
        "event_type": event_type,
        "event_data": {"device_id": node["device_id"], **data},
    }
