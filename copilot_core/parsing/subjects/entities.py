"""Which of an entity's states, readings or levels is meant."""

from dataclasses import replace
from typing import Any

from copilot_core.figures.aspects import entity_member
from copilot_core.figures.query import Subject, one_or_many
from copilot_core.figures.result import SeriesKind
from copilot_core.figures.states import TEXT_DOMAINS, is_text_in_use
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import NUMERIC_DOMAINS, PRESS_DOMAINS
from copilot_core.home.model import PERSONAL_DOMAINS, Entity
from copilot_core.language.wording import LANGUAGES
from copilot_core.language.words import words
from copilot_core.parsing.items import Item
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects.conduct import is_pulsed
from copilot_core.parsing.subjects.senses import senses
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.things.health import LOW_BATTERY

# By aspect and domain, the attribute.
LEVELS = {
    "set_point": {"climate": "temperature", "water_heater": "temperature", "humidifier": "humidity"},
    "brightness": {"light": "brightness"},
    "volume": {"media_player": "volume_level"},
    "position": {"cover": "current_position", "valve": "current_position", "fan": "percentage"},
    "temperature": dict.fromkeys(("climate", "water_heater", "weather"), "current_temperature"),
    "humidity": dict.fromkeys(("climate", "humidifier", "weather"), "current_humidity"),
}
# What is turned up or down.
_MAIN_LEVEL = LEVELS["set_point"] | LEVELS["brightness"] | LEVELS["volume"] | LEVELS["position"]
_TELLING = TEXT_DOMAINS | NUMERIC_DOMAINS
_OPENINGS = frozenset({"door", "window", "gate", "cover", "valve"})
_SET_OFF = frozenset(
    {"motion", "smoke", "gas", "moisture", "carbon_monoxide", "vibration", "alarm", "doorbell"}
)
_SIDES = {"on": True, "running": True, "used": True, "triggered": True, "off": False, "stopped": False}
_OF_ROBOTS: dict[str, bool | str] = {"docked": "docked", "stuck": "error", "paused": "paused"}
# The other states of a kind of entity: whether it is that in use, or which it is.
_OWN_STATES: dict[str, dict[str, bool | str]] = {
    "opening": {"open": True, "closed": False},
    "cover": {"up": True, "down": False},
    "lock": {"open": True, "closed": False, "locked": False, "unlocked": True, "stuck": "jammed"},
    "person": {"home": True, "away": False},
    "presence": {"home": True, "away": False},
    "sun": {"up": True, "open": True, "down": False, "closed": False},
    "media_player": {"playing": "playing", "paused": "paused"},
    "alarm_control_panel": {
        "armed": True,
        "disarmed": False,
        "triggered": "triggered",
        "went_off": "triggered",
    },
    "climate": {"heating": "heat", "cooling": "cool"},
    **dict.fromkeys(("vacuum", "lawn_mower"), _OF_ROBOTS),
    "timer": {"paused": "paused"},
    "motion": {"occupied": True, "empty": False},
    "moisture": {"wet": True},
    "battery": {"low": True, "empty": True, "dead": True},
    "battery_charging": {"charging": True},
    "connectivity": {"online": True, "up": True, "offline": False, "down": False},
    "update": {"pending": True},
    "plug": {"plugged": True, "unplugged": False},
    "problem": {"stuck": True},
}


def of_entity(item: Item, wish: Wish, aspect: str | None, setting: Setting) -> MeantSeries | None:
    """Of the item's own entity. None where the words do not go with it, as "locked" with a lamp."""
    if not (entity := item.entity):
        return None
    key, own = entity.entity_id, setting.names.items[entity.entity_id].kinds

    def series(kind: SeriesKind, *, says_state: bool = False, **fields: Any) -> MeantSeries:
        return MeantSeries(item, Subject(entity=key, **fields), kind, (key,), says_state)

    if wish.state in ("offline", "online") and "connectivity" not in own:
        owner = setting.names.owner_of(key)
        if entity.is_background and owner and owner.thing and owner.thing.sources("online"):
            # A status sensor stays available when its device does not.
            subject = Subject(
                thing=owner.key, aspect="online", is_=(wish.state == "online") != wish.has_ended
            )
            return MeantSeries(owner, subject, "states", (key,), says_state=True)
        return series(
            "states", says_state=True, is_="unavailable", not_=(wish.state == "online") != wish.has_ended
        )
    if (
        entity.domain == "cover"
        and not (aspect or wish.bounds or wish.state)
        and wish.changes in ("up", "down")
    ):
        # "Put the blind down"
        moved = (each.state for each in wish.maybe if each.state == wish.changes)
        wish = next((replace(wish, state=state, changes=None) for state in moved), wish)
    battery = setting.names.owner_of(key) if wish.flow and wish.need in ("meter", "any") else None
    if battery and battery.thing and battery.sort == "home_battery":
        flow = battery.thing.sources("charge" if wish.flow == "in" else "discharge")
        return series("meter") if any(source.entity_id == key for source in flow) else None
    member = entity_member(setting.readers, key, Subject()) if entity.domain in _TELLING else None
    is_a_number = bool(member and member.kind in ("readings", "meter"))
    is_of_a_level = bool(wish.bounds or wish.changes in ("up", "down")) and not is_a_number
    if (aspect and aspect != "mode") or is_of_a_level:
        attribute = (LEVELS.get(aspect, {}) if aspect else _MAIN_LEVEL).get(entity.domain)
        if not attribute or (wish.state and not (wish.state in ("on", "open") and wish.need != "states")):
            return None
        return series("readings", says_state=is_of_a_level, attribute=attribute, **reading_test(wish))
    if aspect and entity.domain not in ("climate", "water_heater", "alarm_control_panel"):
        return None
    if is_a_number:
        return _of_number(item, entity, own, wish, is_meter=bool(member and member.kind == "meter"))
    if (
        entity.domain == "switch"
        and "doorbell" in own
        and wish.state not in ("on", "off")
        and not is_pulsed(key, setting)
    ):
        return None
    if wish.consumes or key in setting.readers.home.private_runs:
        return None
    if wish.changes and not wish.state and entity.domain not in PRESS_DOMAINS:
        return series("states", says_state=True, changes="any")
    is_run = entity.domain in ("automation", "script") and wish.state not in ("on", "off")
    if is_run or entity.domain in PRESS_DOMAINS:
        is_pressed = wish.state in (None, "went_off", "on", "running", "triggered", "used")
        return series("presses", says_state=bool(wish.state)) if is_pressed else None
    if not wish.state:
        is_free = aspect or (member and not member.has_use)
        if is_free or (wish.need == "any" and entity.domain in (*TEXT_DOMAINS, "climate")):
            return series("states", changes="any" if wish.need == "states" else None)
        return series("states", is_=True)
    if (test := _test(entity, own, wish, setting)) is None:
        return None
    is_, is_not = test
    if isinstance(is_, bool):
        return series("states", says_state=True, is_=is_ != wish.has_ended)
    return series("states", says_state=True, is_=is_, not_=is_not != wish.has_ended)


