"""What a thing's running says of people, and whether it is in use right now."""

from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.things import aspects
from copilot_core.things.kinds import kinds, phase_of
from copilot_core.things.model import Thing, Things
from copilot_core.times import DAY, MINUTE, length
from copilot_core.units import converted

_JUST_STARTED = 15 * MINUTE
_STANDBY_WATTS = 3
_NEARLY_A_DAY = 0.98 * DAY


def operation_of(thing: Thing) -> str:
    return kinds()[thing.kind].operation


def is_on_now(readers: Readers, thing: Thing, aspect: str) -> bool | None:
    """By the latest states, and so quickly. Only a power or a pause needs the history."""
    history, sources = readers[HistoryReader], thing.sources(aspect)
    phases = set()
    for source in sources:
        state = history.current_value(source.entity_id, source.attribute) if source.phases else None
        phases.add(phase_of(source.phases, state) if source.phases and state is not None else None)
    if "on" in phases or phases == {"off"}:
        return "on" in phases
    if "paused" in phases or not all(source.phases for source in sources):
        return None if (told := aspects.current(readers, thing, aspect)) is None else told == "on"
    return None


def is_in_use(readers: Readers, thing: Thing) -> bool | None:
    """Whether its running shows that somebody is at it. What has been on for a whole day does not."""
    if (operation := operation_of(thing)) == "automatic":
        return None
    if _draws_next_to_nothing(readers, thing):
        return False
    if not (is_running := is_on_now(readers, thing, "running")):
        return is_running
    now = readers.now
    if operation == "started":
        lately = aspects.timeline(readers, thing, "running", (now - _JUST_STARTED, now + 1))
        return bool(lately.changes(aspects.is_on))
    day = aspects.timeline(readers, thing, "running", (now - DAY, now))
    return length(day.spans_in(aspects.is_on)) < _NEARLY_A_DAY


def _draws_next_to_nothing(readers: Readers, thing: Thing) -> bool:
    """That is so most of the time, and spares finding its runs."""
    sources = thing.sources("running")
    if len(sources) != 1 or sources[0].phases:
        return False
    power, unit = (
        readers[HistoryReader].current_state(sources[0].entity_id),
        aspects.unit_of(readers.home, sources[0]),
    )
    return isinstance(power, float) and converted(power, unit, "W") < _STANDBY_WATTS


def puts_to_use(things: Things, entity_id: str, state: str) -> bool:
    """Whether going into that state is somebody starting to use a thing, or switching on a mode."""
    if not (thing := things.of_entity(entity_id)):
        return is_mode(things, entity_id) and state == "on"
    return operation_of(thing) != "automatic" and any(
        source.phases and not source.attribute and phase_of(source.phases, state) == "on"
        for source in (*thing.sources("running"), *thing.sources("switch"))
        if source.entity_id == entity_id
    )


def is_mode(things: Things, entity_id: str) -> bool:
    """A helper such as "Party mode", which is no thing."""
    return entity_id.startswith("input_boolean.") and not things.of_entity(entity_id)
