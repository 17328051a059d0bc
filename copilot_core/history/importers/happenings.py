"""Reads how Home Assistant records what set off an automation, and the press of a button."""

import re
from datetime import datetime

from copilot_core.inputs import ENTITY_ID
from copilot_core.times import MINUTE, Micros, from_datetime

# How Home Assistant words a trigger, and our name for it. The first match counts.
_TRIGGER_KINDS = {
    "numeric state of": "numeric_state",
    "state of": "state",
    "time pattern": "time_pattern",
    "time change": "other",
    "time": "time",
    "sun": "sun",
    "event": "event",
    "home assistant start": "start",
}
_TRIGGER_ENTITY = re.compile(
    rf"(?:state of |time set in |^(?=\S+ (?:via template|entering|leaving)))({ENTITY_ID.pattern})"
)


def trigger_of(source: str) -> tuple[str, str | None]:
    """Its kind, and the entity that it watches."""
    wording = source.lower()
    kinds = (kind for start, kind in _TRIGGER_KINDS.items() if wording.startswith(start))
    named = _TRIGGER_ENTITY.search(wording)
    return "other" if ENTITY_ID.match(wording) else next(kinds, "other"), named[1] if named else None


def is_earlier_press(state: str, at: Micros) -> bool:
    """An entity that comes back shows the time of its last press again, though nobody touched it."""
    try:
        pressed = datetime.fromisoformat(state)
    except ValueError:
        return False
    return pressed.tzinfo is not None and abs(at - from_datetime(pressed)) > MINUTE
