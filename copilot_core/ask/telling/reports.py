"""Picks the way to tell what a query found, and adds what every answer has."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from copilot_core.ask.agents.task import Report, no_data
from copilot_core.ask.phrasing import Phrasing, needs_all, sentence
from copilot_core.ask.telling.groups import grouped
from copilot_core.ask.telling.labels import row_name
from copilot_core.ask.telling.states import since, state
from copilot_core.ask.telling.teller import Teller, no_history
from copilot_core.ask.telling.totals import moment, total
from copilot_core.ask.telling.verdicts import on_contrast
from copilot_core.errors import InvalidRequestError
from copilot_core.figures.charts import chart_of
from copilot_core.figures.engine import run
from copilot_core.figures.errors import CannotTellError, MarkerError, MixedUnitsError
from copilot_core.figures.members import is_set
from copilot_core.figures.members import members as members_of
from copilot_core.figures.query import HistoryQuery
from copilot_core.figures.result import Contrast, Found
from copilot_core.figures.states import can_last
from copilot_core.home.reader import Readers
from copilot_core.json_object import Json
from copilot_core.parsing.question import Question


def answer_to(
    query: HistoryQuery,
    readers: Readers,
    phrasing: Phrasing,
    question: Question | None = None,
    raise_if_cancelled: Callable[[], None] = lambda: None,
) -> Report:
    """Runs the query, and also tells why it gives no figure."""
    try:
        found = run(readers, query, raise_if_cancelled)
    except (MarkerError, CannotTellError, MixedUnitsError) as error:
        return failure_told(error, readers, phrasing)
    return report_of(found, readers, phrasing, question, raise_if_cancelled)


def failure_told(error: InvalidRequestError, readers: Readers, phrasing: Phrasing) -> Report:
    say = phrasing.say
    if isinstance(error, CannotTellError):
        thing = phrasing.things.get(error.key)
        if error.key in readers.home.entities or (thing and thing.kind != "household"):
            name = phrasing.thing_name(thing) if thing else phrasing.name(error.key)
            return no_data(say("untold.cannot_tell", name=name))
        return no_data(say("untold.presence" if error.key == "household" else "untold.nothing"))
    if not isinstance(error, MarkerError):
        return no_data(
            say("untold.mixed_units" if isinstance(error, MixedUnitsError) else "untold.cannot_answer")
        )
    period = phrasing.span(*error.searched)
    if not error.marker:
        return no_data(say("untold.no_trip", period=period))
    members = members_of(readers, error.marker)
    if not (error.is_known and members):
        return no_history(readers, phrasing, members, period, error.searched[0])
    times = phrasing.times(error.count) * bool(error.count)
    counted = sentence(phrasing.event(error.marker, members, period, times=times, never=not error.count))
    if not error.count:
        return no_data(counted)
    return Report(say("untold.which_time", counted=counted), "clarify", confidence=0.0)


def report_of(
    found: Found,
    readers: Readers,
    phrasing: Phrasing,
    question: Question | None = None,
    raise_if_cancelled: Callable[[], None] = lambda: None,
) -> Report:
    teller = Teller(found, readers, phrasing, question, raise_if_cancelled)
    report = _compared(teller, found.contrast) if found.contrast else _told(teller)
    text = f"{report.text} {marker_told(found, phrasing)}".strip()
    if report.status != "answered":
        return replace(report, text=text)
    return replace(report, text=text, chart=chart_of(readers, found), found=found)


def marker_told(found: Found, phrasing: Phrasing) -> str:
    """The change that gave the time, if one did."""
    period = found.query.period
    if not (found.marker and period and (marker := period.event)):
        return ""
    is_open = not (period.relative or period.start or period.at)
    order = marker.which or ("last" if is_open else "")
    return sentence(phrasing.happened(marker, found.marker, order))


def rows_of(found: Found, readers: Readers, phrasing: Phrasing) -> list[Json]:
    """One for each group."""
    teller, iso, rows = Teller(found, readers, phrasing, None, lambda: None), phrasing.iso, []
    for group in found.groups:
        figure = group.figure
        is_a_time = found.query.measure in ("first", "last")
        value = round(figure.value, 4) if isinstance(figure.value, float) else figure.value
        rows.append(
            {
                "key": group.key,
                "name": row_name(teller, group),
                "value": (iso(figure.at) if figure.at else None) if is_a_time else value,
                **({"start": iso(group.span[0]), "end": iso(group.span[1])} if group.span else {}),
                **({"at": iso(figure.at)} if figure.at else {}),
                "coverage": round(figure.coverage, 3),
                "is_estimate": figure.is_estimate,
            }
        )
    return rows


def _told(teller: Teller) -> Report:
    found, query, overall = teller.found, teller.query, teller.found.overall
    if not found.members:
        return teller.nothing_known()
    if query.measure == "since" and not query.group_by:
        return since(teller)
    if query.measure == "state" and not query.group_by:
        return _of_a_set(teller) if is_set(query.of) else state(teller)
    if not found.judged and overall.value is None and not overall.at:
        is_never = query.measure in ("first", "last", "usual_time", "longest", "usual", "between")
        if query.measure == "cost" and teller.further(measure="amount").found.value is not None:
            return no_data(teller.say("untold.no_price"))
        if not is_never or overall.missing >= overall.asked:
            return teller.nothing_known()
    if query.group_by:
        return grouped(teller)
    return moment(teller) if query.measure in ("first", "last") else total(teller)


def _of_a_set(teller: Teller) -> Report:
    """Its members tell more than the one state of all."""
    question, found = teller.question, teller.found
    if question and needs_all(teller.query.of) and question.verdict == "any":
        question = replace(question, verdict="all")
    if len(found.members) == 1 and not can_last(found.members[0], found.query.of):
        return state(
            replace(
                teller, found=replace(found, figure=found.groups[0].figure if found.groups else found.figure)
            )
        )
    by_thing = replace(found, query=structs.replace(found.query, group_by="thing"))
    return _told(replace(teller, found=by_thing, question=question))


def _compared(teller: Teller, contrast: Contrast) -> Report:
    sides = [replace(teller, found=each, question=None) for each in (teller.found, contrast.other)]
    first, second = reports = [_side(side) for side in sides]
    if unanswered := next((each for each in reports if each.status != "answered"), None):
        return unanswered
    sentences, caveats = [first.text, second.text], [*first.caveats, *second.caveats]
    if contrast.values:
        one, other = map(teller.amount, contrast.values)
        lead = contrast.values[0] - contrast.values[1]
        way = "same" if one == other else "more" if lead > 0 else "less"
        if contrast.basis != "whole":
            sentences.append(teller.say(f"compared.{contrast.basis}", first=one, second=other))
        # "3 times more" would be heard as a factor.
        is_bare = teller.query.measure == "count"
        amount = teller.phrasing.reading(abs(lead), None) if is_bare else teller.amount(abs(lead))
        if teller.query.measure == "usual_time":
            amount = teller.phrasing.length(abs(lead))
        sentences.append(teller.say(f"compared.{way}", amount=amount))
        sentences.insert(0, on_contrast(teller, contrast, way))
    is_of_periods = sides[0].found.when != sides[1].found.when and teller.query.measure != "state"
    if is_of_periods and any(side.found.when.end > teller.readers.now + 1 for side in sides):
        caveats.append(teller.say("reservation.unfinished"))
    return replace(
        first,
        text=" ".join(sentences).strip(),
        results=first.results + second.results,
        sources=list({source["id"]: source for source in first.sources + second.sources}.values()),
        confidence=min(first.confidence, second.confidence),
        caveats=tuple(dict.fromkeys(caveats)),
    )


def _side(teller: Teller) -> Report:
    """Without what would follow the figure if it stood alone."""
    report = _told(teller)
    is_plain = report.status == "answered" and not teller.query.group_by and teller.query.measure != "state"
    return replace(report, text=teller.text) if is_plain else report
