"""Which of a thing's aspects is meant."""

from dataclasses import replace
from typing import Any

from copilot_core.figures.query import Subject
from copilot_core.figures.result import SeriesKind
from copilot_core.history.reader import HistoryReader
from copilot_core.parsing.items import Item
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects.conduct import is_switched, was_ever_offline
from copilot_core.parsing.subjects.entities import LEVELS, of_entity, reading_test
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing
from copilot_core.times import DAY

_WORKING = {"on": True, "running": True, "used": True, "triggered": True}
_WORKING |= {"off": False, "stopped": False, "went_off": False}
_ASPECTS_BY_STATE = {
    **dict.fromkeys(("offline", "online"), "online"),
    **dict.fromkeys(("low", "empty", "full"), "battery"),
    "pending": "update",
    "heating": "heating",
    "cooling": "cooling",
    "dead": "online",
}
_WORKERS = ("appliance", "machine", "climate")
# These are on while they have power, and work only now and then. A washer is on while it washes.
_ON_BY_THEIR_SWITCH = (
    "coffee_machine",
    "small_appliance",
    "pump",
    "heater",
    "water_heater",
    "air_conditioner",
)
# A battery that is kept from running down is empty at its reserve.
_HIGHEST_RESERVE, _FULL, _RESERVE_DAYS = 21, 98, 30


def of_thing(
    item: Item, thing: Thing, wish: Wish, aspect: str | None, setting: Setting
) -> MeantSeries | None:
    """Plain devices are told by their entity."""
    if charger := _charger_for(thing, wish, aspect, setting):
        return of_thing(setting.names.items[charger.thing_id], charger, wish, aspect, setting)
    if aspect == "base_load":
        has_a_rest = thing.sources("running") and not (wish.state or wish.bounds or wish.need == "states")
        return _series(item, thing, "power", "readings") if has_a_rest else None
    if aspect == "price":
        return _of_tariff(item, thing, wish, setting)
    if wish.state in ("plugged", "unplugged"):
        return _of_cable(item, thing, wish, setting)
    if thing.kind in ("vacuum", "mower") and wish.state in ("away", "home"):
        # A robot that sets off starts its run.
        wish = replace(wish, state="running" if wish.state == "away" else "docked")
    is_amount = wish.need == "meter" or (wish.need == "any" and aspect == "solar" and not wish.is_momentary)
    if thing.kind == "solar" and is_amount and aspect in (None, "energy", "solar") and not wish.consumes:
        return None if wish.state else _flow(item, thing, "solar", setting)
    if thing.kind == "room" and not aspect:
        is_so = {"occupied": True, "used": True, "empty": False}.get(wish.state or "")
        return (
            None if is_so is None else _series(item, thing, "occupied", "states", is_=is_so, says_state=True)
        )
    if thing.kind == "home_battery" and (flow := _flow_of_battery(item, thing, wish, setting)):
        return flow
    is_metered = wish.consumes or (
        wish.need == "meter" and wish.state in (None, "charging") and not wish.changes
    )
    if aspect in ("energy", "power") or (is_metered and aspect in (None, "switch", "heating", "cooling")):
        return _of_use(item, thing, wish, aspect, setting)
    aspect = (
        aspect or _ASPECTS_BY_STATE.get(wish.state or "") or ("online" if thing.kind == "internet" else None)
    )
    if aspect in ("battery", "battery_days", "battery_change") or (not aspect and thing.sources("level")):
        return _of_battery(item, thing, wish, aspect, setting)
    if (
        aspect == "online"
        and wish.has_failed
        and item.group in _WORKERS
        and not was_ever_offline(thing, setting)
    ):
        return _of_fault(item, thing, wish, setting)
    if aspect == "online" and wish.is_verbatim and item.entity:
        return of_entity(item, wish, None, setting)
    if aspect == "online":
        return _of_connection(item, thing, wish) or (
            of_entity(item, wish, None, setting) if wish.state else None
        )
    if aspect == "update":
        is_due = wish.state in (None, "pending") and not wish.changes
        return _series(item, thing, aspect, "states", is_=True, says_state=True) if is_due else None
    has_a_lid = thing.kind == "freezer" and wish.state == "up"
    if wish.state in ("up", "down") and item.group == "appliance" and (aspect == "door" or has_a_lid):
        wish = replace(wish, state="open" if wish.state == "up" else "closed")
    if aspect in ("door", "switch") or (
        not aspect and wish.state in ("open", "closed") and item.group == "appliance"
    ):
        return _of_source(item, thing, aspect or "door", wish, setting)
    if aspect == "app":
        return _series(item, thing, aspect, "states", changes=wish.changes)
    if aspect == "reading":
        return of_entity(item, replace(wish, need="meter"), None, setting)
    if aspect in LEVELS or aspect == "mode":
        return _of_level(item, thing, aspect or "", wish, setting)
    if aspect not in (None, "heating", "cooling"):
        return None
    if wish.changes or wish.bounds or (wish.need == "readings" and not wish.state):
        is_set = bool(wish.changes) and wish.need != "readings"
        if not is_set and (level := _of_level(item, thing, "temperature", wish, setting)):
            return level
        # A limit without a unit may be any of its readings.
        return of_entity(item, wish, None, setting) or (
            None if wish.bounds else _of_use(item, thing, wish, "power", setting)
        )
    if (
        wish.state in ("running", "stopped")
        and item.group == "device"
        and item.domain in ("sensor", "binary_sensor")
    ):
        # A sensor works while it reports.
        return _of_connection(item, thing, wish)
    if thing.kind == "outdoors":
        return _of_source(item, thing, "weather", wish, setting)
    return _of_running(item, thing, wish, aspect, setting)


