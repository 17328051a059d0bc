"""Decides for each entity how much of it may leave Home Assistant."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fnmatch import fnmatchcase
from typing import Any, Final

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr

from ..const import CONF_EXCLUDED_DOMAINS, CONF_EXCLUDED_PATTERNS, DOMAIN
from .private_states import holds_private_values

EXCLUSION_LABEL: Final = "aicp.rag.excluded"
# The very names of the first two are places on the map, and an agent only tells when somebody spoke to it.
IGNORED_DOMAINS: Final = frozenset({"zone", "geo_location", "conversation"})
FIXED_FORM_DEVICE_CLASSES: Final = frozenset({"enum", "timestamp", "date", "uptime"})


class Sharing(Enum):
    STREAMED = auto()
    DESCRIBED = auto()  # In the graph, without its states.
    EXCLUDED = auto()  # The user's wish, which the sidecar must hear of to erase what it has.
    IGNORED = auto()
    MISSING = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    sharing: Sharing
    registry_id: str | None = None
    has_free_text: bool = False


class Privacy:
    """Verdicts are cached, as every change needs one; whoever sees the home change calls `async_reset`."""

    def __init__(self, hass: HomeAssistant, options: Mapping[str, Any]) -> None:
        self._hass = hass
        self._patterns = [
            *(f"{domain.strip().lower()}.*" for domain in options.get(CONF_EXCLUDED_DOMAINS, ())),
            *(pattern.strip().lower() for pattern in options.get(CONF_EXCLUDED_PATTERNS, ())),
        ]
        self._verdicts: dict[str, Verdict] = {}

    @callback
    def async_reset(self, entity_id: str | None = None) -> None:
        """Judge one entity afresh, or all."""
        if entity_id is None:
            self._verdicts.clear()
        else:
            self._verdicts.pop(entity_id, None)

    def verdict(self, entity_id: str) -> Verdict:
        if (verdict := self._verdicts.get(entity_id)) is None:
            verdict = self._judge(entity_id)
            if verdict.sharing is not Sharing.MISSING:
                self._verdicts[entity_id] = verdict
        return verdict

    def is_streamed(self, entity_id: str) -> bool:
        return self.verdict(entity_id).sharing is Sharing.STREAMED

    def is_described(self, entity_id: str) -> bool:
        return self.verdict(entity_id).sharing in (Sharing.STREAMED, Sharing.DESCRIBED)

    def excludes_area(self, area_id: str | None) -> bool:
        area = ar.async_get(self._hass).async_get_area(area_id) if area_id else None
        return area is not None and self._has_exclusion_label(area.labels)

    def _excludes_device(self, device_id: str | None) -> bool:
        if device_id is None or (device := dr.async_get(self._hass).async_get(device_id)) is None:
            return False
        return self._has_exclusion_label(device.labels) or (
            isinstance(device, dr.ChildDeviceEntry) and self._excludes_device(device.parent_device_id)
        )

    def _has_exclusion_label(self, label_ids: set[str]) -> bool:
        if not label_ids:
            return False
        label = lr.async_get(self._hass).async_get_label_by_name(EXCLUSION_LABEL)
        return label is not None and label.label_id in label_ids

    def _judge(self, entity_id: str) -> Verdict:
        entry = er.async_get(self._hass).async_get(entity_id)
        state = self._hass.states.get(entity_id)
        registry_id = entry.id if entry else None
        domain = entity_id.partition(".")[0]
        if self._is_excluded(entity_id, entry):
            return Verdict(Sharing.EXCLUDED, registry_id)
        if domain in IGNORED_DOMAINS or (entry and entry.platform == DOMAIN):
            return Verdict(Sharing.IGNORED)
        if entry.disabled if entry else state is None:
            return Verdict(Sharing.MISSING)
        if (entry and entry.entity_category) or _is_private(entity_id, entry, state):
            return Verdict(Sharing.DESCRIBED, registry_id)
        has_free_text = domain == "sensor" and device_class_of(entry, state) not in FIXED_FORM_DEVICE_CLASSES
        return Verdict(Sharing.STREAMED, registry_id, has_free_text)

    def _is_excluded(self, entity_id: str, entry: er.RegistryEntry | None) -> bool:
        if any(fnmatchcase(entity_id, pattern) for pattern in self._patterns):
            return True
        return entry is not None and (
            self._has_exclusion_label(entry.labels)
            or self._excludes_device(entry.device_id)
            or self.excludes_area(er.async_get_effective_area_id(self._hass, entry))
        )


def device_class_of(entry: er.RegistryEntry | None, state: State | None) -> str | None:
    registered = entry and (entry.device_class or entry.original_device_class)
    device_class = registered or (state and state.attributes.get(ATTR_DEVICE_CLASS))
    return str(device_class) if device_class else None


def unit_of(entry: er.RegistryEntry | None, state: State | None) -> str | None:
    unit = (state and state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)) or (entry and entry.unit_of_measurement)
    return str(unit) if unit else None


def _is_private(entity_id: str, entry: er.RegistryEntry | None, state: State | None) -> bool:
    domain, _, object_id = entity_id.partition(".")
    # The integration's own names still tell what an entity is after the user renamed it.
    names = [object_id, state.name if state else None]
    if entry:
        names += [entry.original_name, entry.translation_key]
    return holds_private_values(
        domain, entry.platform if entry else None, names, unit_of(entry, state) is not None
    )
