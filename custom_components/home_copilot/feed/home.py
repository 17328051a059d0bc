"""Describes the home from the registries, leaving out what is excluded."""

import asyncio
from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from typing import Any, Final

from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr

from ..models import Json, filled
from .capabilities import METER_DEVICE_CLASSES, METERED_DOMAINS, capabilities_of, unsupported_by
from .external import all_entity_ids, entity_id_for, state_of, statistic_id_of
from .privacy import Privacy, Sharing
from .private_states import device_class_of, name_of, unit_of
from .references import Reference, config_of, notifies, references, suggestion_id_in
from .targets import as_ids, listed_in

ENTITIES_PER_TURN: Final = 50
# Everything of a state that goes into the description, apart from what the registry announces itself.
DESCRIBING_ATTRIBUTES: Final = (
    "friendly_name",
    "device_class",
    "unit_of_measurement",
    "entity_id",
    "group_entities",
    "device_trackers",
    "user_id",
    "restored",
)


async def async_describe_home(hass: HomeAssistant, privacy: Privacy) -> Json:
    accounts = {user.id: user.name for user in await hass.auth.async_get_users()}
    privacy.async_set_account_names(accounts)
    entities, excluded = [], []
    for number, entity_id in enumerate(sorted(all_entity_ids(hass))):
        if number % ENTITIES_PER_TURN == 0:
            await asyncio.sleep(0)  # Thousands of entities must not stall the event loop.
        verdict = privacy.verdict(entity_id)
        if verdict.sharing is Sharing.EXCLUDED:
            excluded += [digest(id_) for id_ in (entity_id, verdict.registry_id) if id_]
        elif privacy.is_described(entity_id):
            entities.append(_entity(hass, privacy, entity_id))
    _add_power_metering(entities)
    unnamed = {user_id for key, user_id in privacy.people.accounts.items() if not privacy.is_described(key)}
    told = partial(_told_as, hass, privacy)
    return {
        "time_zone": hass.config.time_zone,
        "language": hass.config.language,
        "temperature_unit": hass.config.units.temperature_unit,
        "currency": hass.config.currency,
        "energy": privacy.dashboard.describe(told),
        "floors": [
            filled(floor_id=floor.floor_id, name=floor.name, level=floor.level, aliases=sorted(floor.aliases))
            for floor in fr.async_get(hass).async_list_floors()
        ],
        "areas": [
            filled(
                area_id=area.id,
                name=area.name,
                floor_id=area.floor_id,
                aliases=sorted(area.aliases),
                labels=sorted(area.labels),
                temperature_entity_id=told(area.temperature_entity_id),
                humidity_entity_id=told(area.humidity_entity_id),
            )
            for area in ar.async_get(hass).async_list_areas()
            if not privacy.exclusions.covers_area(area.id)
        ],
        "labels": [
            {"label_id": label.label_id, "name": label.name}
            for label in lr.async_get(hass).async_list_labels()
        ],
        "devices": _devices(
            hass, privacy, {entity["device_id"] for entity in entities if "device_id" in entity}
        ),
        "users": [
            {"user_id": key, "name": name or key} for key, name in accounts.items() if key not in unnamed
        ],
        "entities": entities,
        "excluded": sorted(excluded),
    }


def digest(identifier: str) -> str:
    """Stands for something that the sidecar must recognise, and not know."""
    return sha256(identifier.encode()).hexdigest()


def _told_as(hass: HomeAssistant, privacy: Privacy, statistic_id: str | None) -> str | None:
    """An entity that is missing may have been renamed, and the sidecar knows former ids."""
    entity_id = entity_id_for(statistic_id or "")
    is_valid = valid_entity_id(entity_id) or statistic_id_of(hass, entity_id)
    return entity_id if is_valid and privacy.may_be_named(entity_id) else None


