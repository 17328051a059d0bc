"""Statistics that belong to no entity, such as a supplier's readings.

Each gets an entity id and a state that only we see, so that it is judged and described as any sensor is.
"""

from collections.abc import Mapping
from functools import partial
from typing import Final

from homeassistant.components.recorder import statistics
from homeassistant.components.recorder.models import StatisticMetaData
from homeassistant.components.sensor.const import SensorDeviceClass
from homeassistant.const import STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import DATA_INSTANCE, get_instance
from homeassistant.util.hass_dict import HassKey
from sqlalchemy.exc import SQLAlchemyError

from ..const import DOMAIN, LOGGER
from ..models import filled

_STAND_INS: Final[HassKey[dict[str, State]]] = HassKey(f"{DOMAIN}_external_statistics")


def entity_id_for(statistic_id: str) -> str:
    """Home Assistant allows a double underscore in neither kind of id."""
    return f"sensor.{statistic_id.replace(':', '__')}" if ":" in statistic_id else statistic_id


def statistic_id_of(hass: HomeAssistant, entity_id: str) -> str | None:
    stand_in = hass.data.get(_STAND_INS, {}).get(entity_id)
    return stand_in.attributes["statistic_id"] if stand_in else None


def state_of(hass: HomeAssistant, entity_id: str) -> State | None:
    return hass.states.get(entity_id) or hass.data.get(_STAND_INS, {}).get(entity_id)


def all_entity_ids(hass: HomeAssistant) -> set[str]:
    return {*er.async_get(hass).entities, *hass.states.async_entity_ids(), *hass.data.get(_STAND_INS, ())}


async def async_list_external(hass: HomeAssistant, device_classes: Mapping[str, str]) -> None:
    """Look afresh, as nothing announces a new one."""
    if DATA_INSTANCE not in hass.data or not await get_instance(hass).async_db_ready:
        return
    try:
        found = await get_instance(hass).async_add_executor_job(partial(statistics.get_metadata, hass))
    except SQLAlchemyError as err:
        LOGGER.warning("The recorder's statistics cannot be listed: %s", err)
        return
    hass.data[_STAND_INS] = {
        entity_id_for(key): _stand_in(hass, meta, device_classes.get(key))
        for key, (_, meta) in found.items()
        if statistics.valid_statistic_id(key)
    }


def _stand_in(hass: HomeAssistant, meta: StatisticMetaData, device_class: str | None) -> State:
    statistic_id, unit, unit_class = meta["statistic_id"], meta["unit_of_measurement"], meta["unit_class"]
    if unit == hass.config.currency:
        device_class = "monetary"
    elif unit_class in SensorDeviceClass and (device_class is None or unit_class == "energy"):
        device_class = unit_class
    attributes = filled(
        statistic_id=statistic_id,
        friendly_name=meta["name"] or statistic_id.replace(":", " ").replace("_", " ").capitalize(),
        unit_of_measurement=unit,
        device_class=device_class,
        state_class="total" if meta["has_sum"] else "measurement",
    )
    return State(entity_id_for(statistic_id), STATE_UNKNOWN, attributes, validate_entity_id=False)