def _series(
    item: Item,
    thing: Thing,
    aspect: str,
    kind: SeriesKind,
    *read_from: str,
    says_state: bool = False,
    **test: Any,
) -> MeantSeries | None:
    sources = next(filter(None, map(thing.sources, read_from or [aspect])), ())
    entity_ids = tuple(dict.fromkeys(source.entity_id for source in sources))
    subject = Subject(thing=thing.thing_id, aspect=aspect, **test)
    has_runs = aspect in ("running", "energy") and bool(kinds()[thing.kind].runs and thing.sources("running"))
    return MeantSeries(item, subject, kind, entity_ids, says_state, has_runs) if sources else None


def _of_source(item: Item, thing: Thing, aspect: str, wish: Wish, setting: Setting) -> MeantSeries | None:
    if not (sources := thing.sources(aspect)):
        return None
    if sources[1:] and aspect == "door" and wish.state in (None, "open", "closed"):
        return _series(item, thing, aspect, "states", is_=wish.state != "closed", says_state=bool(wish.state))
    if aspect == "switch" and wish.state in ("running", "stopped") and thing.sources("running"):
        return _of_running(item, thing, wish, None, setting)
    found = of_entity(setting.names.items[sources[0].entity_id], wish, None, setting)
    return found and found._replace(item=item)


def _of_level(item: Item, thing: Thing, aspect: str, wish: Wish, setting: Setting) -> MeantSeries | None:
    sources = thing.sources(aspect)
    if aspect not in ("temperature", "humidity", "set_point") or not sources:
        is_alike = aspect in ("temperature", "humidity") and item.domain != "weather"
        return None if is_alike else of_entity(item, wish, aspect, setting)
    if wish.state or wish.consumes:
        return None
    if item.group == "device":
        return _of_source(item, thing, aspect, wish, setting)
    is_tested = bool(wish.bounds or wish.changes)
    found = _series(item, thing, aspect, "readings", says_state=is_tested, **reading_test(wish))
    return found and found._replace(is_makeshift=wish.need == "states" and not is_tested)


