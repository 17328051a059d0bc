"""Finds the entities that an automation or script reads and controls. Nothing else of it is sent."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Final, Literal, NamedTuple

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.template import is_template_string

from .targets import TARGET_KEYS, targeted_entities

type Role = Literal["reads", "controls"]

PROSE_KEYS: Final = ("alias", "description", "note", "fields")
# A limit or a time may be given as an entity.
ENTITY_VALUE_KEYS: Final = ("above", "below", "at", "after", "before", "entity", "state")
HELPER_DOMAINS: Final = (
    *("automation", "counter", "group", "person", "schedule", "script", "sun", "timer"),
    *("input_boolean", "input_button", "input_datetime", "input_number", "input_select", "input_text"),
)
_DOMAINS: Final = "|".join([*Platform, *HELPER_DOMAINS])
_ENTITY_ID: Final = re.compile(rf"(?:{_DOMAINS})\.[a-z0-9_]+")
# An id that ends in an underscore is only the first half of one that the template puts together.
_ENTITY_IN_TEMPLATE: Final = re.compile(
    rf"(?:\bstates\.|(?<![\w.]))((?:{_DOMAINS})\.[a-z0-9_]*[a-z0-9])(?![\w(])"
)
_GROUP_IN_TEMPLATE: Final = re.compile(r"\b(area|floor|label|device)_entities\(\s*['\"]([^'\"]+)['\"]")
_NOTICE: Final = re.compile(
    r"'(?:action|service)': '(?:notify\.|persistent_notification\.create|tts\.|telegram_bot\.send"
    r"|assist_satellite\.announce|script\.\w*(?:notif|announce))|'type': 'notify'"
)
_DEVICE_ACTIONS: Final = {"open": "open_cover", "close": "close_cover"} | {
    name: name for name in ("turn_on", "turn_off", "toggle", "lock", "unlock")
}
SCRIPT_SERVICES: Final = ("turn_on", "turn_off", "toggle", "reload")


class Reference(NamedTuple):
    role: Role
    entity_id: str
    via: str
    # What a step tells it to do, such as `turn_on`.
    action: str = ""


def config_of(hass: HomeAssistant, entity_id: str) -> Any:
    """An automation or script as it was written; None for any other entity."""
    domain = entity_id.partition(".")[0]
    if domain in ("automation", "script") and (component := hass.data.get(DATA_INSTANCES, {}).get(domain)):
        return getattr(component.get_entity(entity_id), "raw_config", None)
    return None


def suggestion_id_in(config: Any) -> str | None:
    """An automation made from a suggestion carries its id in a variable, which the editor leaves alone."""
    variables = config.get("variables") if isinstance(config, Mapping) else None
    marker = variables.get("home_copilot_suggestion") if isinstance(variables, Mapping) else None
    return match[1] if marker and (match := re.fullmatch(r"id-(\w{1,40})", str(marker))) else None


def notifies(steps: Any) -> bool:
    """Whether they send a message, or read one out."""
    return bool(_NOTICE.search(str(steps)))


def verb_of(action: str, data: Any) -> str:
    """Such as `turn_on`. A thermostat is mostly switched by setting its mode."""
    verb = action.partition(".")[2]
    mode = data.get("hvac_mode") if verb == "set_hvac_mode" and isinstance(data, Mapping) else None
    if mode is None or is_template_string(str(mode)):
        return verb
    return "turn_off" if mode in ("off", False) else "turn_on"


def references(hass: HomeAssistant, node: Any, key: str | None = None) -> Iterator[Reference]:
    """Walk a configuration as it was written. Home Assistant's own lists miss templates and limits."""
    if isinstance(node, str):
        if is_template_string(node):
            yield from _in_template(hass, node, "reads")
        elif _ENTITY_ID.fullmatch(node) and (key in ENTITY_VALUE_KEYS or hass.states.get(node)):
            yield Reference("reads", node, "entity")
    elif isinstance(node, list):
        for item in node:
            yield from references(hass, item, key)
    elif isinstance(node, Mapping) and node.get("enabled") is not False:
        rest = {name: value for name, value in node.items() if name not in PROSE_KEYS}
        yield from _take_targets(hass, rest)
        for name, value in rest.items():
            yield from references(hass, value, name)


