"""One figure of a period: how often, when, how long, how high or how much."""

from dataclasses import replace

from msgspec import structs

from copilot_core.ask.agents.task import Report, no_data
from copilot_core.ask.phrasing import needs_all, sentence
from copilot_core.ask.telling.teller import Teller, record_of
from copilot_core.ask.telling.verdicts import is_partial, on_figure, verdict_of
from copilot_core.figures.members import is_set
from copilot_core.figures.query import Period
from copilot_core.figures.result import Occurrence
from copilot_core.figures.states import can_last
from copilot_core.figures.tracks import last_occurrence
from copilot_core.home.day_parts import hours_of
from copilot_core.json_object import Json
from copilot_core.times import SECOND, Micros

_SPOKEN_TIMES = 4
_LISTED_TIMES = 20
_EXAMPLES = 3
_NIGHT, _EVENING = hours_of("night"), hours_of("evening")


def total(teller: Teller) -> Report:
    found, figure = teller.found, teller.found.figure
    verdict = on_figure(teller, figure)
    if teller.query.measure in ("count", "duration", "share") and not teller.is_of_meters:
        examples = [teller.phrasing.iso(each.at) for each in found.occurrences[-_EXAMPLES:]]
        results = teller.results(
            found.members, teller.text, figure, value=found.value, changes=figure.cases, examples=examples
        )
        return teller.report(verdict, teller.text, _of_states(teller), results=results)
    if figure.value is None:
        if teller.query.measure not in ("usual", "usual_time"):
            return no_data(teller.text)
        plain = teller.further(measure="duration" if teller.query.measure == "usual" else "count")
        return no_data(f"{teller.say('untold.no_usual')} {plain.text}")
    said = teller.said(figure)
    if teller.query.measure == "change":
        said = _with_ends(teller, said)
    elif teller.query.measure == "longest" and figure.at:
        said = teller.say("amounts.starting", said=said, moment=teller.phrasing.at(figure.at))
    return teller.report(verdict, teller.sentence(said), _detail(teller))


def moment(teller: Teller) -> Report:
    """When it first or last happened."""
    found, query, phrasing, figure = teller.found, teller.query, teller.phrasing, teller.found.figure
    verdict = on_figure(teller, figure)
    if not figure.at:
        if not (query.period or verdict):
            return no_data(teller.text)
        return teller.report(verdict, teller.text, _that_day(teller) or _before(teller))
    chosen = next((each for each in found.occurrences if each.at == figure.at), None)
    is_of_all = found.members[1:] and needs_all(query.of)
    count = max(figure.cases, len(found.occurrences))
    if query.measure == "last" and query.period and count > 1 and query.give != "age":
        counted = phrasing.event(query.of, found.members, teller.period, times=phrasing.times(count))
        results = [_result(teller, each) for each in found.occurrences[-_LISTED_TIMES:][::-1]]
        report = teller.report(verdict, teller.sentence(counted), _times(teller, count), results=results)
        return replace(report, left_out=count - len(results))
    order = query.measure if count > 1 or not query.period else ""
    said = phrasing.happened(query.of, chosen, order) if chosen and not is_of_all else teller.said(figure)
    age = phrasing.length((teller.readers.now - figure.at) / SECOND)
    report = teller.report(
        verdict,
        teller.sentence(said),
        teller.say("added.ago", amount=age) * (query.give == "age"),
        results=[_result(teller, chosen)] if chosen else None,
    )
    if query.period or query.measure == "first":
        return report
    # The gaps of the whole record say nothing about the latest change, but its end does.
    record = record_of(teller.readers, found.members)
    ends = [record[1]] if record and record[1] <= teller.readers.now else []
    caveats = tuple(teller.say("reservation.record_ends", end=phrasing.at(end)) for end in ends)
    return replace(report, caveats=caveats, confidence=1.0)


def _result(teller: Teller, occurrence: Occurrence) -> Json:
    text = sentence(teller.phrasing.happened(teller.query.of, occurrence))
    return teller.result(occurrence.entity_id, text, at=teller.phrasing.iso(occurrence.at))


def _times(teller: Teller, count: int) -> str:
    moments = teller.phrasing.moments([each.at for each in teller.found.occurrences[-_SPOKEN_TIMES:]])
    key = "added.all_times" if count <= _SPOKEN_TIMES else "added.last_times"
    return moments and teller.say(key, moments=moments)


