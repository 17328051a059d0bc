"""What entities reported, with the history's microseconds turned into the check-up's seconds."""

from typing import NamedTuple

from copilot_core.history.reports import ReportReader, StateReport
from copilot_core.history.states import State
from copilot_core.times import EPOCH, SECOND, from_seconds


class EntityReport(NamedTuple):
    at: float
    state: State
    shows_activity: bool


class EntityReports:
    def __init__(self, reader: ReportReader) -> None:
        self._reader = reader

    def of(self, ref: int, domain: str, start: float, end: float) -> list[EntityReport]:
        """From the last one before `start`."""
        before = self._reader.latest(ref, from_seconds(start) - 1)
        within = self._reader.of(ref, domain, from_seconds(start), from_seconds(end))
        return [_converted(report) for report in (before, *within) if report]

    def latest(self, ref: int, end: float, *, with_value: bool = False) -> EntityReport | None:
        report = self._reader.latest(ref, from_seconds(end), with_value=with_value)
        return _converted(report) if report else None

    def has_changed(self, ref: int, domain: str, start: float, end: float) -> bool:
        return self._reader.has_changed(ref, domain, from_seconds(start), from_seconds(end))

    def last_dropout(self, ref: int, start: float, end: float) -> float:
        """0 if it had none."""
        return (self._reader.last_dropout(ref, from_seconds(start), from_seconds(end)) or EPOCH) / SECOND

    def first_at(self, ref: int) -> float:
        """0 if it has never reported."""
        return (self._reader.first_at(ref) or EPOCH) / SECOND

    def runs(self, start: float, end: float) -> dict[int, list[tuple[float, int | None]]]:
        found = self._reader.runs(from_seconds(start), from_seconds(end))
        return {ref: [(at / SECOND, trigger) for at, trigger in runs] for ref, runs in found.items()}


def _converted(report: StateReport) -> EntityReport:
    return EntityReport(report.at / SECOND, report.state, report.shows_activity)
