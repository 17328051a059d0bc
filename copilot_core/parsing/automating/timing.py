"""The times of a wish: a moment of each day, hours, days of the week, and lengths of time."""

from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import NamedTuple

from copilot_core.habits.model import Sun
from copilot_core.habits.rules.model import SeasonCondition
from copilot_core.parsing.automating.marks import Marked, has, marked, pieces_in, without, words_of
from copilot_core.parsing.limits import amount_at, take_limits
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.times import TimeWords, take_times
from copilot_core.parsing.times.hours import between, minute_of
from copilot_core.parsing.times.said import MIDNIGHT, ClockSaid, HoursSaid, TimeSaid
from copilot_core.parsing.words import Word, shown
from copilot_core.units import base_of, converted

LONGEST_SECONDS = 7 * 86400
_MORNING = 6 * 60
# An automation's parts of the day meet, so that none leaves an hour out.
_PARTS = {
    "small_hours": (0, _MORNING),
    "morning": (5 * 60, 12 * 60),
    "forenoon": (5 * 60, 12 * 60),
    "noon": (11 * 60, 14 * 60),
    "afternoon": (12 * 60, 18 * 60),
    "daytime": (_MORNING, 20 * 60),
    "evening": (17 * 60, MIDNIGHT),
    "night": (22 * 60, _MORNING),
}
_LEAP_YEAR = 2000
_LAST_DAY, _BEFORE_A_DAY = 31, ("on", "the", "am", "zum")
_OPENING, _CLOSING = ("after", "starting", "since", "from", "between"), ("before", "until", "to", "and")


class ClockTime(NamedTuple):
    minutes: int
    # Whether it may as well be twelve hours later.
    is_open: bool = False
    # Where each of several times has days of its own.
    weekdays: frozenset[int] | None = None


@dataclass
class Timing:
    rest: list[Marked] = field(default_factory=list)
    moments: list[ClockTime] = field(default_factory=list)
    # An event of the sun with its offset in seconds.
    suns: list[tuple[Sun, int]] = field(default_factory=list)
    # Minutes of the day. Either end may be missing.
    start: ClockTime | None = None
    end: ClockTime | None = None
    # Whether the end was said with "until", and whether the hours are only those of a part of the day.
    is_until: bool = False
    is_vague: bool = False
    is_dark: bool | None = None
    # That was said with "before", which names no moment.
    is_ahead: bool = False
    weekdays: frozenset[int] | None = None
    months: set[int] = field(default_factory=set)
    season: SeasonCondition | None = None
    days_of_month: set[int] = field(default_factory=set)
    lasting: int | None = None
    delay: int | None = None
    # The delay ends its part with no word that says what it is.
    is_length_open: bool = False
    # Whether it names a time at all, and not only one from now: "in 10 minutes".
    says_when: bool = False

    @property
    def has_moment(self) -> bool:
        return bool(self.moments or self.suns)

    @property
    def is_given(self) -> bool:
        return self.has_moment or any(
            each is not None for each in (self.start, self.end, self.weekdays, self.is_dark)
        )


def take_timing(run: Sequence[Marked], setting: Setting, *, is_strict: bool = True) -> Timing:
    """Unless it `is_strict`, times that no automation can have are taken without a doubt."""
    timing = Timing()
    run = _without_lengths(list(run), timing, setting)
    run = _without_days_of_month(_without_sun(run, timing), timing)
    for each in (each for each in run if each.mark.weekdays):
        timing.weekdays = frozenset(map(int, each.mark.weekdays))
    pieces = pieces_in(without(run, "weekdays", "once"), setting)
    limited = {word.place for each in take_limits(pieces)[0] for word in each.piece.words}
    times, _ = take_times(
        [w for piece in pieces for w in piece.words if w.place not in limited], setting.language
    )
    taken = {word.place for word in (*times.words, *words_of(e for e in run if has([e], "weekdays", "once")))}
    denial = _denial_of(times, run)
    left = (word for word in words_of(run) if word.place not in taken and word not in words_of(denial))
    timing.rest = marked(list(left), setting.language)
    timing.says_when |= bool(taken or timing.suns) or timing.is_dark is not None
    if not is_strict:
        timing.moments += [ClockTime(0) for each in times.said if each.hours.clock and not each.link]
    elif once := [each for each in run if each.mark.once]:
        raise Doubt("one_off", (shown(words_of(once)),))
    elif _are_hours(times) and (denial or times.said[0].joint == "except"):
        _read([each.but(joint=None) for each in times.said], times.words, timing, is_denied=False)
        if not timing.start or timing.is_until:
            raise Doubt("unclear", (shown(words_of(run)),))
        # "Not after 21:00" holds until the morning.
        timing.start, timing.end = timing.end or ClockTime(_MORNING), timing.start
    else:
        said = times.said if denial else _without_season(times.said, timing)
        _read(said, times.words, timing, is_denied=bool(denial))
    return timing


