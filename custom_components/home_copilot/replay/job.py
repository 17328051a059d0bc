"""All that the engine needs to know of this Home Assistant before it begins."""

import asyncio
import re
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr
from homeassistant.helpers.entity import entity_sources
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.util.unit_system import METRIC_SYSTEM

from ..feed.references import references
from ..models import Json
from .written import Written, plain

_CORE: Final = (
    *("time_zone", "latitude", "longitude", "elevation", "radius"),
    *("language", "country", "currency", "location_name"),
)
_SCRIPT: Final = re.compile(r"\bscript\.(\w+)")
# A template may put the name of a script together.
_ANY_SCRIPT: Final = re.compile(r"\bscript\.\w*(?:\{\{|\{%|['\"]\s*[~+])")


async def async_job(hass: HomeAssistant, written: Written) -> Json:
    entry = er.async_get(hass).async_get(written.entity_id or "")
    core = {name: getattr(hass.config, name) for name in _CORE}
    used = references(hass, written.config)
    job: Json = {
        "config": written.config,
        "entity_id": written.entity_id,
        "id": entry.unique_id if entry else "home_copilot_replay",
        "devices": sorted(
            {each.entity_id for each in used if each.role == "controls"} - _scripts(hass).keys()
        ),
        "scripts": _scripts_called(hass, written.config),
        "scenes": _scenes(hass),
        "config_dir": hass.config.config_dir,
        "core": core | {"unit_system": "metric" if hass.config.units is METRIC_SYSTEM else "us_customary"},
        "entity_ids": hass.states.async_entity_ids(),
        "sources": {entity_id: source["domain"] for entity_id, source in entity_sources(hass).items()},
        "services": {
            domain: {name: service.supports_response for name, service in services.items()}
            for domain, services in hass.services.async_services_internal().items()
        },
        "components": sorted(hass.config.top_level_components),
        "stores": {},
    }
    for module in (fr, lr, ar, dr, er):
        await asyncio.sleep(0)
        registry: Any = module.async_get(hass)
        job["stores"][module.STORAGE_KEY] = registry._data_to_save()  # noqa: SLF001
    return job


def _scripts(hass: HomeAssistant) -> dict[str, Any]:
    component = hass.data.get(DATA_INSTANCES, {}).get("script")
    return {script.entity_id: script for script in (component.entities if component else ())}


def _scripts_called(hass: HomeAssistant, config: Json) -> Json:
    """By its key, each script that the automation names, and each that those name."""
    scripts = {key: script for key, script in _scripts(hass).items() if script.available}
    by_name = {**{s.unique_id: s for s in scripts.values()}, **{key[7:]: s for key, s in scripts.items()}}
    called: Json = {}
    waiting = [config]
    while waiting:
        text = str(waiting.pop())
        for script in filter(
            None, map(by_name.get, by_name if _ANY_SCRIPT.search(text) else _SCRIPT.findall(text))
        ):
            if script.unique_id not in called:
                waiting.append(called.setdefault(script.unique_id, plain(script.raw_config)))
    return called


def _scenes(hass: HomeAssistant) -> Json:
    """Those of other integrations do not tell what they set."""
    component = hass.data.get(DATA_INSTANCES, {}).get("scene")
    return {
        scene.entity_id: {
            key: {**state.attributes, "state": state.state} for key, state in config.states.items()
        }
        for scene in (component.entities if component else ())
        if (config := getattr(scene, "scene_config", None))
    }
