"""Looks up what a sentence's clauses and times mean in this home."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

from msgspec import structs

from copilot_core.figures.periods import WEEKDAYS, spans_of
from copilot_core.figures.query import Bounds, Condition, Marker, Period, Subject
from copilot_core.home.day_parts import hours_of
from copilot_core.language.wording import read_data
from copilot_core.parsing.clauses import Clause
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.sentence import Sentence
from copilot_core.parsing.subjects import loosely, meant_by, sort_of
from copilot_core.parsing.times import PeriodsRead
from copilot_core.parsing.words import shown

_FIT_FOR_A_CLAUSE = dict.fromkeys(("quantity", "leaning", "unit", "order", "negated", "throughout"))


@dataclass(frozen=True)
class Circumstances:
    """What a sentence says beside its main clause."""

    times: PeriodsRead
    conditions: tuple[Condition, ...] = ()
    marker: Marker | None = None
    # Whether its hours are only those of a part of the day, which people draw differently.
    is_roughly_timed: bool = False

    @property
    def period(self) -> Period | None:
        period = next(iter(self.times.periods), None)
        return structs.replace(period or Period(), event=self.marker) if self.marker else period


class Resolver:
    def __init__(self, sentence: Sentence, setting: Setting) -> None:
        self.sentence, self.setting, self.cue = sentence, setting, sentence.main.cue
        # So that a reply, or a follow-up, can take their place.
        self.doubted: Clause | None = None
        self.subject: Meant | None = None
        self.passed_over: tuple[str, ...] = ()

    def times(self, *, with_evening: bool = False) -> PeriodsRead:
        sentence, cue = self.sentence, self.cue
        earlier = next(iter(sentence.earlier), None)
        if not sentence.times:
            periods = tuple(map(_onward, sentence.earlier)) if cue.onward else sentence.earlier
            periods = tuple(map(_with_evening, periods)) if with_evening else periods
            return PeriodsRead(periods, None, is_undated=False, is_either=False)
        # "More than last week" has one period, and means two.
        compares = cue.compares and not cue.than_usual and all(c.joint != "than" for c in sentence.clauses)
        compares &= not any(piece.cue.link for piece in sentence.main.pieces)
        read = sentence.times.read(
            self.setting.calendar, earlier=earlier, with_evening=with_evening, compares=compares
        )
        if read.is_undated and self._is_of_all_days and not any(each.at for each in read.periods):
            periods = tuple(structs.replace(each, relative=None) for each in read.periods)
            return read._replace(periods=periods, other_half=None)
        if earlier and earlier.start and earlier.end and read.periods and not read.periods[1:]:
            return read._replace(periods=(_among(read.periods[0], earlier, self.setting),))
        return read

    @property
    def _is_of_all_days(self) -> bool:
        """Hours without a day are the latest, but not in "is it warm at night?" or "the coldest night"."""
        cue, first = self.cue, self.sentence.times.words[0].place
        is_ranked = any(p.cue.extreme and p.words[-1].place + 1 == first for p in self.sentence.main.pieces)
        participles = read_data(self.setting.language)["participles"]
        is_perfect = any(re.fullmatch(participles, word.text) for word in self.sentence.main.words)
        is_present = (cue.does or (cue.ongoing and cue.copula and not is_perfect)) and not (
            cue.past or cue.did
        )
        return (
            is_ranked
            or is_present
            or cue.typical == "usual"
            or cue.ever
            or bool(cue.group not in (None, "thing", "room"))
        )

    def is_over_time(self, found: Circumstances) -> bool:
        if found.marker:
            return found.marker.side != "at"
        if period := found.period:
            return not spans_of(period, self.setting.calendar).is_moment
        return bool(found.conditions) or self.cue.ever

    def circumstances(self, *, with_evening: bool = False, with_markers: bool = True) -> Circumstances:
        is_rough = bool(self.sentence.times) and not self.sentence.times.has_clock
        found = Circumstances(self.times(with_evening=with_evening), is_roughly_timed=is_rough)
        for clause in self.sentence.clauses[1:]:
            if clause.joint == "than":
                continue
            cue, meant = clause.cue, self.event(clause, found.period)
            is_a_change = meant.says_change or meant.kind == "presses" or cue.order or cue.event
            is_marker = clause.joint in ("since", "after", "before", "at") or (
                clause.joint == "when" and is_a_change
            )
            is_marker = is_marker or (cue.event and not cue.lasting)
            if is_marker and with_markers:
                if found.marker or cue.negated or meant.conditions:
                    raise unclear(clause)
                side = clause.joint if clause.joint in ("since", "after", "before") else "at"
                marker = Marker(**structs.asdict(meant.subject), side=side, which=cue.order)
                found = replace(found, marker=marker)
            elif meant.passed_over and self._names_the_days_of_a_trip(found):
                self.passed_over = (*self.passed_over[:-1], shown(clause.words))
            elif cue.order or (meant.kind == "presses" and with_markers):
                raise unclear(clause)
            else:
                found = replace(found, conditions=_joined(found.conditions, clause, meant))
        return found

    def _names_the_days_of_a_trip(self, found: Circumstances) -> bool:
        """What was used "on the 28th, when we were at Grandma's" is that of the whole day."""
        is_of_a_meter = self.cue.asks == "how_much" or self.cue.measure == "cost"
        return bool(is_of_a_meter and found.period and found.period.start and found.period.end)

    def event(self, clause: Clause, period: Period | None) -> Meant:
        """Of a clause that has no wishes of its own."""
        for piece in clause.pieces:
            if not piece.is_content and structs.replace(piece.cue, **_FIT_FOR_A_CLAUSE).is_wish:
                raise Doubt("unclear", (shown(piece.words),))
        bounds = reading_bounds(clause)
        if len(clause.limits) > bool(bounds):
            raise unclear(clause)
        mention = Mention(
            clause.words, "states", clause.cue.quantity, bounds, is_condition=True, period=period
        )
        about = self.subject or loosely(self.sentence.main.words, self.setting)
        mention = replace(mention, near=about.place if about else None, main_words=self.sentence.main.words)
        like = clause.like
        if (
            any(piece.cue.pronoun for piece in clause.pieces[:1])
            and not sort_of(clause.words, self.setting).names_something
        ):
            # "Has it been opened since it finished?"
            like = like or self.sentence.main.like or loosely(self.sentence.main.words, self.setting)
        return self.meant(clause, replace(mention, like=None if bounds and not clause.like else like))

    def meant(self, clause: Clause, mention: Mention) -> Meant:
        # The asker may see less by now.
        for earlier in filter(None, (clause.chosen, mention.like)):
            if not self.setting.readers.home.entities.keys() >= set(earlier.entity_ids):
                raise Doubt("unknown_thing")
        try:
            meant = clause.chosen or meant_by(mention, self.setting)
        except Doubt:
            self.doubted = clause
            raise
        self.passed_over += meant.passed_over
        return meant

    @cached_property
    def mention(self) -> Mention:
        """Of the main clause, as far as its words alone tell."""
        clause, period = self.sentence.main, next(iter(self.times().periods), None)
        return Mention(
            clause.words,
            quantity=self.cue.quantity,
            like=clause.like,
            period=period,
            unit=self.cue.unit,
            asks_whether=self.sentence.is_yes_or_no and self.cue.opens and not self.cue.asks,
            is_peak=self.cue.peak and not self.cue.group,
            asks_to_what=self.cue.asks == "what" and self.cue.reached,
        )

    def main(self, mention: Mention) -> Meant:
        self.subject = self.meant(self.sentence.main, mention)
        return self.subject


def reading_bounds(clause: Clause) -> Bounds | None:
    """Its limits that are neither on a count, nor on a length of time, nor on money."""
    limits = [each.bounds for each in clause.limits if not each.is_on_a_figure]
    if len(limits) == 2 and (limits[0].above is None) != (limits[1].above is None):
        above, below = sorted(limits, key=lambda each: each.above is None)
        return Bounds(above=above.above, below=below.below, unit=above.unit or below.unit)
    if limits[1:]:
        raise Doubt("one_at_a_time")
    return next(iter(limits), None)


def negated(subject: Subject) -> Subject:
    if (
        isinstance(subject.is_, bool)
        and not subject.not_
        and isinstance(subject.thing or subject.entity, str)
    ):
        return structs.replace(subject, is_=not subject.is_)
    return structs.replace(subject, not_=not subject.not_)


def unclear(clause: Clause) -> Doubt:
    pieces = sorted(
        [*clause.pieces, *(limit.piece for limit in clause.limits)], key=lambda piece: piece.place
    )
    return Doubt("unclear", (shown([word for piece in pieces for word in piece.words]),))


def _joined(conditions: tuple[Condition, ...], clause: Clause, meant: Meant) -> tuple[Condition, ...]:
    subject = negated(meant.subject) if clause.cue.negated else meant.subject
    if meant.conditions and (clause.is_alternative or clause.cue.negated):
        raise unclear(clause)
    if clause.is_alternative:
        return (*conditions[:-1], structs.replace(conditions[-1], or_=(*conditions[-1].or_, subject)))
    return (*conditions, Condition(**structs.asdict(subject)), *meant.conditions)


def _with_evening(period: Period) -> Period:
    is_night = period.hours == hours_of("night")
    return structs.replace(period, hours=hours_of("evening", "night")) if is_night else period


def _among(period: Period, days: Period, setting: Setting) -> Period:
    """After "from 27 to 29 November", "on Saturday" is the Saturday of those days."""
    calendar = setting.calendar
    spans = spans_of(days, calendar)
    first, last = calendar.day_of(spans.start), calendar.day_of(spans.end - 1)
    dates = (first + timedelta(days=n) for n in range((last - first).days + 1))
    named = [str(each) for each in dates if WEEKDAYS[each.weekday()] == period.relative]
    return structs.replace(period, relative=None, start=named[0], end=named[0]) if len(named) == 1 else period


def _onward(period: Period) -> Period:
    """For "after that"."""
    if not period.at:
        return Period(start=period.relative or period.start)
    if period.relative or period.start:
        return structs.replace(period, at=None, hours=(period.at, "24:00"))
    return (
        Period(start=period.at)
        if len(period.at) > len("24:00")
        else Period(relative="today", hours=(period.at, "24:00"))
    )