def _told_with_times(teller: Teller) -> str:
    occurrences = teller.found.occurrences
    if occurrences[1:]:
        return f"{teller.text} {_times(teller, len(occurrences))}"
    return sentence(teller.phrasing.happened(teller.query.of, occurrences[0]))


def _of_states(teller: Teller) -> str:
    """What somebody would ask next."""
    query, value = teller.query, teller.found.figure.value
    is_of_all = verdict_of(teller) == "all" and query.measure != "count" and not is_set(query.of)
    if value and is_of_all and is_partial(teller):
        broken = teller.further(of=structs.replace(query.of, not_=not query.of.not_), measure="count")
        return _told_with_times(broken) if broken.found.value else ""
    if value:
        return _times(teller, int(value)) if query.measure == "count" and verdict_of(teller) else ""
    period, when = query.period, teller.found.when
    if period and period.hours == _NIGHT and len(when.spans) == 1:
        # Who says "last night" often means its evening too.
        evening = teller.further(period=_day_of(teller, when.start, _EVENING))
        if evening.found.value:
            return evening.text
    if query.measure != "count":
        return ""
    that_day = _that_day(teller)
    if not query.of.by and all(can_last(member, query.of) for member in teller.found.members):
        # It never came on, but it may have been on all along.
        lasted = teller.further(measure="duration")
        if lasted.found.value and not (that_day and is_partial(lasted)):
            return lasted.text
    return that_day


def _that_day(teller: Teller) -> str:
    """When it did happen, if only a part of a day was asked about."""
    when, calendar = teller.found.when, teller.phrasing.calendar
    start, end = calendar.whole_day(calendar.day_of(when.start))
    if when.end > end or when.spans == ((start, end),) or teller.query.while_ or not teller.query.period:
        return ""
    that_day = teller.further(measure="count", period=_day_of(teller, start))
    if not (occurrences := that_day.found.occurrences):
        return ""
    nearest = min(occurrences, key=lambda each: min(abs(each.at - when.start), abs(each.at - when.end)))
    return sentence(teller.phrasing.happened(teller.query.of, nearest))


def _before(teller: Teller) -> str:
    earlier = not teller.query.while_ and last_occurrence(
        teller.readers, teller.query.of, teller.found.when.start
    )
    return teller.say("added.before_that", moment=teller.phrasing.at(earlier.at)) if earlier else ""


def _day_of(teller: Teller, at: Micros, hours: tuple[str, str] | None = None) -> Period:
    day = teller.phrasing.calendar.day_of(at).isoformat()
    return Period(start=day, end=day, hours=hours)


def _with_ends(teller: Teller, said: str) -> str:
    """The readings from and to which it changed."""
    if not (ends := teller.found.figure.ends):
        return said
    first, last = map(teller.amount, ends)
    if teller.found.figure.value:
        return teller.say("amounts.from_to", said=said, first=first, last=last)
    name = teller.phrasing.subject(teller.query.of, teller.found.members)
    return teller.say("figure.level_at", name=name, period=teller.period, amount=first)


def _detail(teller: Teller) -> str:
    figure, measure = teller.found.figure, teller.query.measure
    if measure in ("minimum", "maximum"):
        return reached(teller, figure.at) if not teller.found.when.is_moment else ""
    if measure == "between" and figure.cases == 1 and figure.at:
        return teller.say("added.then", moment=teller.phrasing.at(figure.at))
    if not figure.spread or measure in ("amount", "cost", "longest"):
        return ""
    low, high = map(teller.amount, figure.spread)
    if low == high:
        return ""
    if measure == "usual_time":
        return teller.say("added.mostly_at", after=low, before=high)
    return teller.say(
        "added.mostly" if measure in ("usual", "between") else "added.range", low=low, high=high
    )


def reached(teller: Teller, at: Micros | None) -> str:
    if not at:
        return ""
    is_of_an_hour = teller.past.is_rolled_up(teller.found.members[0].entity_ids[0], (at, at + 1))
    return teller.say("added.in_hour" if is_of_an_hour else "added.then", moment=teller.phrasing.at(at))
