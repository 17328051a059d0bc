"""What was said of one time, before the calendar is looked at."""

from typing import Literal, NamedTuple, Self

from msgspec import Struct, structs

from copilot_core.parsing.times.vocabulary import Joint, Link, PartOfDay, TimeMeaning, TimeUnit

NOON, MIDNIGHT = 720, 1440


class SenselessTimeError(ValueError):
    """The words name no time, or more than one."""


class Units(NamedTuple):
    unit: TimeUnit
    number: float


class ClockSaid(NamedTuple):
    minutes: int
    # 0 or 12 where a.m. or p.m. was said.
    half_day: int | None = None

    @property
    def is_open(self) -> bool:
        return self.half_day is None and 60 <= self.minutes < NOON


class TimeFields(Struct, frozen=True, kw_only=True):
    """None stands for what was not said."""

    def given(self) -> set[str]:
        return {name for name in self.__struct_fields__ if getattr(self, name) is not None}

    def __bool__(self) -> bool:
        return bool(self.given())

    def __or__(self, other: Self) -> Self:
        return self.but(**{name: getattr(other, name) for name in other.given()})

    def but(self, **changes: object) -> Self:
        return structs.replace(self, **changes)


class DaysSaid(TimeFields, frozen=True, kw_only=True):
    # Yesterday; two weeks ago; the last three days; the week before.
    back: int | None = None
    counted: Units | None = None
    rolling: Units | None = None
    shift: Units | None = None
    same: Literal["time", "day", "period"] | None = None
    # The "last" of "last Friday".
    step: int | None = None
    weekday: int | None = None
    weekend: Literal[True] | None = None
    day: int | None = None
    week: int | None = None
    month: int | None = None
    quarter: int | None = None
    season: int | None = None
    year: int | None = None
    feast: TimeMeaning | None = None
    # A slice of the month's days.
    of_month: tuple[int, int | None] | None = None
    whole_week: Literal[True] | None = None
    trip: Literal["last", "all"] | None = None

    def clashes(self, other: Self) -> bool:
        own, others, from_today = self.given(), other.given(), {"back", "counted", "rolling"}
        return bool(own & others or (own & from_today and others & from_today))


class HoursSaid(TimeFields, frozen=True, kw_only=True):
    clock: ClockSaid | None = None
    # The phrase that names a part of the day.
    named: TimeMeaning | None = None

    @property
    def part(self) -> PartOfDay | None:
        return self.named.part if self.named else None


class TimeSaid(TimeFields, frozen=True, kw_only=True):
    """One time, such as "on Monday at 3", and the words that lead into it."""

    joint: Joint | None = None
    link: Link | None = None
    days: DaysSaid = DaysSaid()
    hours: HoursSaid = HoursSaid()
    weekdays: frozenset[int] | None = None
    # The 3 of "from 3 to 5", which the other end shows to be an hour or a day.
    bare: int | None = None
    is_senseless: Literal[True] | None = None

    def __or__(self, other: Self) -> Self:
        return TimeFields.__or__(self, other).but(days=self.days | other.days, hours=self.hours | other.hours)

    def clashes(self, other: Self) -> bool:
        has_numbers = all(each.hours.clock or each.bare is not None for each in (self, other))
        has_two = (self.hours.named and other.hours.named) or (self.weekdays and other.weekdays)
        return has_numbers or bool(has_two) or self.days.clashes(other.days)


SENSELESS = TimeSaid(is_senseless=True)
