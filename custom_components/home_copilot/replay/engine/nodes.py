"""Finds one's way in an automation as it was written, in any of the syntaxes that Home Assistant takes."""

from collections.abc import Iterator, Mapping
from typing import Any, Final, Literal

from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

type Role = Literal["trigger", "condition", "action"]
type Path = tuple[str | int, ...]

TARGET_KEYS: Final = ("entity_id", "device_id", "area_id", "floor_id", "label_id")
COMPOUNDS: Final = ("and", "or", "not")
# By what a node is, the keys under which it holds others.
_CHILDREN: Final[dict[str, dict[str, str]]] = {
    "top": {"triggers": "trigger", "trigger": "trigger", "conditions": "condition", "condition": "condition"}
    | dict.fromkeys(("actions", "action", "sequence"), "action"),
    "trigger": {"triggers": "trigger"},
    "condition": dict.fromkeys(("conditions", "condition", *COMPOUNDS), "condition"),
    "action": {"wait_for_trigger": "trigger", "if": "condition", "choose": "part", "repeat": "part"}
    | dict.fromkeys(("then", "else", "default", "sequence", "parallel"), "action"),
    "part": {**dict.fromkeys(("conditions", "while", "until"), "condition"), "sequence": "action"},
}
# How a trace's path names a key.
_SPELLINGS: Final = {
    "action": ("actions", "action"),
    "trigger": ("triggers", "trigger"),
    "condition": ("conditions", "condition"),
    "conditions": ("conditions", *COMPOUNDS, "condition"),
}


def walk(node: Any, role: str = "top", path: Path = ()) -> Iterator[tuple[Role, Path, dict[str, Any]]]:
    """Each trigger, condition and action that is switched on, with the keys that lead to it."""
    if isinstance(node, list):
        for index, item in enumerate(node):
            yield from walk(item, role, (*path, index))
    elif isinstance(node, dict) and node.get("enabled") is not False:
        if role == "action" and node.keys() & {"condition", "conditions", *COMPOUNDS}:
            role = "condition"
        if role in ("trigger", "condition", "action"):
            yield role, path, node  # type: ignore[misc]
        for key, child_role in _CHILDREN[role].items():
            yield from walk(node.get(key), child_role, (*path, key))


def node_at(config: Any, trace_path: str) -> Any:
    """A trace counts single items as lists, and names keys that short forms leave out."""
    node = config
    for part in trace_path.split("/"):
        if part == "entity_id":
            break
        if part.isdigit():
            if isinstance(node, list):
                node = node[int(part)] if int(part) < len(node) else None
        elif isinstance(node, Mapping) and (part != "condition" or node is config):
            keys = (key for key in _SPELLINGS.get(part, (part,)) if key in node)
            node = node[key] if (key := next(keys, None)) else node
    return node


def kind_of(node: Any, role: Role) -> str:
    """Such as `state`, `or`, or `light.turned_on`."""
    if not isinstance(node, Mapping):
        return "and" if isinstance(node, list) else "template"
    kind = node.get("condition") if role == "condition" else node.get("trigger", node.get("platform"))
    if not isinstance(kind, str):
        return next((name for name in COMPOUNDS if name in node), "and")
    return "template" if "{" in kind else kind


def targeted(hass: HomeAssistant, target: Mapping[str, Any], domain: str | None) -> list[str]:
    """The entities that a target names. An area or a label reaches only those of the domain."""
    written = target.get("entity_id")
    items = written if isinstance(written, list | tuple | set) else [written]
    names = [part.strip().lower() for item in items if isinstance(item, str) for part in item.split(",")]
    registry = er.async_get(hass)
    # A device's trigger or action names its entity by the registry's id.
    found = [name if valid_entity_id(name) else er.async_resolve_entity_id(registry, name) for name in names]
    if groups := {key: target[key] for key in TARGET_KEYS[1:] if target.get(key)}:
        selected = async_extract_referenced_entity_ids(hass, TargetSelection(groups), expand_group=False)
        for entity_id in sorted(selected.indirectly_referenced):
            entry = registry.async_get(entity_id)
            if (
                entry
                and not entry.disabled
                and domain in (None, "homeassistant", entry.domain, entry.platform)
            ):
                found.append(entity_id)
    return list(dict.fromkeys(filter(None, found)))