def _take_targets(hass: HomeAssistant, step: dict[str, Any]) -> Iterator[Reference]:
    """Yield what a trigger, condition or action aims at, and remove those keys from it."""
    service = _take_text(step, "action") or _take_text(step, "service")
    check = _take_text(step, "trigger") or _take_text(step, "platform") or _take_text(step, "condition")
    if check and is_template_string(check):
        yield from _in_template(hass, check, "reads")
    if scene := _take_text(step, "scene"):
        yield from _in_target(hass, {"entity_id": scene}, "scene", "controls")

    is_device_action = check is None and "device_id" in step and "domain" in step
    role: Role = "controls" if service or is_device_action else "reads"
    kind, verb = None, _DEVICE_ACTIONS.get(str(step.get("type")), "") if is_device_action else ""
    if (name := service or check) and "." in name and not is_template_string(name):
        kind, verb = name.partition(".")[0], verb_of(name, step.get("data"))
        if kind == "script" and verb not in SCRIPT_SERVICES:
            yield Reference("controls", name, "entity")
        if verb.startswith("get_"):
            role = "reads"
    elif service:
        yield from _in_template(hass, service, "reads", only_existing=True)

    if "domain" in step and "entity_id" in step:
        step.pop("device_id", None)  # A device automation names both, and means the entity.
    targets = [step.pop("target", None), _take_target_keys(step)]
    for data_key in ("data", "data_template") if service else ():
        if isinstance(step.get(data_key), Mapping):
            data = step[data_key] = dict(step[data_key])
            targets.append(_take_target_keys(data))
            if service == "scene.apply" and isinstance(data.get("entities"), Mapping):
                targets.append({"entity_id": list(data["entities"])})
    for target in filter(None, targets):
        for used in _in_target(
            hass, target if isinstance(target, Mapping) else {"entity_id": target}, kind, role
        ):
            yield used._replace(action=verb) if used.role == "controls" and kind != "scene" else used


def _take_text(step: dict[str, Any], key: str) -> str | None:
    return str(step.pop(key)) if isinstance(step.get(key), str) else None


def _take_target_keys(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: fields.pop(key) for key in TARGET_KEYS if key in fields}


def _in_target(
    hass: HomeAssistant, target: Mapping[str, Any], kind: str | None, role: Role
) -> Iterator[Reference]:
    plain: dict[str, list[Any]] = {}
    for key, value in target.items():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, str) and is_template_string(item):
                for reference in _in_template(hass, item, role):
                    # Such a template also reads entities to choose among those that it may control.
                    is_candidate = kind in (None, "homeassistant") or reference.entity_id.startswith(
                        f"{kind}."
                    )
                    yield reference if is_candidate else reference._replace(role="reads")
            else:
                plain.setdefault(key, []).append(item)
    for entity_id, via in targeted_entities(hass, plain, kind):
        yield Reference(role, entity_id, via)


def _in_template(
    hass: HomeAssistant, template: str, role: Role, only_existing: bool = False
) -> Iterator[Reference]:
    """Read the text, as rendering it would show only the branch that holds right now."""
    for entity_id in _ENTITY_IN_TEMPLATE.findall(template):
        # Unquoted, `light.name` is more likely a loop variable's field than an entity that is gone.
        is_spelled_out = any(f"{before}{entity_id}" in template for before in ("'", '"', "states."))
        if hass.states.get(entity_id) or (is_spelled_out and not only_existing):
            yield Reference(role, entity_id, "template")
    for group, name in _GROUP_IN_TEMPLATE.findall(template):
        for entity_id, _ in targeted_entities(hass, {f"{group}_id": _group_id(hass, group, name)}, None):
            yield Reference(role, entity_id, "template")


def _group_id(hass: HomeAssistant, group: str, name: str) -> str:
    """Template functions take a name as well as an id."""
    if group == "area" and (area := ar.async_get(hass).async_get_area_by_name(name)):
        return area.id
    if group == "floor" and (floor := fr.async_get(hass).async_get_floor_by_name(name)):
        return floor.floor_id
    if group == "label" and (label := lr.async_get(hass).async_get_label_by_name(name)):
        return label.label_id
    return name
