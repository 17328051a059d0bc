"""The time that a figure is taken over, and what has to be said of it."""

from collections.abc import Sequence

from copilot_core.ask.agents.history.gauges import Figure, Track
from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.intent import READING_MEASURES
from copilot_core.ask.understanding.times.hours import PARTS
from copilot_core.ask.understanding.times.period import Period
from copilot_core.times import EPOCH, HOUR, MINUTE, SECOND, Micros, Span, common, length

# Nothing happens at an exact moment, so an event is looked for this far around one.
AROUND = HOUR
# A shorter gap is in the result, but is not worth a sentence.
_SHORTEST_TOLD = 5 * MINUTE
_SMALLEST_SHARE_TOLD = 0.01


class Window:
    """Without a period it is the target's whole record. `spans` are the parts in which the condition held."""

    def __init__(self, task: Task, period: Period | None) -> None:
        self._task, phrasing, now = task, task.phrasing, task.past.now
        if period and period.is_moment and task.plan.measure not in READING_MEASURES:
            period = Period(((period.start - AROUND, period.start + AROUND),))
        if not period:
            record = record_of(task, task.plan.target)
            period = Period(((record[0] if record else now, now + 1),))
        self.period, self.asked = period, period.until(now)
        self.extent = (self.asked[0][0], self.asked[-1][1])
        self.spans = self._judged = self.asked
        if condition := task.plan.condition:
            track = Track(task, condition, self.extent)
            self.spans, self._judged = common(self.asked, track.spans), common(self.asked, track.known)
        self.text = phrasing.period(period)
        self.meanwhile = phrasing.meanwhile(condition)

    @property
    def never_held(self) -> bool:
        """Whether the condition is known not to have held."""
        return bool(self._judged) and not self.spans

    def missing(self, figure: Figure) -> Micros:
        return length(self.asked) - length(self._judged) + max(length(self.spans) - figure.known, Micros(0))

    def known_share(self, figure: Figure) -> float:
        return round(1 - self.missing(figure) / length(self.asked), 3)

    def caveats(self, target: Target, figure: Figure) -> tuple[str, ...]:
        task, missing, said = self._task, self.missing(figure), []
        if missing >= max(_SHORTEST_TOLD, _SMALLEST_SHARE_TOLD * length(self.asked)):
            record = record_of(task, target)
            if record and 2 * length(common(self.asked, [(EPOCH, record[0])])) > missing:
                said.append(task.say("caveat.record_begins", start=task.phrasing.at(record[0])))
            else:
                said.append(task.say("caveat.gap", length=task.phrasing.length(missing / SECOND)))
        if figure.left_out:
            said.append(task.say("caveat.left_out", count=figure.left_out))
        return (*said, task.say("caveat.rough")) if figure.is_rough else tuple(said)

    def nothing_known(self, target: Target) -> Report:
        if not self._judged and self._task.plan.condition:
            target = self._task.plan.condition
        elif self.never_held:
            return no_data(self._task.say("declined.never_held", period=self.text, meanwhile=self.meanwhile))
        return no_history(self._task, target, self.text)

    def details(self, figure: Figure) -> dict[str, object]:
        iso = self._task.phrasing.iso
        missing = round(self.missing(figure) / SECOND)
        return {"start": iso(self.extent[0]), "end": iso(self.extent[1]), "missing_seconds": missing}

    def within(self, bucket: Span) -> list[Span]:
        return common(self.spans, [bucket])


def evening_before(period: Period | None) -> Period | None:
    """For one night. Who says "last night" often means its evening too."""
    (evening, _), night = PARTS["evening"], PARTS["night"]
    if not period or len(period.spans) > 1 or period.window != (night[0] * 60, night[1] * 60):
        return None
    return Period(((period.start - (night[0] - evening) * HOUR, period.start),))


def record_of(task: Task, target: Target) -> Span | None:
    records: Sequence[Span] = [r for key in target.entity_ids if (r := task.past.recorded(key))]
    return (min(start for start, _ in records), max(end for _, end in records)) if records else None


def no_history(task: Task, target: Target, period: str) -> Report:
    phrasing, record = task.phrasing, record_of(task, target)
    names = task.say("spoken.household") if target.is_everyone else phrasing.names(target.entity_ids)
    if not record:
        return no_data(task.say("declined.never_recorded", name=names))
    ends = phrasing.ends(*map(phrasing.calendar.day_of, (record[0], record[1] - 1)))
    return no_data(task.say("declined.no_history", name=names, period=period, **ends))