def reading_test(wish: Wish) -> dict[str, Any]:
    if bounds := wish.bounds:
        return {
            "above": bounds.above,
            "below": bounds.below,
            "unit": None if bounds.unit == "°" else bounds.unit,
        }
    # For any other need, the measure tells the change.
    return {"changes": wish.changes} if wish.need in ("states", "any") else {}


def _of_number(
    item: Item, entity: Entity, own: frozenset[str], wish: Wish, *, is_meter: bool
) -> MeantSeries | None:
    key = entity.entity_id
    if "battery" in own and wish.state in ("low", "empty", "dead"):
        return MeantSeries(item, Subject(entity=key, below=LOW_BATTERY), "readings", (key,), says_state=True)
    if wish.state and not (wish.need == "meter" and wish.state in ("running", "on", "charging", "weather")):
        return None
    is_power = entity.device_class == "power" and entity.domain == "sensor"
    wants_amount = wish.need == "meter" or (wish.consumes and wish.need == "any")
    if is_meter or (is_power and wants_amount and not wish.is_momentary):
        is_makeshift = not is_meter or wish.is_momentary or wish.need in ("readings", "states")
        return MeantSeries(item, Subject(entity=key), "meter", (key,), is_makeshift=is_makeshift)
    if wish.consumes and not is_power:
        return None
    subject, says_state = Subject(entity=key, **reading_test(wish)), bool(wish.bounds or wish.changes)
    is_makeshift = (wish.need == "meter" and not is_power) or (wish.need == "states" and not says_state)
    return MeantSeries(item, subject, "readings", (key,), says_state, is_makeshift=is_makeshift)


def _test(
    entity: Entity, own: frozenset[str], wish: Wish, setting: Setting
) -> tuple[bool | str | tuple[str, ...], bool] | None:
    """The state, and whether all but it is meant."""
    key, domain, word = entity.entity_id, entity.domain, wish.state or ""
    if wish.literal and domain in ("weather", "alarm_control_panel"):
        return one_or_many(wish.literal), False
    if domain in TEXT_DOMAINS:
        return _of_text(key, word, setting)
    if word == "weather":
        return (True, False) if domain == "binary_sensor" and own & {"rain", "moisture"} else None
    is_plain = domain in ("binary_sensor", "input_boolean") and entity.device_class in (None, "opening")
    sorts = [
        domain,
        entity.device_class or "",
        *sorted(own),
        *["opening"] * (is_plain or bool(own & _OPENINGS)),
    ]
    sorts += ["person"] * (domain in PERSONAL_DOMAINS)
    if domain == "media_player" and word in ("playing", "stopped"):
        # Some players only ever report that they are on.
        if "playing" in setting.readers[HistoryReader].states(key):
            return "playing", word == "stopped"
        return word == "playing", False
    if word in ("plugged", "unplugged") and domain != "binary_sensor":
        return None
    for sort in sorts:
        if (found := _OWN_STATES.get(sort, {}).get(word)) is not None:
            # A thermostat that only heats may call that `auto`.
            is_any_mode = found == "heat" and "cool" not in setting.readers[HistoryReader].states(key)
            return is_any_mode or found, False
    if word == "went_off":
        return bool(own & _SET_OFF), False
    if domain in (*PERSONAL_DOMAINS, "sun"):
        return None
    return (_SIDES[word], False) if word in _SIDES else None


def _of_text(key: str, word: str, setting: Setting) -> tuple[bool | str | tuple[str, ...], bool] | None:
    """A sensor may say "Paused" or "Charging" in its own words."""
    seen = sorted(state for state in setting.readers[HistoryReader].states(key) if isinstance(state, str))
    if word in _SIDES and any(map(is_text_in_use, seen)):
        return _SIDES[word], False
    meanings = (
        (state, senses(code).meanings.get(" ".join(words(state)))) for state in seen for code in LANGUAGES
    )
    same = one_or_many(state for state, sense in meanings if sense and sense.state == word)
    return (same, False) if same else None
