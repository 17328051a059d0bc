"""A made-up home whose devices really exist in Home Assistant, and can be switched."""

from datetime import date
from pathlib import Path

import probatio as vol
from homeassistant.components import person
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from .dashboard import async_set_up_dashboard
from .entity import DemoEntry
from .layout import AREA_SENSORS, DOMAIN, ENTITIES, FLOORS, PEOPLE
from .life import RAN
from .past import async_record_past
from .simulation import simulate
from .specs import Attributes
from .tables import async_write_past

PLATFORMS = sorted({entity_id.partition(".")[0] for entity_id in ENTITIES})
REPORT_SCHEMA = vol.Schema(
    {
        vol.Required("entity_id"): vol.In(list(ENTITIES)),
        vol.Required("state"): cv.string,
        vol.Optional("attributes", default={}): {str: vol.Any(str, int, float)},
    }
)


async def async_setup_entry(hass: HomeAssistant, entry: DemoEntry) -> bool:
    """The first set-up builds the home and its past. Later ones begin with the states that it ended on."""
    if is_new := "states" not in entry.data:
        states = await _async_build(hass, entry.data["history_days"])
        hass.config_entries.async_update_entry(entry, data={**entry.data, "states": states})
    entry.runtime_data = entry.data["states"]
    for name in PEOPLE:
        state, _ = entry.runtime_data.get(f"person.{name.lower()}", ("home", {}))
        zones = ["zone.home"] if state == "home" else []
        hass.states.async_set(_phone(name), state, {"source_type": "router", "in_zones": zones})

    @callback
    def report(call: ServiceCall) -> None:
        signal = f"{DOMAIN} {call.data['entity_id']}"
        async_dispatcher_send(hass, signal, call.data["state"], call.data["attributes"])

    hass.services.async_register(DOMAIN, "report", report, REPORT_SCHEMA)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    if is_new:
        _name_area_sensors(hass)
        await async_set_up_dashboard(hass)
    return True


async def _async_build(hass: HomeAssistant, history_days: int) -> dict[str, tuple[str, Attributes]]:
    areas = ar.async_get(hass)
    for level, (floor_name, rooms) in enumerate(FLOORS.items()):
        floor = fr.async_get(hass).async_create(floor_name, level=level)
        for name, icon in rooms.items():
            area = areas.async_get_or_create(name)
            areas.async_update(area.id, name=name, floor_id=floor.floor_id, icon=f"mdi:{icon}")
    wanted = {name for names in FLOORS.values() for name in names}
    for area in [area for area in areas.async_list_areas() if area.name not in wanted]:
        areas.async_delete(area.id)  # Onboarding has made some, in the owner's language.

    user_ids = await _async_add_people(hass)
    if not history_days:
        return {}

    def sun_on(day: date) -> tuple[float, float]:
        sunrise, sunset = (get_astral_event_date(hass, event, day) for event in ("sunrise", "sunset"))
        assert sunrise and sunset, "the demo home lies far from the poles"
        return sunrise.timestamp(), sunset.timestamp()

    happenings, facts = simulate(history_days, dt_util.utcnow(), dt_util.get_default_time_zone(), sun_on)
    # Causes are left to the recorder's own code, which is slow. Most entities never have one.
    commanded = {each.entity_id for each in happenings if each.person or each.automation}
    await async_write_past(hass, [each for each in happenings if each.entity_id not in commanded])
    caused = [each for each in happenings if each.entity_id in commanded]
    await async_record_past(hass, caused, user_ids, since=facts.start)
    await hass.async_add_executor_job(facts.write, Path(hass.config.config_dir))
    return {each.entity_id: (each.state, each.attributes or {}) for each in happenings if each.state != RAN}


def _name_area_sensors(hass: HomeAssistant) -> None:
    areas = ar.async_get(hass)
    for area in list(areas.async_list_areas()):
        if area.name in AREA_SENSORS:
            temperature, humidity = AREA_SENSORS[area.name]
            areas.async_update(area.id, temperature_entity_id=temperature, humidity_entity_id=humidity)


async def _async_add_people(hass: HomeAssistant) -> dict[str, str]:
    """Give everyone an account and a phone, and return their user ids by name."""
    users = {user.name: user for user in await hass.auth.async_get_users()}
    for name in PEOPLE:
        if name not in users:
            users[name] = await hass.auth.async_create_user(name, group_ids=["system-users"])
            await person.async_create_person(hass, name, user_id=users[name].id)
        await person.async_add_user_device_tracker(hass, users[name].id, _phone(name))
        # The sidebar and the greeting show this, so no page can pass for a real home's.
        await hass.auth.async_update_user(users[name], name=f"{name} Demo")
    return {name: users[name].id for name in PEOPLE}


def _phone(name: str) -> str:
    return f"device_tracker.{name.lower()}_phone"
