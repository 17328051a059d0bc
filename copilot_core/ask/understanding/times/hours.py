"""Which minutes of a day a clock time or a part of the day means."""

from copilot_core.ask.understanding.times.cursor import Clock, Fields
from copilot_core.ask.understanding.times.period import Window

NOON, MIDNIGHT = 720, 1440
# Hours. The early morning, the evening and the night are those of `home.day_parts`.
PARTS = {
    "morning": (5, 10),
    "forenoon": (5, 12),
    "noon": (11, 14),
    "afternoon": (12, 17),
    "daytime": (10, 17),
    "evening": (17, 23),
    "night": (23, 29),
    "tonight": (17, 29),
}
# The minutes that mean twelve hours later in that part of the day: "at 9 in the evening".
_SAID_WITHOUT_PM = {
    "noon": range(6 * 60),
    **dict.fromkeys(("afternoon", "evening"), range(NOON)),
    **dict.fromkeys(("night", "tonight"), range(7 * 60, NOON + 60)),
}
HOURS_FIELDS = ("clock", "bare", "part", "loose", "recurring")


def window_of(fields: Fields) -> Window | None:
    hours = PARTS.get(fields.get("part", ""))
    return (hours[0] * 60, hours[1] * 60) if hours else None


def minutes_of(fields: Fields) -> int:
    """After the midnight that starts the day."""
    clock: Clock = fields["clock"]
    part, minutes = fields.get("part"), clock.minutes
    if clock.half_day is not None and 60 <= minutes < NOON + 60:
        minutes = minutes % NOON + clock.half_day * 60
    elif minutes in _SAID_WITHOUT_PM.get(part or "", ()):
        minutes += NOON
    is_next_day = part in ("night", "tonight") and "loose" not in fields and minutes < NOON
    return minutes + MIDNIGHT * is_next_day


def in_order(start: int, stop: int, opening: Fields, closing: Fields) -> Window:
    """Between 3 and 5 pm; from 9 to 5; from 22 to 6."""
    is_start_open = opening["clock"].half_day is None and "part" not in opening
    is_said_late = closing["clock"].half_day == 12 or closing.get("part") in ("afternoon", "evening")
    if is_start_open and is_said_late and start < NOON and start + NOON < stop:
        start += NOON
    is_stop_open = closing["clock"].half_day is None and "part" not in closing
    if stop <= start and is_stop_open and start < stop + NOON < MIDNIGHT and stop >= 60:
        stop += NOON
    return start, stop + MIDNIGHT * (stop <= start)
