"""The parts that every answer about a figure is made of."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from msgspec import structs

from copilot_core.ask.agents.task import MOST_RESULTS, Report, no_data, result_of, sources_of
from copilot_core.ask.phrasing import Phrasing, is_a_person, is_tested, needs_all, sentence
from copilot_core.errors import InvalidRequestError
from copilot_core.figures.engine import run
from copilot_core.figures.members import members as members_of
from copilot_core.figures.query import Bounds, HistoryQuery, Measure, Subject
from copilot_core.figures.result import NO_TIME, Figure, Found, Member
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.json_object import Json
from copilot_core.language.wording import Plural
from copilot_core.parsing.question import Question
from copilot_core.times import DAY, EPOCH, HOUR, MINUTE, SECOND, Micros, Span, common, from_seconds, length
from copilot_core.units import converted

LENGTHS = ("duration", "since", "longest", "usual", "between")
OF_CHANGES = ("count", "first", "last", "usual_time")
WHOLE_SHARE = 99.999
_NEXT_TO_NOTHING = 0.001
# A shorter gap is in the result, but is not worth a sentence.
_SHORTEST_TOLD = 5 * MINUTE
_SMALLEST_SHARE_TOLD = 0.01
# They are one figure of the whole period, which nobody would call an average.
_RATIOS = ("base_load", "self_sufficiency", "solar_share", "solar_self_use")


@dataclass(frozen=True)
class Teller:
    found: Found
    readers: Readers
    phrasing: Phrasing
    question: Question | None
    raise_if_cancelled: Callable[[], None]

    @property
    def query(self) -> HistoryQuery:
        return self.found.query

    @property
    def past(self) -> HistoryReader:
        return self.readers[HistoryReader]

    @property
    def is_of_meters(self) -> bool:
        return all(member.kind == "meter" for member in self.found.members)

    @property
    def is_of_now(self) -> bool:
        return self._is_of_a_moment and self.found.when.end > self.readers.now

    @property
    def _is_of_a_moment(self) -> bool:
        return self.query.measure in ("state", "since") and self.query.group_by in (None, "thing", "room")

    @property
    def is_per_day(self) -> bool:
        """Whether each hour or weekday has the mean of several."""
        when, one = self.found.when, DAY * (7 if self.query.group_by == "weekday" else 1)
        return self.found.is_per_day and when.end - when.start > one + HOUR

    @cached_property
    def period(self) -> str:
        when = self.found.when
        if self._is_of_a_moment:
            return "" if self.is_of_now else self.phrasing.at(when.end - 1)
        return self.phrasing.period(self.query.period, when)

    @cached_property
    def meanwhile(self) -> str:
        return self.phrasing.meanwhile(self.readers, self.query.while_)

    def say(self, key: str, **values: object) -> str:
        return self.phrasing.say(key, **values)

    def further(self, **changes: Any) -> "Teller":
        """Of one figure of the same subject, time and conditions, but for those changes."""
        query = self.query
        plain = HistoryQuery(of=query.of, measure=query.measure, period=query.period, while_=query.while_)
        found = run(self.readers, structs.replace(plain, **changes), self.raise_if_cancelled)
        return replace(self, found=found, question=None)

    def amount(self, value: float) -> str:
        phrasing, measure, unit = self.phrasing, self.query.measure, self.found.figure_unit
        if measure == "count":
            return phrasing.times(value)
        if measure == "usual_time" or (measure in ("first", "last") and self.query.group_by == "day"):
            return phrasing.clock_at(round(value / 60))
        if measure in ("first", "last"):
            return phrasing.point(from_seconds(value))
        if measure in LENGTHS:
            return phrasing.length(converted(value, unit, "s"))
        if unit == "d":
            return self.say("lengths.days", count=round(value))
        return phrasing.money(value, unit) if measure == "cost" else phrasing.reading(value, unit)

    def shown(self, figure: Figure, member: Member | None = None) -> str:
        """As it stands in a list."""
        if isinstance(figure.value, str):
            member = member or self.found.members[0]
            return self.phrasing.being(Subject(is_=figure.value), member)
        return self.say("spoken.never") if figure.value is None else self.amount(figure.value)

    def limited(self, bounds: Bounds) -> str:
        """Such as "more than 2 hours". It is empty where they only ask for any at all."""
        if bounds.below is None and not bounds.above and self.query.measure in ("count", "duration", "share"):
            return ""
        limits = [self.amount(limit) for limit in self.in_unit(bounds) if limit is not None]
        side = "within" if limits[1:] else "below" if bounds.above is None else "above"
        return self.say(f"amounts.{side}", limit=limits[0], upper=limits[-1]) if limits else ""

    def in_unit(self, bounds: Bounds) -> list[float | None]:
        limits = (bounds.above, bounds.below)
        return [
            None if each is None else converted(each, bounds.unit, self.found.figure_unit) for each in limits
        ]

    def said(
        self, figure: Figure, members: Sequence[Member] = (), *, period: str | None = None, name: str = ""
    ) -> str:
        """The figure in a sentence, without its conditions and its full stop."""
        phrasing, measure, value = self.phrasing, self.query.measure, figure.value
        members, period = members or self.found.members, self.period if period is None else period
        if measure in ("first", "last") and figure.at:
            return phrasing.event(self.query.of, members, phrasing.at(figure.at), order=measure, name=name)
        is_never = not (value or self.is_of_meters) and measure in ("count", "duration", "share", "longest")
        if value is None or is_never:
            return self.claim(None, members, period, name)
        amount = self.shown(figure, members[0])
        if measure == "change" and not isinstance(value, str):
            way = "rose" if value > 0 else "fell" if value < 0 else "level"
            name = name or phrasing.subject(self.query.of, members)
            return self.say(f"figure.{way}", name=name, period=period, amount=self.amount(abs(value)))
        if measure == "usual_time":
            amount = self.say("amounts.around", time=amount)
        elif self.is_per_day and figure is not self.found.overall:
            amount = self.say(f"amounts.mean_{self.query.group_by}", amount=amount)
        elif measure == "between" and figure.cases > 1:
            amount = self.say("amounts.usually", amount=amount)
        return self.claim(amount, members, period, name)

    def claim(self, amount: str | None, members: Sequence[Member], period: str, name: str = "") -> str:
        """That the figure had this amount. None is for never, and an empty one for any."""
        phrasing, subject, measure = self.phrasing, self.query.of, self.query.measure
        if amount is None and not name and members[1:] and needs_all(subject) and measure != "between":
            name, state = phrasing.subject(subject, members), phrasing.being(subject, members[0])
            key = "figure.never_all_came" if measure in OF_CHANGES else "figure.never_all"
            return self.say(key, name=name, state=state, period=period)
        if (
            measure == "count"
            and amount
            and members[1:]
            and not (needs_all(subject) or is_a_person(members[0]))
        ):
            name = name or phrasing.together(subject, members)
        if measure in OF_CHANGES:
            order = "usually" if measure == "usual_time" and amount else ""
            return phrasing.event(
                subject, members, period, order=order, times=amount or "", never=amount is None, name=name
            )
        if measure == "between" and (until := self.query.until):
            first = phrasing.event(subject, members, "", name=name, form="clause")
            second = phrasing.event(until, members_of(self.readers, until), "", form="clause")
            key = "figure.between" if amount else "figure.never_between"
            return self.say(key, first=first, second=second, amount=amount, period=period)
        one = phrasing.subject(subject, members)
        key, slots = f"figure.{measure}", {"name": name or one, "period": period, "amount": amount}
        if measure in ("amount", "cost") or (measure == "share" and self.is_of_meters):
            if not name and members[1:]:
                slots["name"] = Plural(self.say("amounts.together", names=one))
            kinds = (
                f"{measure}.{members[0].key}.{members[0].aspect}",
                f"{measure}.{members[0].aspect}",
                measure,
            )
            return phrasing.filled(phrasing.wording.first("metered", *kinds), **slots)
        if measure == "state" or (measure == "mean" and members[0].aspect in _RATIOS):
            is_a_number = members[0].kind in ("readings", "meter") and not is_tested(subject)
            return self.say(
                f"figure.{'reading' if is_a_number else 'state'}{'_then' * (not self.is_of_now)}", **slots
            )
        if not amount:
            nobody = phrasing.subject(subject, members, is_none=True)
            if amount is None and not name and nobody != one:
                slots["name"], amount = nobody, ""
            key = "figure.never_lasted" if amount is None else "figure.lasted"
        state = phrasing.being(subject, members[0])
        return self.say(key, state=f"{state} ({phrasing.by(subject.by)})" if subject.by else state, **slots)

    def sentence(self, said: str) -> str:
        return sentence(said + self.meanwhile)

    @property
    def text(self) -> str:
        """Of all the time and all members together."""
        return self.sentence(self.said(self.found.overall))

    def has_gap(self, figure: Figure) -> bool:
        return figure.missing >= max(_SHORTEST_TOLD, _SMALLEST_SHARE_TOLD * figure.asked)

    def is_complete(self, figure: Figure) -> bool:
        return not (self.has_gap(figure) or figure.lacking)

    def report(
        self, *sentences: str, results: list[Json] | None = None, figure: Figure | None = None
    ) -> Report:
        """By default each entity is a result, with the figure."""
        found, text = self.found, " ".join(filter(None, sentences))
        figure = figure or found.overall
        if results is None:
            results = self.results(found.members, text, figure, value=found.value, unit=found.unit)
        others = [one for each in self.query.while_ for one in (each, *each.or_)] + [self.query.until]
        members = [*found.members, *(m for one in others if one for m in members_of(self.readers, one))]
        marker = [found.marker.entity_id] if found.marker else []
        return Report(
            text,
            value=found.value,
            unit=found.unit,
            results=results[:MOST_RESULTS],
            left_out=len(results[MOST_RESULTS:]),
            sources=sources_of(
                [*(r["entity_id"] for r in results), *marker, *entity_ids_of(members)], "history"
            ),
            confidence=round(figure.coverage, 3) if figure.asked else 1.0,
            caveats=tuple(self._caveats(figure)),
        )

    def results(self, members: Sequence[Member], text: str, figure: Figure, **details: object) -> list[Json]:
        iso, when = self.phrasing.iso, self.found.when
        facts = {
            "measure": self.query.measure,
            "value": round(figure.value, 4) if isinstance(figure.value, float) else figure.value,
            "unit": self.found.figure_unit,
            "start": iso(when.start),
            "end": iso(min(when.end, self.readers.now + 1)),
            "missing_seconds": round(figure.missing / SECOND),
            **({"at": iso(figure.at)} if figure.at else {}),
        }
        return [self.result(key, text, **(facts | details)) for key in entity_ids_of(members)]

    def result(self, entity_id: str, description: str, **details: object) -> Json:
        return result_of(self.readers.home, entity_id, description, **details)

    def nothing_known(self) -> Report:
        """It names the condition, where that is what has no data."""
        if self.found.meanwhile == NO_TIME and self.found.overall.missing < self.found.overall.asked:
            return no_data(self.say("untold.never_held", period=self.period, meanwhile=self.meanwhile))
        if self.query.of.by:
            anyhow = self.further(of=structs.replace(self.query.of, by=None), measure="count")
            if anyhow.found.value:
                return no_data(f"{anyhow.text} {self.say('untold.no_cause')}")
        members: Sequence[Member] = self.found.members
        for condition in self.query.while_:
            with suppress(InvalidRequestError):
                if (other := self.further(of=condition, measure="count", while_=()).found).value is None:
                    members = other.members
        period = self.period or self.phrasing.at(self.readers.now)
        return no_history(self.readers, self.phrasing, members, period, self.found.when.start)

    def _caveats(self, figure: Figure) -> Iterable[str]:
        phrasing, members = self.phrasing, self.found.members
        if self.has_gap(figure):
            record, asked = record_of(self.readers, members), self.found.when.until(self.readers.now)
            if record and 2 * length(common(asked, [(EPOCH, record[0])])) > figure.missing:
                yield self.say("reservation.record_begins", start=phrasing.at(record[0]))
            else:
                yield self.say("reservation.gap", length=phrasing.length(figure.missing / SECOND))
        if lacking := self.found.unknown if self.query.group_by in ("thing", "room") else figure.lacking:
            yield self.say("reservation.others_unknown", count=lacking)
        if figure.left_out:
            yield self.say("reservation.left_out", count=figure.left_out)
        entities = [self.readers.home.entities[key] for key in entity_ids_of(members)]
        adds_power = self.query.measure in ("amount", "cost") and {e.device_class for e in entities} == {
            "power"
        }
        extent = (self.found.when.start, self.found.when.end)
        if figure.is_estimate and any(self.past.is_rolled_up(each.entity_id, extent) for each in entities):
            yield self.say("reservation.rough")
        elif figure.is_estimate and not adds_power:
            yield self.say("reservation.estimate")
        if adds_power:
            yield self.say("reservation.from_power")


def is_of_none(keep: Bounds | None, measure: Measure) -> bool:
    """Whether it keeps only the groups in which it never happened."""
    if not keep or keep.above is not None or keep.below is None:
        return False
    return 0 < keep.below <= (1 if measure in ("count", "state") else _NEXT_TO_NOTHING)


def is_of_all(keep: Bounds | None, measure: Measure) -> bool:
    return bool(keep and measure == "share" and keep.below is None and (keep.above or 0) >= WHOLE_SHARE)


def entity_ids_of(members: Iterable[Member]) -> list[str]:
    return list(dict.fromkeys(key for member in members for key in member.entity_ids))


def record_of(readers: Readers, members: Sequence[Member]) -> Span | None:
    records = list(filter(None, map(readers[HistoryReader].recorded, entity_ids_of(members))))
    return (min(start for start, _ in records), max(end for _, end in records)) if records else None


def no_history(
    readers: Readers, phrasing: Phrasing, members: Sequence[Member], period: str, start: Micros
) -> Report:
    if not members:
        return no_data(phrasing.say("untold.nothing"))
    is_everyone = members[0].key == "household"
    name = (
        phrasing.say("untold.household")
        if is_everyone
        else phrasing.some(list(map(phrasing.member, members)))
    )
    if not (record := record_of(readers, members)):
        return no_data(phrasing.say("untold.never_recorded", name=name))
    ends = phrasing.ends(*map(phrasing.calendar.day_of, (record[0], record[1] - 1)))
    # Within the record it is a gap, which its ends do not explain.
    reach = "" if record[0] <= start < record[1] else phrasing.say("untold.record", **ends)
    return no_data(f"{phrasing.say('untold.no_history', name=name, period=period)} {reach}".strip())
