"""What an entity's recent history shows of it, as the tags that the rules ask for with `seen`."""

from collections.abc import Iterator

from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import has_value
from copilot_core.things.kinds import Keys, phase_of
from copilot_core.things.recognition.clues import Clue
from copilot_core.things.runs.resemblance import resembles
from copilot_core.times import DAY, Micros, Span
from copilot_core.units import conversion, converted

_STUDIED, _SILENT_AFTER = 30 * DAY, 7 * DAY
# In °C: no room stays below the first two for a month, or is above the third on average.
_FROZEN, _CHILLED, _HOT = -5, 10, 38
_FEWEST_SWITCHINGS = 3
# Of a chatty plug, about 130,000 readings.
_MOST_PARTS = 4
_ATTRIBUTES = {
    "climate": {
        "hvac_action": "action",
        "current_temperature": "temperature",
        "current_humidity": "humidity",
    },
    "water_heater": {"current_temperature": "temperature"},
    "humidifier": {"action": "action", "current_humidity": "humidity"},
    "media_player": {"app_name": "app"},
    "light": {"brightness": "brightness"},
    "cover": {"current_position": "position"},
}


def behaviour_of(history: HistoryReader, clue: Clue, end: Micros) -> Keys:
    """`end` is the home's newest event, so that an old export is as telling as the present."""
    entity_id, period = clue.entity_id, (end - _STUDIED, end + 1)
    if clue.entity.statistic_id:
        return frozenset({"numbers"})
    if not history.recorded(entity_id):
        return frozenset({"silent"})
    tags = set(_of_attributes(history, clue, period)) if clue.domain in _ATTRIBUTES else set()
    if history.is_numeric(entity_id):
        tags |= {"numbers", *_of_numbers(history, clue, period)}
    elif clue.domain in ("sensor", "input_select"):
        tags.update(_of_words(history, entity_id))
    elif clue.domain == "switch":
        changes = history.last_changes(entity_id, _FEWEST_SWITCHINGS)
        tags.update(["switched"] * (len(changes) == _FEWEST_SWITCHINGS and changes[-1].at > period[0]))
    if (lost_at := history.lost_at(entity_id)) and end - lost_at > _SILENT_AFTER:
        tags.add("silent")
    return frozenset(tags)


def _of_power(history: HistoryReader, clue: Clue, period: Span) -> Iterator[str]:
    borders = history.reading_borders(clue.entity_id, period)
    start = max(history.detailed_since(clue.entity_id) or period[0], period[0], *borders[:-_MOST_PARTS])
    levels = history.levels(clue.entity_id, (min(start, period[1]), period[1])).within(start, period[1])
    if kind := resembles(levels._replace(value=levels.value * conversion(clue.entity.unit, "W")[0])):
        yield f"like:{kind}"


def _of_numbers(history: HistoryReader, clue: Clue, period: Span) -> Iterator[str]:
    if clue.entity_class == "power" and clue.gadget.kind.key == "plug":
        yield from _of_power(history, clue, period)
    is_bare = not (clue.entity.device_class or clue.unit)
    if clue.entity_class != "temperature" and not is_bare:
        return
    if not (figures := history.readings(clue.entity_id, period).summary([period])):
        return
    if clue.entity_class != "temperature":
        _, values = history.samples(clue.entity_id, period[1] - 3 * DAY, period[1])
        rises = int((values[1:] > values[:-1]).sum())
        # A fall to near nothing may be a meter's reset.
        falls = int(((values[1:] < values[:-1]) & (values[1:] > values[:-1] / 5)).sum())
        yield from ["wavering" if 10 * falls > rises else "rising"] * bool(rises or falls)
        return
    # Without a unit, 70 may be a room in Fahrenheit.
    highest, mean = (converted(value, clue.entity.unit, "°C") for value in (figures.maximum, figures.mean))
    yield from ["frozen"] * ((mean < 2 * _FROZEN and highest < _CHILLED) or highest < _FROZEN)
    yield from ["chilled"] * (highest < _CHILLED)
    yield from ["hot"] * (mean > _HOT and bool(clue.unit))


def _of_words(history: HistoryReader, entity_id: str) -> Iterator[str]:
    if not (states := [state for state in history.states(entity_id) if has_value(state)]):
        return
    yield "words"
    for phases, tag in (("work", "working"), ("charging", "charging"), ("heating", "heating")):
        yield from [tag] * any(phase_of(phases, state) == "on" for state in states)
    yield from ["foreign"] * (2 * sum(phase_of("work", state) is None for state in states) > len(states))


def _of_attributes(history: HistoryReader, clue: Clue, period: Span) -> Iterator[str]:
    values = {name: history.attribute_values(clue.entity_id, name) for name in _ATTRIBUTES[clue.domain]}
    for name, tag in _ATTRIBUTES[clue.domain].items():
        yield tag if values[name] else f"no_{tag}"
    if clue.domain == "climate":
        # What it can do must outlast a season in which it has not done it.
        done = values["hvac_action"] | history.states(clue.entity_id)
        cools, heats = (
            not done.isdisjoint(each) for each in (("cooling", "cool"), ("heating", "heat", "heat_cool"))
        )
        yield from ["cools"] * cools
        yield from ["only_cools"] * (cools and not heats)
