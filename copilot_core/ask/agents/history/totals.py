"""One figure of one target: how often, how long, the lowest, highest or mean, or how much was used."""

from dataclasses import dataclass, replace

from copilot_core.ask.agents.history.charts import chart_of
from copilot_core.ask.agents.history.gauges import Figure, Gauge, ReadingGauge, StateGauge, Track, gauge_of
from copilot_core.ask.agents.history.window import Window, evening_before
from copilot_core.ask.agents.task import Report, Task, sources_of
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.intent import Measure
from copilot_core.json_object import Json
from copilot_core.times import SECOND, Micros, common

_EXAMPLES = 3


@dataclass(frozen=True)
class Measured:
    task: Task
    target: Target
    window: Window
    measure: Measure
    gauge: Gauge
    figure: Figure

    @property
    def value(self) -> float:
        return bare(self.figure.value, self.measure)

    def amount(self, value: float) -> str:
        phrasing = self.task.phrasing
        if self.measure == "count":
            return phrasing.times(value)
        return (
            phrasing.length(value) if self.measure == "duration" else phrasing.reading(value, self.gauge.unit)
        )

    @property
    def text(self) -> str:
        task, phrasing, value = self.task, self.task.phrasing, self.figure.value
        target, period, amount = self.target, self.window.text, self.amount(value)
        slots = {"name": phrasing.subject(target), "period": period, "amount": amount}
        if self.measure == "count":
            said = phrasing.event(target, period, times=amount * bool(value), never=not value)
        elif self.measure == "duration":
            state = phrasing.being(target.entity_ids[0], target.sought[target.entity_ids[0]])
            if not value and target.is_any_of_several:
                said = task.say(
                    "figure.none_lasted",
                    name=phrasing.subject(target, is_none=True),
                    state=state,
                    period=period,
                )
            else:
                said = task.say("figure.duration" if value else "figure.no_duration", state=state, **slots)
        elif target.flow:
            said = task.say(f"figure.house_{target.flow}", **slots)
        else:
            said = task.say(
                "figure.reading" if self.window.period.is_moment else f"figure.{self.measure}", **slots
            )
        return sentence(said + self.window.meanwhile)

    def report(self, text: str, **details: object) -> Report:
        task, window, figure = self.task, self.window, self.figure
        caveats = window.caveats(self.target, figure)
        if isinstance(self.gauge, ReadingGauge) and self.gauge.adds_power:
            caveats += (task.say("caveat.from_power"),)
        condition = task.plan.condition.entity_ids if task.plan.condition else ()
        return Report(
            text,
            value=self.value,
            unit=self.gauge.unit,
            results=self.results(**details),
            sources=sources_of([*self.target.entity_ids, *condition], "history"),
            confidence=window.known_share(figure),
            chart=None if window.period.is_moment else chart_of(task, window, self.gauge, self.measure),
            caveats=caveats,
        )

    def results(self, **details: object) -> list[Json]:
        iso, figure, text = self.task.phrasing.iso, self.figure, self.text
        facts = {
            "measure": self.measure,
            "value": self.value,
            "unit": self.gauge.unit,
            **self.window.details(figure),
        }
        if figure.at:
            facts["at"] = iso(figure.at)
        if isinstance(self.gauge, StateGauge):
            events = self.gauge.track.events_in(self.window.spans)
            facts |= {"changes": len(events), "examples": [iso(event.at) for event in events[-_EXAMPLES:]]}
        return [self.task.result(key, text, **(facts | details)) for key in self.target.entity_ids]


def bare(value: float, measure: Measure) -> float:
    return round(value) if measure in ("count", "duration") else round(value, 4)


def measured(task: Task, target: Target, window: Window) -> Measured | None:
    """None where nothing is known of that time."""
    measure = task.plan.measure or "count"
    gauge = gauge_of(task, target, window.extent, measure)
    figure = gauge.figure(window.spans)
    if window.never_held and measure in ("count", "duration"):
        figure = Figure(0, Micros(0))
    return Measured(task, target, window, measure, gauge, figure) if figure else None


def total(task: Task) -> Report:
    plan = task.plan
    window = Window(task, plan.period)
    if not (found := measured(task, plan.target, window)):
        return window.nothing_known(plan.target)
    if isinstance(found.gauge, StateGauge):
        report = _of_states(found, found.gauge.track)
        evening = None if report.value else evening_before(plan.period)
        earlier = evening and measured(task, plan.target, Window(task, evening))
        return replace(report, text=f"{report.text} {earlier.text}") if earlier and earlier.value else report
    sentences, summary = [found.text], found.figure.summary
    if limit := next(iter(plan.target.sought.values()), None):
        # "Did we use more than 5 kWh?"
        sentences.insert(0, _yes_or_no(task, limit.test(float(found.figure.value))))
    elif (
        summary
        and summary.minimum < summary.maximum
        and not summary.lacks_extremes
        and (found.measure == "mean" or (plan.has("min") and plan.has("max")))
    ):
        low, high = map(found.amount, (summary.minimum, summary.maximum))
        sentences.append(task.say("figure.range", low=low, high=high))
    elif found.figure.at and not window.period.is_moment:
        sentences.append(_when(found, found.figure.at))
    return found.report(" ".join(sentences))


