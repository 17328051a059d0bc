"""A device's levels, and what it reports beside its state."""

from collections.abc import Mapping

from copilot_core.ask.agents.history.gauges import Event
from copilot_core.ask.agents.task import Task
from copilot_core.ask.understanding.levels import SET_POINTS, AskedLevel
from copilot_core.history.levels import LevelChange, level_changes
from copilot_core.history.states import State
from copilot_core.history.timeline import Mark
from copilot_core.home.model import domain_of
from copilot_core.home.privacy import ACTIVITIES, MEASURED, SETTINGS
from copilot_core.times import MINUTE, Micros, Span

# The level that a cover had before it set out lies this far back at most.
_TRAVEL = 10 * MINUTE


def adjustments(task: Task, entity_id: str, asked: AskedLevel, extent: Span) -> dict[Event, LevelChange]:
    if not (names := asked.attributes.get(domain_of(entity_id))):
        return {}
    task.raise_if_cancelled()
    found: dict[Event, LevelChange] = {}
    for change in level_changes(task.past.rows(entity_id, extent[0] - _TRAVEL, extent[1] - 1)):
        row, way = change.row, "up" if change.after > change.before else "down"
        if row.at >= extent[0] and change.name in names and asked.direction in ("", way):
            found.setdefault(Event(row.at, entity_id, Mark(row.at, row.state, False, row.cause)), change)
    return found


def attributes_at(task: Task, entity_id: str, state: State, at: Micros) -> dict[str, float | str]:
    """Those that tell something in that state."""
    attributes = task.past.attributes(entity_id, at)
    return {name: value for name, value in attributes.items() if state != "off" or name in MEASURED}


def details(task: Task, entity_id: str, attributes: Mapping[str, float | str]) -> str:
    """Such as "set to 21°, measuring 19.5°, heating"."""
    phrasing, said = task.phrasing, []
    if settings := {name: float(value) for name, value in attributes.items() if name in SETTINGS}:
        text = phrasing.settings(
            dict(sorted(settings.items(), key=lambda each: each[0] == "target_temp_high"))
        )
        said.append(
            task.say("reported.set_to", settings=text) if domain_of(entity_id) in SET_POINTS else text
        )
    for name in sorted(MEASURED.intersection(attributes), reverse=True):
        said.append(
            task.say(f"reported.{name}", value=phrasing.wording.number(round(float(attributes[name]), 1)))
        )
    for name in sorted(ACTIVITIES.intersection(attributes)):
        text = str(attributes[name])
        is_an_app = name == "app_name"
        said.append(
            task.say("reported.app", name=phrasing.quoted([text]))
            if is_an_app
            else phrasing.wording.first("activities", text) or text
        )
    return ", ".join(said)
