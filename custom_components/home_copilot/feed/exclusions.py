"""What the user has excluded, by the label or in the options."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr

from ..const import (
    CONF_EXCLUDED_AREAS,
    CONF_EXCLUDED_DEVICES,
    CONF_EXCLUDED_DOMAINS,
    CONF_EXCLUDED_ENTITIES,
    CONF_EXCLUDED_PATTERNS,
)
from ..saved import Saved
from .external import all_entity_ids, statistic_id_of

EXCLUSION_LABEL: Final = "aicp.rag.excluded"


class Exclusions:
    def __init__(self, hass: HomeAssistant, options: Mapping[str, Any], saved: Saved) -> None:
        self._hass, self._saved = hass, saved
        self._entity_ids = set(options.get(CONF_EXCLUDED_ENTITIES, ()))
        self._device_ids = set(options.get(CONF_EXCLUDED_DEVICES, ()))
        self._area_ids = set(options.get(CONF_EXCLUDED_AREAS, ()))
        self._patterns = list(patterns_in(options).values())
        saved.async_drop_exclusions(
            [key for key, known in saved.excluded_as.items() if not self._matches(known)]
        )
        # An entity may be renamed before anything has asked about it.
        for entry in er.async_get(hass).entities.values():
            self._is_named(entry.entity_id, entry)

    def covers(self, entity_id: str) -> bool:
        if statistic_id := statistic_id_of(self._hass, entity_id):
            return self._matches(entity_id) or self._matches(statistic_id)
        entry = er.async_get(self._hass).async_get(entity_id)
        return self._is_named(entity_id, entry) or (
            entry is not None
            and (
                self._has_label(entry.labels)
                or self._covers_device(entry.device_id)
                or self.covers_area(er.async_get_effective_area_id(self._hass, entry))
            )
        )

    def covers_area(self, area_id: str | None) -> bool:
        area = ar.async_get(self._hass).async_get_area(area_id) if area_id else None
        return area is not None and (area.id in self._area_ids or self._has_label(area.labels))

    def picked_entity_ids(self) -> list[str]:
        """Under their present ids, and with those that a rename has taken out of a pattern."""
        registry = er.async_get(self._hass)
        renamed = {
            former: entry.entity_id
            for registry_id, former in self._saved.excluded_as.items()
            if (entry := registry.async_get(registry_id))
            and self._matches(former)
            and not self._matches(entry.entity_id)
        }
        return sorted({*(self._entity_ids - renamed.keys()), *renamed.values()})

    def _is_named(self, entity_id: str, entry: er.RegistryEntry | None) -> bool:
        if self._matches(entity_id):
            if entry:
                self._saved.async_note_exclusion(entry.id, entity_id)
            return True
        former = self._saved.excluded_as.get(entry.id) if entry else None
        return former is not None and self._matches(former)

    def _matches(self, entity_id: str) -> bool:
        return entity_id in self._entity_ids or any(fnmatchcase(entity_id, each) for each in self._patterns)

    def _covers_device(self, device_id: str | None) -> bool:
        if device_id is None or (device := dr.async_get(self._hass).async_get(device_id)) is None:
            return False
        return (
            device_id in self._device_ids
            or self._has_label(device.labels)
            or (isinstance(device, dr.ChildDeviceEntry) and self._covers_device(device.parent_device_id))
        )

    def _has_label(self, label_ids: set[str]) -> bool:
        if not label_ids:
            return False
        label = lr.async_get(self._hass).async_get_label_by_name(EXCLUSION_LABEL)
        return label is not None and label.label_id in label_ids


def patterns_in(options: Mapping[str, Any]) -> dict[str, str]:
    """The excluded domains and patterns as the user knows them, and the pattern for each."""
    domains, patterns = (
        [typed.strip().lower() for typed in options.get(name, ()) if typed.strip()]
        for name in (CONF_EXCLUDED_DOMAINS, CONF_EXCLUDED_PATTERNS)
    )
    return {domain: f"{domain}.*" for domain in domains} | {pattern: pattern for pattern in patterns}


def unmatched_in(hass: HomeAssistant, options: Mapping[str, Any]) -> list[str]:
    entity_ids = all_entity_ids(hass)
    entity_ids |= {statistic_id_of(hass, entity_id) or entity_id for entity_id in entity_ids}
    return [
        typed
        for typed, pattern in patterns_in(options).items()
        if not any(fnmatchcase(entity_id, pattern) for entity_id in entity_ids)
    ]
