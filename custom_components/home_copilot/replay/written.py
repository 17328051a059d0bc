"""An automation as it is written: read from what a user gives, or from Home Assistant."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

import yaml  # type: ignore[import-untyped]
from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

from ..models import Json
from .errors import InvalidAutomationError

# The largest public blueprints have a quarter of that.
MOST_BYTES: Final = 2**20
MOST_VALUES: Final = 200_000


class _Reader(yaml.SafeLoader):  # type: ignore[misc]
    def construct_number_or_time(self, node: Any) -> Any:
        """To YAML, 07:15:00 is a text, but 17:15:00 a number."""
        return node.value if ":" in node.value else self.construct_yaml_int(node)


_Reader.add_constructor("tag:yaml.org,2002:int", _Reader.construct_number_or_time)


@dataclass(frozen=True, slots=True)
class Written:
    # The automation that it is, or is an edit of.
    entity_id: str | None
    # With a blueprint's inputs filled in.
    config: Json


async def async_written(hass: HomeAssistant, entity_id: str | None, given: Any) -> Written:
    if given is None:
        if entity_id is None:
            raise InvalidAutomationError("give an automation's entity_id, or a config")
        return Written(entity_id, plain(_entity(hass, entity_id).raw_config))
    config = await hass.async_add_executor_job(read, given)
    if entity_id is None:
        entity_id = er.async_get(hass).async_get_entity_id("automation", "automation", str(config.get("id")))
    else:
        _entity(hass, entity_id)
    if "use_blueprint" not in config:
        return Written(entity_id, config)  # The engine checks it.
    try:
        inputs = await async_get_blueprints(hass).async_inputs_from_config(config)
        return Written(entity_id, plain(inputs.async_substitute()))
    except HomeAssistantError as err:
        raise InvalidAutomationError(str(err)) from err


def as_saved(hass: HomeAssistant, entity_id: str) -> Json:
    """With its blueprint, if it has one."""
    entity = _entity(hass, entity_id)
    inputs = getattr(entity, "raw_blueprint_inputs", None) or getattr(entity, "_blueprint_inputs", None)
    return plain(inputs or entity.raw_config)


def with_change(config: Json, path: Sequence[str | int], value: object) -> Json:
    """A copy with another value at that place."""
    node: Any = (changed := plain(config))
    try:
        for key in path[:-1]:
            node = node[key]
        # An input that a blueprint has a default for need not be there.
        if isinstance(node, dict) and path[-1] not in node and path[0] != "use_blueprint":
            raise KeyError(path[-1])
        node[path[-1]] = value
    except (LookupError, TypeError) as err:
        raise InvalidAutomationError("it has been edited since that change was advised") from err
    return changed


def as_yaml(config: Json) -> str:
    return str(yaml.safe_dump(config, allow_unicode=True, sort_keys=False, width=120))


def plain(config: Any) -> Json:
    """A copy without the classes of the YAML reader."""
    copy: Any = json_loads(json_bytes(config or {}))
    return dict(copy)


def _entity(hass: HomeAssistant, entity_id: str) -> Any:
    component = hass.data.get(DATA_INSTANCES, {}).get("automation")
    if (entity := component and component.get_entity(entity_id)) is None:
        raise InvalidAutomationError(f"there is no automation {entity_id}")
    return entity


def read(given: Any) -> Json:
    """Not with Home Assistant's YAML reader, whose `!include` and `!secret` reach files."""
    try:
        if isinstance(given, str):
            if len(given) > MOST_BYTES:
                raise InvalidAutomationError(f"it is longer than {MOST_BYTES} characters")
            given = yaml.load(given, _Reader)
        # As it stands in automations.yaml, or in a package.
        if isinstance(given, Mapping) and given.keys() == {"automation"}:
            given = given["automation"]
        if isinstance(given, list) and len(given) == 1:
            given = given[0]
        if not isinstance(given, Mapping):
            raise InvalidAutomationError("expected one automation, with its triggers and actions")
        _check_size(given)
        return plain(given)
    except (yaml.YAMLError, TypeError, ValueError, RecursionError) as err:
        raise InvalidAutomationError(" ".join(str(err).split())) from err


def _check_size(config: Any) -> None:
    """A few lines of YAML anchors can stand for billions of values."""
    waiting, count = [config], 0
    while waiting:
        node = waiting.pop()
        waiting += node.values() if isinstance(node, Mapping) else node if isinstance(node, list) else ()
        if (count := count + 1) > MOST_VALUES:
            raise InvalidAutomationError(f"it holds more than {MOST_VALUES} values")
