"""Tells which periods the columns of an Energy download stand for. It gives only their starts."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone, tzinfo
from itertools import pairwise
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from copilot_core.history.importers.source import ImportSource
from copilot_core.history.importers.times import TimeReader
from copilot_core.history.model import EARLIEST_TIME
from copilot_core.times import DAY, HOUR, MINUTE, SECOND, Micros, Span, from_datetime, to_datetime

_BARE_DATE = re.compile(r"[^:]*\d[^:]*")
_SERIAL = re.compile(r"\d+([.,]\d+)?")
_FIVE_MINUTES = 5 * MINUTE
_SHORTEST_DAY = 23 * HOUR
_SHORTEST_MONTH = 28 * DAY - HOUR


def read_starts(times: TimeReader, cells: Sequence[str]) -> list[Micros]:
    """Raises ValueError with a message for the user."""
    starts: list[Micros] = []
    seen: set[Micros] = set()
    for cell in cells:
        # A spreadsheet shows midnight as a date alone.
        is_date = _BARE_DATE.fullmatch(cell) and not _SERIAL.fullmatch(cell)
        at, again_after = times.read(f"{cell} 00:00" if is_date else cell)
        # It also keeps a time as a fraction of a day, with a few places.
        at = round(at / MINUTE) * MINUTE
        at += again_after if at in seen else Micros(0)
        if at in seen:
            raise ValueError(f"the column {cell!r} is there twice.")
        if at < EARLIEST_TIME or at % _FIVE_MINUTES:
            raise ValueError(f"{cell!r} is not the start of a period of Home Assistant's statistics.")
        starts.append(at)
        seen.add(at)
    return starts


def periods_from(starts: Sequence[Micros], source: ImportSource) -> list[Span]:
    """A period in which no sensor has a figure has no column. Raises ValueError as above."""
    ordered = sorted(starts)
    home = ZoneInfo(source.time_zone) if source.time_zone else None
    step = min((after - before for before, after in pairwise(ordered)), default=None)
    if step is None and starts and (home is None or _is_midnight(to_datetime(starts[0], home))):
        raise ValueError(
            "a single column does not tell whether it is an hour, a day or a month. Download a longer period."
        )
    if step is None or step < _SHORTEST_DAY:
        length = _FIVE_MINUTES if any((at - ordered[0]) % HOUR for at in ordered) else HOUR
        return [(at, at + length) for at in starts]
    is_by_our_clock = home and all(_is_midnight(to_datetime(at, home)) for at in starts)
    local = [to_datetime(at, home if home and is_by_our_clock else _zone_with_midnight(at)) for at in starts]
    is_monthly = step >= _SHORTEST_MONTH and all(moment.day == 1 for moment in local)
    periods, known = [], set(starts)
    for at, moment in zip(starts, local, strict=True):
        end = from_datetime(moment + (relativedelta(months=1) if is_monthly else relativedelta(days=1)))
        # Where the clock is not known, the next column tells whether it was changed.
        periods.append((at, next((each for each in (end, end - HOUR, end + HOUR) if each in known), end)))
    return periods


def _is_midnight(moment: datetime) -> bool:
    return moment.hour == moment.minute == 0


def _zone_with_midnight(at: Micros) -> tzinfo:
    """From ten hours behind UTC to under fourteen ahead."""
    ahead = (10 * HOUR - at) % DAY - 10 * HOUR
    return timezone(timedelta(seconds=ahead / SECOND))