def _entity(hass: HomeAssistant, privacy: Privacy, entity_id: str) -> Json:
    entry = er.async_get(hass).async_get(entity_id)
    state = state_of(hass, entity_id)
    domain = entity_id.partition(".")[0]
    attributes: dict[str, Any] = {
        **((entry and entry.capabilities) or {}),
        **(state.attributes if state else {}),
    }
    name = name_of(hass, entity_id)
    listed = listed_in(attributes)
    entity = filled(
        entity_id=entity_id,
        name=name,
        device_class=device_class_of(entry, state),
        unit=unit_of(entry, state),
        state_class=attributes.get("state_class") and str(attributes["state_class"]),
        capabilities=capabilities_of(domain, attributes),
        unsupported=unsupported_by(domain, attributes),
        members=[] if domain == "scene" else sorted(filter(privacy.is_described, listed)),
        user_id=privacy.people.account_of(entity_id),
        trackers=sorted(filter(privacy.is_described, as_ids(attributes.get("device_trackers")))),
        admins_only=privacy.is_for_admins(entity_id, () if domain == "scene" else listed) or None,
    )
    if statistic_id := statistic_id_of(hass, entity_id):
        entity |= {"statistic_id": statistic_id, "registry_id": statistic_id}
    elif entry:
        entity |= filled(
            registry_id=entry.id,
            aliases=[alias for alias in er.async_get_entity_aliases(hass, entry) if alias and alias != name],
            area_id=er.async_get_effective_area_id(hass, entry),
            device_id=entry.device_id,
            labels=sorted(entry.labels),
            category=entry.entity_category,
            streamed=(entry.entity_category and privacy.is_streamed(entity_id)) or None,
            icon=entry.icon or entry.original_icon,
        )
    if domain == "scene":
        entity |= _links(privacy, (Reference("controls", member, "entity") for member in listed))
    elif config := config_of(hass, entity_id):
        entity |= _links(privacy, references(hass, config))
        entity |= filled(suggestion_id=suggestion_id_in(config), notifies=notifies(config) or None)
    return entity


def _links(privacy: Privacy, found: Iterable[Reference]) -> Json:
    """Return `reads` and `controls`. An entity that is gone stays listed: that is worth knowing."""
    actions: dict[tuple[str, str, str], set[str]] = {}
    for role, entity_id, via, action in found:
        if privacy.may_be_named(entity_id):
            actions.setdefault((role, entity_id, via), set()).add(action)
    links: Json = {}
    for (side, entity_id, via), names in sorted(actions.items()):
        told = [] if "" in names else sorted(names)
        links.setdefault(side, []).append(filled(entity_id=entity_id, via=via, actions=told))
    return links


def _add_power_metering(entities: list[Json]) -> None:
    """A plug meters power through a sensor on the same device."""
    meters = [
        entity
        for entity in entities
        if entity["entity_id"].startswith("sensor.") and entity.get("device_class") in METER_DEVICE_CLASSES
    ]
    metered_devices = {meter["device_id"] for meter in meters if "device_id" in meter}
    metered = [
        entity
        for entity in entities
        if entity.get("device_id") in metered_devices
        and entity["entity_id"].partition(".")[0] in METERED_DOMAINS
    ]
    for entity in meters + metered:
        entity.setdefault("capabilities", []).append("power_metering")


def _devices(hass: HomeAssistant, privacy: Privacy, device_ids: set[str]) -> list[Json]:
    """Describe only devices with an entity that may be told of, and their parents."""
    registry = dr.async_get(hass)
    parent_ids = {child.parent_device_id for child in registry.child_devices if child.id in device_ids}
    described = []
    for device in filter(None, map(registry.async_get, sorted(device_ids | parent_ids))):
        area_id = dr.async_get_effective_area_id(hass, device)
        fields = filled(
            device_id=device.id,
            name=str(device.name_by_user or device.name or device.id),
            area_id=None if privacy.exclusions.covers_area(area_id) else area_id,
            labels=sorted(device.labels),
            user_id=privacy.people.account_of_device(device.id),
        )
        if isinstance(device, dr.ChildDeviceEntry):
            fields["parent_device_id"] = device.parent_device_id
        else:
            fields |= filled(manufacturer=device.manufacturer, model=device.model)
        described.append(fields)
    return described
