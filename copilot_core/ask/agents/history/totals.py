"""One figure of one target: how often, how long, the lowest, highest or mean, or how much was used."""

from dataclasses import dataclass, replace

from copilot_core.ask.agents.history.charts import chart_of
from copilot_core.ask.agents.history.gauges import Figure, Gauge, ReadingGauge, StateGauge, Track, gauge_of
from copilot_core.ask.agents.history.window import Window
from copilot_core.ask.agents.task import Json, Report, Task, sources_of
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.intent import Measure
from copilot_core.history.model import SECOND
from copilot_core.history.spans import common
from copilot_core.history.states import PRESSED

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
        task, phrasing, figure = self.task, self.task.phrasing, self.figure
        first, period = self.target.entity_ids[0], self.window.text
        slots = {"name": phrasing.subject(self.target), "period": period, "amount": self.amount(figure.value)}
        if self.measure == "count":
            said = phrasing.event(
                self.target, period, times=slots["amount"] * bool(figure.value), never=not figure.value
            )
        elif self.measure == "duration":
            state = phrasing.being(first, self.target.sought[first])
            said = task.say("figure.duration" if figure.value else "figure.no_duration", state=state, **slots)
        else:
            said = task.say(f"figure.{self.measure}", **slots)
        return sentence(f"{said}{self.window.meanwhile and f', {self.window.meanwhile}'}")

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
            chart=chart_of(task, window, self.gauge, self.measure),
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
        figure = Figure(0, 0)
    return Measured(task, target, window, measure, gauge, figure) if figure else None


def total(task: Task) -> Report:
    plan, phrasing = task.plan, task.phrasing
    window = Window(task, plan.period)
    if not (found := measured(task, plan.target, window)):
        return window.nothing_known(plan.target)
    sentences, figure = [found.text], found.figure
    if isinstance(found.gauge, StateGauge):
        was_so = bool(figure.value or common(found.gauge.track.spans, window.spans))
        is_lasting = found.measure == "count" and not figure.value and was_so and _can_last(plan.target)
        if is_lasting and (
            lasted := measured(replace(task, plan=replace(plan, measure="duration")), plan.target, window)
        ):
            sentences.append(lasted.text)
        elif plan.is_yes_or_no and not plan.has("count", "duration", "throughout", "total"):
            sentences.insert(0, task.say("spoken.yes" if figure.value else "spoken.no"))
            if events := found.gauge.track.events_in(window.spans):
                sentences.append(
                    task.say("figure.last_time", count=len(events), moment=phrasing.at(events[-1].at))
                )
    elif figure.summary and found.measure == "mean":
        low, high = map(found.amount, (figure.summary.minimum, figure.summary.maximum))
        sentences.append(task.say("figure.range", low=low, high=high))
    elif figure.at:
        sentences.append(_when(found, figure.at))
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
    report = found.report(
        sentence(f"{text} {window.meanwhile}".strip()), value=round(seconds), at=phrasing.iso(start)
    )
    return replace(report, value=round(seconds))


def _stretches(track: Track, window: Window) -> list[tuple[int, float]]:
    """The start and the seconds of each. An outage in the middle of one does not end it."""
    fresh = {event.at for event in track.events} | {start for start, _ in window.spans}
    stretches: list[tuple[int, float]] = []
    for start, end in common(track.spans, window.spans):
        began, so_far = stretches.pop() if stretches and start not in fresh else (start, 0.0)
        stretches.append((began, so_far + (end - start) / SECOND))
    return stretches


def _can_last(target: Target) -> bool:
    return all(sought.state not in ("changed", "run", PRESSED) for sought in target.sought.values())


def _when(found: Measured, at: int) -> str:
    task = found.task
    is_of_an_hour = task.past.is_rolled_up(task.ref(found.target.entity_ids[0]), (at, at + 1))
    return task.say("figure.in_hour" if is_of_an_hour else "figure.then", moment=task.phrasing.at(at))
