"""Figures side by side: two periods, two things, many things, or the days of a period."""

from dataclasses import replace
from datetime import date

from copilot_core.ask.agents.history.gauges import Figure, StateGauge
from copilot_core.ask.agents.history.totals import Measured, bare, measured
from copilot_core.ask.agents.history.window import Window
from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.ask.phrasing import sentence
from copilot_core.ask.plan import Target
from copilot_core.ask.understanding.times.period import each_day
from copilot_core.times import length
from copilot_core.units import base_of, converted

_RUNNERS_UP = 4
# A day with less data than this cannot be the one with the least.
_MOSTLY_KNOWN = 0.9


def comparison(task: Task) -> Report:
    plan, sides = task.plan, []
    periods = [*plan.question.periods, plan.period, None][:2]
    for target, period in zip((plan.target, plan.rival or plan.target), periods, strict=True):
        window = Window(task, period)
        if not (found := measured(task, target, window)):
            return window.nothing_known(target)
        sides.append(found)
    first, second = sides
    sentences = [first.text, second.text]
    if base_of(first.gauge.unit) == base_of(second.gauge.unit):
        lead = first.figure.value - converted(second.figure.value, second.gauge.unit, first.gauge.unit)
        # "3 times more" would be heard as a factor.
        amount = round(abs(lead)) if first.measure == "count" else first.amount(abs(lead))
        key = "same" if not bare(lead, first.measure) else "more" if lead > 0 else "less"
        if plan.has("more", "less", "compare", "than", "or", "most", "least") or not plan.rival:
            sentences.append(task.say(f"compared.{key}", amount=amount))
        if plan.is_yes_or_no and plan.has("more", "less"):
            is_so = key == ("less" if plan.wants_least else "more")
            sentences.insert(0, task.say("spoken.yes" if is_so else "spoken.no"))
    report, other = first.report(" ".join(sentences)), second.report("")
    caveats = [*report.caveats, *other.caveats]
    if any(side.window.period.end > task.past.now + 1 for side in sides) and not plan.rival:
        caveats.append(task.say("caveat.unfinished"))
    return replace(
        report,
        results=report.results + other.results,
        sources=list({source["id"]: source for source in report.sources + other.sources}.values()),
        confidence=min(report.confidence, other.confidence),
        caveats=tuple(dict.fromkeys(caveats)),
    )


def ranking(task: Task) -> Report:
    plan, target = task.plan, task.plan.target
    window = Window(task, plan.period)
    has_state = plan.measure in ("count", "duration")
    singles = [
        Target((key,), {key: target.sought[key]} if has_state else {})
        for key in target.entity_ids
        if (key in target.sought) == has_state
    ]
    known = [found for single in singles if (found := measured(task, single, window))]
    if not known:
        return window.nothing_known(target)
    if len({base_of(found.gauge.unit) for found in known} - {None}) > 1:
        return no_data(task.say("declined.mixed_units"))
    known.sort(key=_comparable, reverse=not plan.wants_least)
    best = known[0]
    winners = [found for found in known if (found.value, found.gauge.unit) == (best.value, best.gauge.unit)]
    if has_state and not best.value and not plan.wants_least:
        return replace(best.report(task.say("compared.none", period=window.text)), results=[])
    names = task.phrasing.names([found.target.entity_ids[0] for found in winners])
    sentences = [task.say("compared.winner", count=len(winners), name=names), best.text]
    if second := next(iter(known[len(winners) :]), None):
        sentences.append(
            task.say(
                "compared.next",
                name=task.phrasing.subject(second.target),
                amount=second.amount(second.figure.value),
            )
        )
    others = [
        {
            "name": task.home.entities[each.target.entity_ids[0]].label,
            "value": each.value,
            "unit": each.gauge.unit,
        }
        for each in known[len(winners) :][:_RUNNERS_UP]
    ]
    report = best.report(" ".join(sentences), runners_up=others)
    unknown = len(singles) - len(known)
    return replace(
        report,
        results=report.results + [result for found in winners[1:] for result in found.results()],
        caveats=report.caveats + (task.say("caveat.others_unknown", count=unknown),) * bool(unknown),
    )


def best_day(task: Task) -> Report:
    plan = task.plan
    window = Window(task, plan.period)
    if not (found := measured(task, plan.target, window)) or not (
        days := _by_day(found, whole_only=plan.wants_least)
    ):
        return window.nothing_known(plan.target)
    day = (min if plan.wants_least else max)(days, key=lambda each: days[each].value)
    start = task.phrasing.iso(task.phrasing.calendar.at(day))
    key = "compared.lowest_day" if plan.wants_least else "compared.highest_day"
    value = bare(days[day].value, found.measure)
    text = task.say(
        key,
        name=task.phrasing.subject(plan.target),
        period=window.text,
        day=task.phrasing.day(day),
        amount=found.amount(value),
    )
    report = found.report(sentence(text), at=start, value=value)
    return (
        replace(report, value=start, unit=None)
        if plan.has("which_day", "when")
        else replace(report, value=value)
    )


def days_with(task: Task) -> Report:
    """On how many days it happened, or was so."""
    plan = task.plan
    window = Window(task, plan.period)
    if not (found := measured(task, plan.target, window)) or not isinstance(found.gauge, StateGauge):
        return window.nothing_known(plan.target)
    calendar, track = task.phrasing.calendar, found.gauge.track
    days = {calendar.day_of(event.at) for event in track.events_in(window.spans)}
    if all(sought.is_in_use for sought in plan.target.sought.values()):
        days |= {day for day, figure in _by_day(found, whole_only=False).items() if figure.value}
    said = task.phrasing.event(plan.target, window.text, times=task.say("compared.on_days", count=len(days)))
    report = found.report(sentence(said + window.meanwhile), days=sorted(map(str, days)))
    return replace(report, value=len(days), unit="d")


def _by_day(found: Measured, *, whole_only: bool) -> dict[date, Figure]:
    calendar, (start, end) = found.task.phrasing.calendar, found.window.extent
    days = {}
    for day in each_day(calendar.day_of(start), calendar.day_of(end - 1)):
        whole = calendar.whole_day(day)
        spans = found.window.within(whole)
        if figure := found.gauge.figure(spans):
            is_whole = whole[1] <= calendar.now and figure.known >= _MOSTLY_KNOWN * length(spans)
            if is_whole or not whole_only or found.measure in ("minimum", "maximum"):
                days[day] = figure
    return days


def _comparable(found: Measured) -> float:
    return converted(found.figure.value, found.gauge.unit, base_of(found.gauge.unit))
