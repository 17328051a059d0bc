"""What a device's past says about which of its entities the words mean."""

from itertools import pairwise

from copilot_core.history.reader import HistoryReader
from copilot_core.parsing.question import Setting
from copilot_core.things.model import Thing
from copilot_core.times import DAY, MINUTE

_LOOKED_AT, _FEWEST_SWITCHINGS, _LATELY = 24, 3, 30 * DAY


def is_switched(entity_id: str, setting: Setting) -> bool:
    """As against a plug that only measures, and a thermostat that stays in its mode."""
    rows = setting.readers[HistoryReader].last_changes(entity_id, _LOOKED_AT)
    since = setting.readers.now - _LATELY
    return sum(row.state == "off" and row.at > since for row in rows) >= _FEWEST_SWITCHINGS


def is_pulsed(entity_id: str, setting: Setting) -> bool:
    """A bell's switch is on for a moment when it rings. One that mutes the bell stays as it is."""
    rows = sorted(setting.readers[HistoryReader].last_changes(entity_id, _LOOKED_AT), key=lambda row: row.at)
    lengths = [after.at - row.at for row, after in pairwise(rows) if row.state == "on"]
    return bool(lengths) and max(lengths) < MINUTE


def was_ever_offline(thing: Thing, setting: Setting) -> bool:
    history = setting.readers[HistoryReader]
    return any(
        ("off" if source.phases == "switch" else "unavailable") in history.states(source.entity_id)
        for source in thing.sources("online")
    )
