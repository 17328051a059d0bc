"""Takes the query's measure of some members, over any parts of its time."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.aspects import is_power
from copilot_core.figures.causes import CauseTest
from copilot_core.figures.change_gauges import of_changes
from copilot_core.figures.courses import within
from copilot_core.figures.errors import MixedUnitsError
from copilot_core.figures.inquiry import ADDITIVE, OF_METERS, OF_NUMBERS, Inquiry
from copilot_core.figures.query import Measure
from copilot_core.figures.reading_gauges import change, counted, of_readings, of_timeline
from copilot_core.figures.result import NO_TIME, Figure, Member
from copilot_core.figures.series import Cells, is_rough, sampled, state_at
from copilot_core.figures.states import RUN_DOMAINS, can_last, literals, state_test
from copilot_core.history.states import has_value
from copilot_core.home.model import domain_of
from copilot_core.things.model import Source
from copilot_core.times import Micros, Span, length
from copilot_core.units import base_of, conversion

_UNITS = dict.fromkeys(("duration", "since", "longest", "usual", "between"), "s") | {"share": "%"}
_MOST_MOMENTS, _MOST_FIGURES = 10_000, 500_000


class Gauge:
    """Gives a figure for each cell, of the time in it in which the conditions held."""

    def __init__(
        self, inquiry: Inquiry, cells: Cells, measure: Measure | None = None, *, are_stretches: bool = False
    ) -> None:
        """Stretches are taken whole, whatever the conditions did meanwhile."""
        self._inquiry, self._asked, self._are_stretches = inquiry, cells, are_stretches
        self._cells = cells if are_stretches else list(map(inquiry.while_held, cells))
        self._measure, self._singles = (
            measure or inquiry.query.measure,
            dict[tuple[str, str | None], list[Figure]](),
        )
        # It is known once something has been measured.
        self.unit = _UNITS.get(self._measure)
        is_a_share = inquiry.whole and not measure
        self._amounts = Gauge(inquiry, cells, "amount", are_stretches=are_stretches) if is_a_share else None
        moments = {"state": len(cells), "since": len(cells), "change": 2 * sum(map(len, self._cells))}
        size = len(inquiry.members)
        if moments.get(self._measure, 0) * size > _MOST_MOMENTS or len(cells) * size > _MOST_FIGURES:
            raise InvalidRequestError(
                "group_by: there are too many groups for so many members. Ask for less."
            )

    def figures(
        self, among: Sequence[Member], by: CauseTest | None = None, *, as_set: bool = False
    ) -> list[Figure]:
        """`as_set` counts those that are in a state, also if there is just one."""
        inquiry = self._inquiry
        if self._amounts and inquiry.whole:
            return list(map(_share, self._amounts.figures(among), self._amounts.figures([inquiry.whole])))
        if self._measure not in (*OF_NUMBERS, "state"):
            found = of_changes(inquiry, among, self._cells, by)
        elif len(among) == 1 and not (as_set and self._measure == "state"):
            found = self._single(among[0])
        else:
            found = self._of_set(among)
        if not inquiry.held or self._are_stretches:
            return found
        return list(map(self._with_conditions, found, self._asked, self._cells))

    def _with_conditions(self, figure: Figure, asked: Sequence[Span], cell: Sequence[Span]) -> Figure:
        held = self._inquiry.held
        judged = length(within(held.known, asked)) if held else NO_TIME
        if judged and not cell and self._measure in ADDITIVE:
            figure = Figure(0)
        missing = length(asked) - judged + figure.missing
        is_estimate = figure.is_estimate or bool(held and held.is_estimate)
        return replace(figure, asked=length(asked), missing=missing, is_estimate=is_estimate)

    def _single(self, member: Member) -> list[Figure]:
        if (member.key, member.aspect) in self._singles:
            return self._singles[member.key, member.aspect]
        inquiry, measure, cells, unit = self._inquiry, self._measure, self._cells, member.unit
        inquiry.check()
        if measure in OF_METERS:
            found, unit = counted(
                inquiry.readers, member, cells, is_cost=measure == "cost", are_runs=self._are_stretches
            )
        elif measure == "state":
            found = [self._state(member, spans[-1][1] - 1) if spans else Figure() for spans in cells]
        elif measure == "change":
            found = [change(inquiry.readers, member, spans) for spans in cells]
        else:
            found = of_readings(inquiry.readers, member, measure, cells, inquiry.reach)
        self._singles[member.key, member.aspect] = found = self._in_one_unit(member, found, unit)
        return found

    def _in_one_unit(self, member: Member, figures: list[Figure], unit: str | None) -> list[Figure]:
        """That of the query if it fits, and else that of the first member that has a number."""
        if not unit or (self.unit and all(isinstance(each.value, str | None) for each in figures)):
            return figures
        wanted = self._inquiry.query.unit
        self.unit = self.unit or (wanted if base_of(wanted) == base_of(unit) else unit)
        if base_of(self.unit) != base_of(unit):
            raise MixedUnitsError(f"of: {member.key} is in {unit}, and others of the set are in {self.unit}.")
        if unit == self.unit:
            return figures
        factor, offset = conversion(unit, self.unit)

        def both(pair: tuple[float, float] | None) -> tuple[float, float] | None:
            return pair and (pair[0] * factor + offset, pair[1] * factor + offset)

        shift = 0 if self._measure == "change" else offset
        return [
            each
            if isinstance(each.value, str | None)
            else replace(
                each, value=each.value * factor + shift, spread=both(each.spread), ends=both(each.ends)
            )
            for each in figures
        ]

    def _state(self, member: Member, at: Micros) -> Figure:
        readers, subject = self._inquiry.readers, self._inquiry.of.subject
        if domain_of(member.key) in RUN_DOMAINS and member.kind == "presses":
            # Its runs have no state, so this is whether it is enabled.
            member = member._replace(kind="states", sources=(Source(member.key, ""),))
        state = state_at(readers, member, at)
        test = state_test(member, subject) if can_last(member, subject) else None
        if state is None or not (has_value(state) or (test and test(state)) or state in literals(subject)):
            return Figure(asked=Micros(1), missing=Micros(1))
        is_estimate = at < readers.now and is_rough(readers, member, (at, at + 1))
        return Figure(state, at, test(state) if test else None, Micros(1), is_estimate=is_estimate)

    def _of_set(self, among: Sequence[Member]) -> list[Figure]:
        inquiry = self._inquiry
        are_powers = all(is_power(inquiry.readers, member) for member in among)
        if are_powers and self._measure in ("minimum", "maximum", "median"):
            watts = [member._replace(unit=among[0].unit) for member in among]
            line = sampled(inquiry.readers, watts, inquiry.reach)
            found = of_timeline(line, self._measure, self._cells, is_estimate=True)
            return self._in_one_unit(among[0], found, among[0].unit)
        is_summed = are_powers or self._measure in OF_METERS
        return [self._together(each, is_summed) for each in zip(*map(self._single, among), strict=True)]

    def _together(self, figures: Sequence[Figure], is_summed: bool) -> Figure:
        if not (known := [each for each in figures if each.value is not None]):
            return replace(figures[0], lacking=len(figures))
        spreads = [end for each in known for end in each.spread or ()]
        figure = Figure(
            at=known[0].at if self._measure == "state" else None,
            asked=known[0].asked,
            missing=min(each.missing for each in known),
            is_estimate=any(each.is_estimate for each in known),
            left_out=sum(each.left_out for each in known),
            spread=(min(spreads), max(spreads)) if spreads and not is_summed else None,
            lacking=len(figures) - len(known),
        )
        numbers = [float(each.value) for each in known if not isinstance(each.value, str | None)]
        if verdicts := [each.holds for each in known if each.holds is not None]:
            is_so = all(verdicts) if self._inquiry.of.needs_all else any(verdicts)
            is_open = is_so and self._inquiry.of.needs_all and figure.lacking
            return replace(figure, value=sum(verdicts), holds=None if is_open else is_so, cases=len(verdicts))
        if len(numbers) < len(known):
            return replace(figure, value=len(known), cases=len(known))
        if self._measure in ("minimum", "maximum"):
            best = known[numbers.index((min if self._measure == "minimum" else max)(numbers))]
            return replace(figure, value=best.value, at=best.at)
        return replace(
            figure, value=(sum if is_summed else median if self._measure == "median" else fmean)(numbers)
        )


def _share(part: Figure, whole: Figure) -> Figure:
    has_both = not isinstance(part.value, str | None) and not isinstance(whole.value, str | None)
    return replace(
        part,
        value=100 * float(part.value or 0) / float(whole.value) if has_both and whole.value else None,
        missing=max(part.missing, whole.missing),
        is_estimate=part.is_estimate or whole.is_estimate,
        spread=None,
    )