def _denial_of(times: TimeWords, run: Sequence[Marked]) -> list[Marked]:
    """The "not" of "not at weekends". In "if it is not at 8" it is none."""
    first = times.words[0].place if times.words else None
    denial = [each for each in run if each.mark.negates and each.words[-1].place + 1 == first]
    are_days = all(each.weekdays or each.days for each in times.said)
    return denial if are_days or (_are_hours(times) and without(run, "filler")[:1] == denial) else []


def _are_hours(times: TimeWords) -> bool:
    return bool(times.said) and not any(each.weekdays or each.days for each in times.said)


def amount_of_time(run: Sequence[Marked], setting: Setting) -> tuple[int, list[Word]] | None:
    """The seconds that it begins with, and their words."""
    pieces = pieces_in(run[:4], setting)
    length, value, unit = amount_at(pieces) if pieces else (0, None, None)
    if not value or base_of(unit) != "s":
        return None
    words = [word for piece in pieces[:length] for word in piece.words]
    if not 1 <= (seconds := round(converted(value, unit, "s"))) <= LONGEST_SECONDS:
        raise Doubt("too_long", (shown(words),))
    return seconds, words


def first_amount_of_time(run: Sequence[Marked], setting: Setting) -> tuple[int, list[Word]] | None:
    """Wherever it stands."""
    return next(filter(None, (amount_of_time(run[n:], setting) for n in range(len(run)))), None)


def _without_lengths(run: list[Marked], timing: Timing, setting: Setting) -> list[Marked]:
    for position in range(len(run)):
        if not (amount := amount_of_time(run[position:], setting)):
            continue
        seconds, words = amount
        after = [each for each in run[position:] if each.place > words[-1].place]
        leads = list(takewhile(lambda e: e.mark.lasting or e.mark.delays, reversed(run[:position])))
        before = run[: position - len(leads)]
        if has(after[:1], "side") and has(after[1:2], "sun"):
            timing.suns.append(
                (after[1].mark.sun or "sunset", seconds * (1 if after[0].mark.side == "after" else -1))
            )
            return _without_lengths(before + after[2:], timing, setting)
        trails = after[:1] if has(after[:1], "lasting", "delays") and not after[0].mark.may_be_timed else []
        # In "10 Minuten mehr als 3 kW" it begins a limit.
        trails = [] if any(each.words[0].number is not None for each in after[1:2]) else trails
        # "Mach das Licht drei Minuten an"
        is_bare = not (leads or trails) and any(each.mark.does in ("on", "start") for each in after[:1])
        name = "lasting" if is_bare or has([*leads, *trails], "lasting") else "delay"
        timing.is_length_open |= not (leads or trails or after)
        if getattr(timing, name):
            raise Doubt("unclear", (shown(words),))
        setattr(timing, name, seconds)
        timing.says_when |= has([*leads, *trails], "side")
        return _without_lengths(before + after[len(trails) :], timing, setting)
    return run


def _without_sun(run: list[Marked], timing: Timing) -> list[Marked]:
    """ "After sunset" is a time of darkness, and "at sunset" a moment."""
    rest: list[Marked] = []
    for each in run:
        if not each.mark.sun:
            rest.append(each)
        elif rest and rest[-1].mark.side:
            timing.is_ahead = rest.pop().mark.side == "before"
            timing.is_dark = timing.is_ahead != (each.mark.sun == "sunset")
        else:
            timing.suns.append((each.mark.sun, 0))
    return rest


def _without_days_of_month(run: list[Marked], timing: Timing) -> list[Marked]:
    """As in "on the first of every month"."""
    rest: list[Marked] = []
    for each in run:
        day = rest[-1].words[-1] if rest and each.mark.monthly else None
        if day and day.number and (day.is_ordinal or "." in each.words[0].lead) and day.number <= _LAST_DAY:
            timing.days_of_month.add(round(day.number))
            rest.pop()
            while rest and rest[-1].words[-1].text in _BEFORE_A_DAY:
                rest.pop()
        else:
            rest.append(each)
    return rest


def _without_season(said: Sequence[TimeSaid], timing: Timing) -> Sequence[TimeSaid]:
    """As in "from 1 December to 6 January"."""
    ends = [each for each in said if each.days.given() == {"day", "month"} and not each.is_senseless]
    if len(ends) != 2 or ends[0].link not in _OPENING or ends[1].link not in _CLOSING:
        return said
    if any((each.days.day or 0) > monthrange(_LEAP_YEAR, each.days.month or 1)[1] for each in ends):
        return said
    timing.season = SeasonCondition(*(100 * (each.days.month or 0) + (each.days.day or 0) for each in ends))
    return [TimeSaid(hours=each.hours) if each in ends else each for each in said]


