"""Which minutes of a day a clock time or a part of the day means."""

from copilot_core.parsing.times.said import MIDNIGHT, NOON, HoursSaid
from copilot_core.parsing.times.vocabulary import PartOfDay

# Minutes after midnight. Either may lie in the next day.
Minutes = tuple[int, int]

DAWN, EVENING, NIGHT = 5 * 60, 17 * 60, 23 * 60
NIGHTS = ("night", "tonight")
# The early morning, the evening and the night are those of `home.day_parts`.
_PARTS: dict[PartOfDay | None, Minutes] = {
    None: (0, MIDNIGHT),
    "small_hours": (0, DAWN),
    "morning": (DAWN, 10 * 60),
    "forenoon": (DAWN, NOON),
    "noon": (11 * 60, 14 * 60),
    "afternoon": (NOON, EVENING),
    "daytime": (10 * 60, EVENING),
    "evening": (EVENING, NIGHT),
    "night": (NIGHT, MIDNIGHT + DAWN),
    "tonight": (EVENING, MIDNIGHT + DAWN),
}
# The minutes that mean twelve hours later in that part of the day: "at 9 in the evening".
_SAID_WITHOUT_PM: dict[PartOfDay | None, range] = {
    "noon": range(6 * 60),
    "daytime": range(6 * 60),
    "afternoon": range(NOON),
    "evening": range(60, NOON + 60),
    "night": range(6 * 60 + 1, NOON + 60),
    "tonight": range(5 * 60, NOON + 60),
}


def part_of(hours: HoursSaid, with_evening: bool = False) -> Minutes:
    is_widened = with_evening and hours.named and hours.named.may_be_evening
    return _PARTS["tonight" if is_widened else hours.part]


def minute_of(hours: HoursSaid) -> int:
    """After the midnight that starts the day."""
    minutes, half_day = hours.clock or (0, None)
    if half_day is not None and 60 <= minutes < NOON + 60:
        minutes = minutes % NOON + half_day * 60
    elif half_day is None and minutes in _SAID_WITHOUT_PM.get(hours.part, ()):
        minutes += NOON
    if hours.named and hours.part in NIGHTS:
        return minutes % MIDNIGHT if hours.named.is_loose else minutes + MIDNIGHT * (minutes < NOON)
    return minutes


def between(opening: HoursSaid, closing: HoursSaid, shared: HoursSaid) -> Minutes:
    """Between 3 and 5 pm; from 9 to 5; from 22 to 6; after 10; before 6. One end may be missing."""
    first, last = shared | opening, shared | closing
    start, stop = minute_of(first), minute_of(last)
    if not opening.clock:
        if last.part in NIGHTS and stop > EVENING:
            return NIGHT if stop > MIDNIGHT else EVENING, stop
        return 0, stop or MIDNIGHT
    if start == MIDNIGHT and not first.part:
        start = 0
    if not closing.clock:
        end = part_of(first)[1] % (MIDNIGHT if start < NOON else 2 * MIDNIGHT) or MIDNIGHT
        # "After midnight" is the small hours, and an evening that has begun lasts to the end of the day.
        return (
            start,
            DAWN if not start else end if start < end != NIGHT else start - start % MIDNIGHT + MIDNIGHT,
        )
    is_said_late = closing.clock.half_day == 12 or closing.part in ("afternoon", "evening")
    if opening.clock.half_day is None and not first.part and is_said_late and start + NOON < stop:
        start += NOON
    is_open = closing.clock.half_day is None and closing.clock.minutes < NOON
    if is_open and last.part in NIGHTS and (stop <= start or start < DAWN):
        # "Last night from 11 to 8" ends in the morning.
        stop = closing.clock.minutes
    elif stop <= start < stop + NOON and closing.clock.half_day is None and not closing.part and stop >= 60:
        stop += NOON * (stop <= NOON)
    return start, stop + MIDNIGHT * (stop <= start)