def _of_use(item: Item, thing: Thing, wish: Wish, aspect: str | None, setting: Setting) -> MeantSeries | None:
    if (
        wish.state not in (None, "running", "on", "charging", "heating", "cooling")
        or kinds()[thing.kind].is_whole
    ):
        return None
    if wish.state and wish.need == "states":
        return None
    if thing.kind in ("gas_meter", "water_meter") and not aspect:
        return of_entity(item, wish, None, setting)
    is_rate = wish.need in ("readings", "states") or (wish.need == "any" and not wish.consumes)
    is_power = wish.is_momentary or (is_rate and (aspect == "power" or bool(wish.bounds and not aspect)))
    if is_power and (power := _series(item, thing, "power", "readings", **reading_test(wish))):
        is_tested = bool(wish.bounds or wish.changes)
        return power._replace(says_state=is_tested, is_makeshift=wish.need == "states" and not is_tested)
    if item.group == "supply" or (is_power and wish.need != "meter" and not wish.consumes):
        return None
    return _series(item, thing, "energy", "meter", "energy", "power")


def _charger_for(thing: Thing, wish: Wish, aspect: str | None, setting: Setting) -> Thing | None:
    """What went into the car is known at its charger, unless another car shares that."""
    is_charge = wish.state == "charging" or wish.consumes or aspect in ("energy", "power")
    if thing.kind != "car" or not (is_charge or (wish.need == "meter" and not aspect)):
        return None
    chargers, cars = (setting.names.things.of_kind(kind) for kind in ("car_charger", "car"))
    return chargers[0] if len(chargers) == len(cars) == 1 else None


def _flow_of_battery(item: Item, thing: Thing, wish: Wish, setting: Setting) -> MeantSeries | None:
    flow = {"charging": "charge", "discharging": "discharge"}.get(wish.state or "")
    flow = flow or (None if wish.state else {"in": "charge", "out": "discharge"}.get(wish.flow or ""))
    return _flow(item, thing, flow, setting) if flow and wish.need != "states" else None


def _of_tariff(item: Item, thing: Thing, wish: Wish, setting: Setting) -> MeantSeries | None:
    """A price may be called after its supplier."""
    for house in setting.names.things.of_kind("electricity", "gas", "water"):
        if any(source.entity_id in thing.entity_ids for source in house.sources("price")):
            return _series(
                item, house, "price", "readings", says_state=bool(wish.bounds), **reading_test(wish)
            )
    return None


def _of_cable(item: Item, thing: Thing, wish: Wish, setting: Setting) -> MeantSeries | None:
    """Where the car does not tell, its charger may."""
    charger = _charger_for(thing, Wish(state="charging"), None, setting)
    for key in (*thing.entity_ids, *(charger.entity_ids if charger else ())):
        if found := of_entity(setting.names.items[key], wish, None, setting):
            return found._replace(item=item)
    return None


def _flow(item: Item, thing: Thing, flow: str, setting: Setting) -> MeantSeries | None:
    """That of the only battery or solar system is the house's."""
    house = setting.names.things.get("electricity")
    is_only = house and house.sources(flow) and len(setting.names.things.of_kind(thing.kind)) == 1
    return _series(item, house if house and is_only else thing, flow, "meter")


def _of_battery(
    item: Item, thing: Thing, wish: Wish, aspect: str | None, setting: Setting
) -> MeantSeries | None:
    own = "level" if thing.sources("level") else "battery"
    if wish.state == "charging":
        return _series(item, thing, "charging", "states", is_=not wish.has_ended, says_state=True)
    if own == "battery" and aspect == "battery_days":
        return _series(item, thing, aspect, "readings", own)
    if own == "battery" and (aspect == "battery_change" or wish.changes == "any"):
        return _series(item, thing, "battery_change", "presses", own, says_state=True)
    if own == "battery" and wish.state in ("low", "empty", "dead"):
        return _series(item, thing, "battery_low", "states", own, is_=True, says_state=True)
    if wish.state in ("low", "empty", "dead", "full"):
        limit = {"above": _FULL} if wish.state == "full" else {"below": _empty_at(thing, wish, setting)}
        return _series(item, thing, own, "readings", says_state=True, **limit)
    if wish.state or aspect not in (None, "battery"):
        return None
    if any(source.phases for source in thing.sources(own)):
        return _series(item, thing, "battery_low", "states", own, is_=True)
    return _series(item, thing, own, "readings", says_state=bool(wish.bounds), **reading_test(wish))


