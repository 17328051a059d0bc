"""What a history query finds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from copilot_core.figures.periods import Spans
from copilot_core.figures.query import HistoryQuery
from copilot_core.history.states import State
from copilot_core.history.timeline import Mark
from copilot_core.things.model import Source, Thing
from copilot_core.times import Micros, Span

# States last, presses and runs do not, a reading has a level, and a meter counts.
SeriesKind = Literal["states", "presses", "readings", "meter"]
NO_TIME = Micros(0)


class Member(NamedTuple):
    """One series of a subject: a thing's aspect, or an entity's state or attribute."""

    # The id of the thing, or else of the entity.
    key: str
    kind: SeriesKind
    # Those that it is read from.
    entity_ids: tuple[str, ...]
    thing: Thing | None = None
    # Or the entity's attribute.
    aspect: str | None = None
    unit: str | None = None
    # The stored series, where it is one as it stands or the sum of some. What is derived has none.
    sources: tuple[Source, ...] = ()
    # False where no state is that in use, as of an app or the weather.
    has_use: bool = True
    # The devices under its meter, whose use is taken off.
    without: tuple[Thing, ...] = ()


class Occurrence(NamedTuple):
    """A change that a subject means."""

    at: Micros
    member: Member
    # The entity whose change it is, so that its cause can be followed.
    entity_id: str
    mark: Mark


@dataclass(frozen=True)
class Figure:
    # None where it is not known, or where nothing happened that could give it. Lengths are in seconds.
    # `usual_time` is in seconds after midnight. So are `first` and `last` by day, and else since 1970.
    value: State | None = None
    # Of the change, the extreme, the state, or the start of the stretch.
    at: Micros | None = None
    # For the `state` of a subject with a test: whether it is so.
    holds: bool | None = None
    # How much time was asked about, and of how much the subject or a condition has no data.
    asked: Micros = NO_TIME
    missing: Micros = NO_TIME
    is_estimate: bool = False
    # How many readings were not believed.
    left_out: int = 0
    # The lowest and the highest reading, or between which most stretches, gaps or times of day lie.
    spread: tuple[float, float] | None = None
    # How many changes, stretches or pairs it rests on.
    cases: int = 0
    # Of a `change`: the readings at the start and at the end.
    ends: tuple[float, float] | None = None
    # How many members of a set have no data at all.
    lacking: int = 0

    @property
    def coverage(self) -> float:
        return 1 - self.missing / self.asked if self.asked else float(self.value is not None)


@dataclass(frozen=True)
class Group:
    # An hour from 0, a weekday from 0, an ISO date or time, the id of a thing, entity or area, or a `by`.
    key: int | str
    figure: Figure
    # Of a day, week, month, year or stretch.
    span: Span | None = None
    member: Member | None = None
    # False if it is unfinished, cut off or partly unknown.
    is_whole: bool = True


@dataclass(frozen=True)
class Contrast:
    """The other side, and both figures made comparable."""

    other: "Found"
    # `same_part` cuts the finished period to the length of the unfinished one, and `per_day` divides by the
    # days that have data.
    basis: Literal["whole", "same_part", "per_day"]
    # In the first side's unit. None where a side is not known.
    values: tuple[float, float] | None


@dataclass(frozen=True)
class Found:
    query: HistoryQuery
    members: tuple[Member, ...]
    # The time that the period came to, and the change that gave it.
    when: Spans
    marker: Occurrence | None
    # What the query gives, as the API has it: times are ISO text.
    value: float | str | None
    unit: str | None
    # The figure behind that value, and that of all the time and all members together. Often they are one.
    figure: Figure
    overall: Figure
    # Of those figures. It differs from `unit` where groups are counted or a time is given.
    figure_unit: str | None = None
    # Those that are kept, in order and up to the limit; how many are kept, have data, and have none.
    groups: tuple[Group, ...] = ()
    kept: int = 0
    judged: int = 0
    unknown: int = 0
    # Those that have data and were not kept.
    dropped: tuple[Group, ...] = ()
    # The latest of the changes that were meant, oldest first.
    occurrences: tuple[Occurrence, ...] = ()
    # For how long the conditions held. None without any.
    meanwhile: Micros | None = None
    contrast: Contrast | None = None
    # Whether the groups are hours or weekdays whose figures are the mean of one such.
    is_per_day: bool = False