def _read(said: Sequence[TimeSaid], words: Sequence[Word], timing: Timing, *, is_denied: bool) -> None:
    days: dict[bool, set[int]] = {False: set(), True: set()}
    own_days: list[frozenset[int]] = []
    is_excepted, last_day, last_month = is_denied, None, 0
    for each in said:
        if each.is_senseless or (each.days.day and len(said) > 1 and each.link):
            raise Doubt("unclear", (shown(words),))
        if each.days.given() - {"weekday", "weekend", "month"} or each.hours.part == "tonight":
            raise Doubt("one_off", (shown(words),))
        if month := each.days.month:
            if is_excepted or each.joint or each.link in ("after", "before", "since"):
                raise Doubt("unclear", (shown(words),))
            first = last_month if last_month and each.link in ("to", "until") else month
            timing.months |= {(first + n - 1) % 12 + 1 for n in range((month - first) % 12 + 1)}
            last_month = month
        is_excepted |= each.joint == "except"
        own = {*(each.weekdays or ()), *((5, 6) if each.days.weekend else ())}
        own |= {each.days.weekday} if each.days.weekday is not None else set()
        if len(own) == 1:
            (day,) = own
            first = day if last_day is None or each.link not in ("to", "until") else last_day
            own, last_day = {(first + n) % 7 for n in range((day - first) % 7 + 1)}, day
        days[is_excepted] |= own
        own_days.append(frozenset(own))
    if days[False] or days[True]:
        timing.weekdays = frozenset((days[False] or set(range(7))) - days[True])
    # The "to" of "Monday to Friday at 7" is not that of the hours.
    said = [
        e.but(link=None) if (e.days or e.weekdays) and not before.hours else e
        for before, e in pairwise([TimeSaid(), *said])
    ]
    timed = [each for each in said if each.hours or each.bare is not None]
    if any(each.joint == "except" for each in timed):
        raise Doubt("unclear", (shown(words),))
    _read_hours(timed, words, timing)
    paired = [
        own for each, own in zip(said, own_days, strict=True) if each.hours.clock or each.bare is not None
    ]
    if timing.moments[1:] and len(set(filter(None, paired))) > 1:
        # "At 7 on weekdays and 9 at weekends"
        if len(paired) != len(said) or not all(paired):
            raise Doubt("unclear", (shown(words),))
        timing.moments = [
            each._replace(weekdays=own) for each, own in zip(timing.moments, paired, strict=True)
        ]


def _read_hours(said: Sequence[TimeSaid], words: Sequence[Word], timing: Timing) -> None:
    shared = next((HoursSaid(named=each.hours.named) for each in said if each.hours.named), HoursSaid())
    clocks = [
        (each.link, each.hours.but(clock=ClockSaid(each.bare * 60)) if each.bare is not None else each.hours)
        for each in said
        if each.hours.clock or each.bare is not None
    ]
    # "06:30" is in the morning.
    is_exact = any(word.form in ("clock", "digits") and word.text.startswith("0") for word in words)

    def time_of(hours: HoursSaid) -> ClockTime:
        whole = shared | hours
        is_open = bool(whole.clock and whole.clock.is_open) and not whole.named and not is_exact
        return ClockTime(minute_of(whole) % MIDNIGHT, is_open)

    links = [link for link, _ in clocks]
    if len({each.hours.part for each in said} - {None}) > max(len(clocks), 1):
        raise Doubt("unclear", (shown(words),))
    if len(clocks) == 2 and (links[1] in _CLOSING[:-1] or links[0] == "between"):
        is_open = all(time_of(hours).is_open for _, hours in clocks)
        first, last = between(clocks[0][1], clocks[1][1], shared if len(said) > 2 else HoursSaid())
        timing.start, timing.end = ClockTime(first % MIDNIGHT, is_open), ClockTime(last % MIDNIGHT)
    elif len(clocks) == 1 and links[0] in _OPENING:
        timing.start = time_of(clocks[0][1])
    elif len(clocks) == 1 and links[0] in _CLOSING[:-1]:
        timing.end, timing.is_until = time_of(clocks[0][1]), links[0] != "before"
    elif any(link not in (None, "and") for link in links):
        raise Doubt("unclear", (shown(words),))
    elif clocks:
        timing.moments += [time_of(hours) for _, hours in clocks]
    elif shared.part:
        timing.start, timing.end = (ClockTime(each % MIDNIGHT) for each in _PARTS[shared.part])
        timing.is_vague = True


def hours_of(start: int | None, end: int | None) -> tuple[int, int]:
    """With the end that was left out. What begins in the evening lasts until the morning."""
    if start is None:
        return 0 if end else MIDNIGHT // 2, end or 0
    return start, end if end is not None else _MORNING if not _MORNING - 60 <= start < 20 * 60 else 0