def _empty_at(thing: Thing, wish: Wish, setting: Setting) -> float:
    if wish.state == "low":
        return _HIGHEST_RESERVE
    now, key = setting.readers.now, thing.sources("level")[0].entity_id
    values = setting.readers[HistoryReader].bare_values(key, (now - _RESERVE_DAYS * DAY, now))
    lowest = round(float(values.min())) + 1 if len(values) else 1
    return lowest if lowest <= _HIGHEST_RESERVE and thing.kind == "home_battery" else 1


def _of_connection(item: Item, thing: Thing, wish: Wish) -> MeantSeries | None:
    is_online = {"online": True, "up": True, "on": True, "running": True, None: True}.get(wish.state, False)
    if not is_online and wish.state not in ("offline", "down", "off", "dead", "away", "stopped", "went_off"):
        return None
    return _series(
        item, thing, "online", "states", is_=is_online != wish.has_ended, says_state=bool(wish.state)
    )


def _of_fault(item: Item, thing: Thing, wish: Wish, setting: Setting) -> MeantSeries | None:
    """It can break down and stay online. Only its own report of a problem tells that."""
    entities, history = setting.readers.home.entities, setting.readers[HistoryReader]
    keys = [
        k for k in thing.entity_ids if entities[k].device_class == "problem" and "on" in history.states(k)
    ]
    if len(keys) != 1:
        return None
    return MeantSeries(
        item, Subject(entity=keys[0], is_=not wish.has_ended), "states", (keys[0],), says_state=True
    )


def _of_running(
    item: Item, thing: Thing, wish: Wish, aspect: str | None, setting: Setting
) -> MeantSeries | None:
    kind, state = kinds()[thing.kind], wish.state
    own = aspect if aspect and thing.sources(aspect) else "running"
    sources = thing.sources(own)
    is_its_work = (
        (state in ("heating", "cooling") and (own == state or thing.kind == state or kind.group != "climate"))
        or (state == "heating" and thing.kind == "heater" and item.domain != "climate")
        or (state == "charging" and "charger" in item.kinds)
        or (state == "playing" and thing.kind == "speaker")
    )
    if aspect and own == "running" and kind.group == "climate" and item.domain == "climate":
        # It does not report what it does, so its mode must tell.
        mode = replace(wish, state="heating" if aspect == "heating" else "cooling")
        return of_entity(item, mode if _WORKING.get(state or "on", True) else wish, None, setting)
    if wish.literal and item.domain == "vacuum":
        # Its way back to the dock belongs to the run, but is no cleaning.
        found = of_entity(item, wish, None, setting)
        return found and found._replace(has_runs=True)
    if state and state not in _WORKING and not is_its_work:
        if state == "charging" and thing.sources(state):
            return _series(item, thing, state, "states", is_=not wish.has_ended, says_state=True)
        return of_entity(item, wish, None, setting)
    is_handled = state in ("on", "off", "went_off") and (wish.says_change or wish.is_left) and not aspect
    switches = thing.sources("switch") if is_handled and thing.kind in _ON_BY_THEIR_SWITCH else ()
    if switches and item.domain != "climate" and is_switched(switches[0].entity_id, setting):
        return _of_source(item, thing, "switch", wish, setting)
    is_plain = all(
        s.phases == "switch" and s.entity_id == getattr(item.entity, "entity_id", "") for s in sources
    )
    # These are "on" while they are ready to work.
    is_ready = not aspect and (
        item.domain in ("climate", "water_heater") or thing.kind in ("fridge", "freezer", "plug")
    )
    is_ready &= state in ("on", "off", "went_off") or (not state and wish.need == "any")
    if not sources and kind.runs and kind.group == "appliance" and state in ("running", "stopped"):
        # Its plug is always on.
        return None
    if (not sources or (is_plain and not kind.runs) or is_ready) and item.entity:
        return of_entity(item, wish, None, setting)
    is_so = (is_its_work or _WORKING[state or "on"]) != wish.has_ended
    return _series(item, thing, own, "states", is_=is_so, says_state=bool(state or aspect))