def time_of(task: Task) -> Report:
    report = total(task)
    return replace(report, value=report.results[0]["at"], unit=None) if report.results else report


def stretch(task: Task) -> Report:
    """The longest, shortest, first, last or usual time that a state lasted."""
    plan, phrasing = task.plan, task.phrasing
    window = Window(task, plan.period)
    found = measured(task, plan.target, window)
    if not found or not isinstance(found.gauge, StateGauge):
        return window.nothing_known(plan.target)
    if not (stretches := _stretches(found.gauge.track, window)):
        return found.report(found.text)
    picks = {"mean": None, "first": stretches[0], "last": stretches[-1]}
    picks |= {
        "least": min(stretches, key=lambda each: each[1]),
        "most": max(stretches, key=lambda each: each[1]),
    }
    tags = {"mean": ("mean", "habit"), "least": ("least", "min"), "most": ("most", "max")}
    which = next(name for name in picks if plan.has(*tags.get(name, (name,))))
    start, seconds = picks[which] or (stretches[0][0], found.figure.value / len(stretches))
    first = plan.target.entity_ids[0]
    text = task.say(
        f"stretch.{which}",
        name=phrasing.subject(plan.target),
        state=phrasing.being(first, plan.target.sought[first]),
        period=window.text,
        amount=phrasing.length(seconds),
        moment=phrasing.at(start),
    )
    report = found.report(sentence(text + window.meanwhile), value=round(seconds), at=phrasing.iso(start))
    return replace(report, value=round(seconds))


def _stretches(track: Track, window: Window) -> list[tuple[Micros, float]]:
    """The start and the seconds of each. An outage in the middle of one does not end it."""
    fresh = {event.at for event in track.events} | {start for start, _ in window.spans}
    stretches: list[tuple[Micros, float]] = []
    for start, end in common(track.spans, window.spans):
        began, so_far = stretches.pop() if stretches and start not in fresh else (start, 0.0)
        stretches.append((began, so_far + (end - start) / SECOND))
    return stretches


def _of_states(found: Measured, track: Track) -> Report:
    task, plan, window = found.task, found.task.plan, found.window
    is_yes_or_no, sought = (
        plan.is_yes_or_no and not plan.has("count", "duration", "total"),
        plan.target.sought.values(),
    )
    if found.measure == "duration":
        is_of_the_whole = is_yes_or_no and plan.has("throughout", "stays")
        return found.report(
            f"{_yes_or_no(task, _is_unbroken(found))} {found.text}" if is_of_the_whole else found.text
        )
    events = track.events_in(window.spans)
    lasted = None
    if all(each.can_last for each in sought):
        lasted = measured(replace(task, plan=replace(plan, measure="duration")), found.target, window)
    if (
        lasted
        and lasted.value
        and is_yes_or_no
        and plan.has("copula")
        and not ((events or plan.has("change")) and all(each.is_in_use for each in sought))
    ):
        # "Was it locked last night?" gets a yes only for the whole night.
        is_so = _is_unbroken(lasted) or all(each.is_in_use for each in sought)
        return lasted.report(f"{task.say('spoken.yes' if is_so else 'spoken.partly')} {lasted.text}")
    sentences = [_yes_or_no(task, events)] * is_yes_or_no + [found.text]
    if events and is_yes_or_no:
        sentences.append(
            task.say("figure.last_time", count=len(events), moment=task.phrasing.at(events[-1].at))
        )
    elif lasted and lasted.value and not events:
        # It never came on, but it may have been on all along.
        sentences.append(lasted.text)
    return found.report(" ".join(sentences))


def _is_unbroken(lasted: Measured) -> bool:
    return 0 < lasted.figure.known <= round(lasted.figure.value * SECOND)


def _yes_or_no(task: Task, is_so: object) -> str:
    return task.say("spoken.yes" if is_so else "spoken.no")


def _when(found: Measured, at: Micros) -> str:
    task = found.task
    is_of_an_hour = task.past.is_rolled_up(found.target.entity_ids[0], (at, at + 1))
    return task.say("figure.in_hour" if is_of_an_hour else "figure.then", moment=task.phrasing.at(at))
