"""Puts an entity's past together: from the recorder where that has it, and from the sidecar elsewhere."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from operator import attrgetter
from typing import Final

import orjson
from homeassistant.const import STATE_HOME, STATE_NOT_HOME, STATE_OFF
from homeassistant.core import split_entity_id
from homeassistant.util import dt as dt_util

from .host import Host, Json
from .kept import NO_VALUE, PEOPLE, home_zone_rows, kept_rows, with_time_spelled_out, without_other_places
from .lacks import Lack
from .rows import DESCRIBING, By, Details, Past, Row
from .spans import Span, holds, merged, within, without

MOST_ROWS: Final = 1_500_000
# The two records give one change times that differ by less than this.
SAME_MOMENT_SECONDS: Final = 0.001
# Spans that are meant to touch may miss each other by this much.
TOUCHING_SECONDS: Final = 5
HOME_ZONE: Final = "zone.home"
_RUN_EVENTS: Final = {"automation": "automation_triggered", "script": "script_started"}
_OF_A_ZONE: Final = frozenset({"latitude", "longitude", "radius", "passive"})
_NEEDS_A_PLACE: Final = re.compile("latitude|longitude|distance|closest")
_AT: Final = attrgetter("at")


class Records:
    """`period` includes the lead-in. `on_too_many` must not return."""

    def __init__(self, host: Host, job: Json, period: Span, on_too_many: Callable[[], None]) -> None:
        self._host, self._job, self.period, self._on_too_many = host, job, period, on_too_many
        self._row_count = 0
        self.text = orjson.dumps([job["config"], job["scripts"]]).decode()
        self.recorded: list[Span] = merged(job["recorded"])
        self.heard = merged([*self.recorded, *job["kept"]], TOUCHING_SECONDS)
        self.present, self.past, self.runs = cache(self._present), cache(self._past), cache(self._runs)
        self.own_runs: dict[float, str | None] = {}
        self.own_contexts: set[str] = set()

    def read_own_runs(self) -> None:
        self.own_runs = self.runs(self._job["entity_id"]) if self._job["entity_id"] else {}
        self.own_contexts = set(filter(None, self.own_runs.values()))

    def events(self, event_type: str, containing: str | None = None) -> Iterator[Json]:
        for page in self._pages("events", event_type=event_type, containing=containing):
            yield from page["rows"]

    def last_run_before(self, entity_id: str, moment: float) -> float | None:
        """Of one that has run since, but not in all the earlier record, it is 0: long ago."""
        written = self.present(entity_id).get("attributes", {}).get("last_triggered")
        latest = dt_util.parse_datetime(written) if written else None
        known = [*self.runs(entity_id), *([latest.timestamp(), 0] if latest else [])]
        return max((at for at in known if at < moment), default=None)

    def _pages(self, what: str, end: float | None = None, **fields: object) -> Iterator[Json]:
        for page in self._host.pages(what, self.period[0], end or self.period[1], **fields):
            self._row_count += len(page["rows"])
            if self._row_count > MOST_ROWS:
                self._on_too_many()
            yield page

    def _present(self, entity_id: str) -> Json:
        return self._host.read("present", entity_id=entity_id)

    def _runs(self, entity_id: str) -> dict[float, str | None]:
        """When an automation or script ran, with the context where the recorder has it."""
        events = self.events(_RUN_EVENTS[split_entity_id(entity_id)[0]], f'"{entity_id}"')
        runs = {event["at"]: event["context"][0] for event in events}
        kept = [at for page in self._pages("kept_states", entity_id=entity_id) for at in page["runs"]]
        recorded = within(self.recorded, *self.period)
        return dict(sorted({**{at: None for at in kept if not holds(recorded, at)}, **runs}.items()))

    def _past(self, entity_id: str) -> Past:
        domain, present = split_entity_id(entity_id)[0], self.present(entity_id)
        attributes = present.get("attributes", {})
        describing = DESCRIBING.union(present["capabilities"], _OF_A_ZONE if domain == "zone" else ())
        described = {name: attributes[name] for name in describing.intersection(attributes) - {"restored"}}
        bare = Details(described, is_whole=False, watched=describing.union(present["kept"]))

        if domain in PEOPLE and not _NEEDS_A_PLACE.search(self.text):
            # A zone's trigger looks at them, and then goes by the zones that a person is in.
            bare = replace(bare, watched=bare.watched | {"latitude", "longitude"})

        covered = self.recorded if present["is_recorded"] else []
        recorded = list(self._recorded_rows(entity_id, bare, describing)) if covered else []
        covered = within(covered, recorded[0].at, float("inf")) if recorded else []
        latest = []
        if "state" in present:
            details = Details(attributes)
            latest = [
                Row(present["updated_at"], present["state"], details, True, changed_at=present["changed_at"])
            ]
        kept, known = self._kept_rows(entity_id, bare, [*recorded, *latest], without([self.period], covered))

        rows = [*_enriched(recorded, kept, known, bare), *(row for row in kept if not holds(covered, row.at))]
        rows.sort(key=_AT)
        known = [*covered, *known]
        if latest and not holds(known, latest[0].at):
            rows = sorted([*rows, *latest], key=_AT)
        known += [(row.at, float("inf")) for row in latest]
        if not rows and not latest:
            return Past([Row(0, None, bare, True)], Lack("unknown_entity", entity_id))
        first = rows[0].at if rows else float("inf")
        holes = without(self.heard, within(merged(known, TOUCHING_SECONDS), first, float("inf")))
        rows = _with_holes(
            [Row(0, None, bare, True), *rows], within(holes, max(first, self.period[0]), self.period[1]), bare
        )
        if domain == "input_datetime":
            rows = list(map(with_time_spelled_out, rows))
        if domain == "timer":
            rows = _with_endings_owned(rows)
        if domain in _RUN_EVENTS and "last_triggered" in self.text:
            rows = self._with_last_runs(entity_id, rows)
        return Past(rows, Lack("no_history", entity_id))

    def _recorded_rows(self, entity_id: str, bare: Details, describing: frozenset[str]) -> Iterator[Row]:
        unrecorded = frozenset(self.present(entity_id)["unrecorded"]) - describing
        for page in self._pages("recorded_states", entity_id=entity_id):
            details = {
                int(key): Details({**bare.values, **orjson.loads(text)}, unrecorded)
                for key, text in page["attributes"].items()
            }
            plain = Details(bare.values, unrecorded)
            for at, state, attributes_id, changed_at, is_found, *context in page["rows"]:
                by: By = "this" if context[0] in self.own_contexts else "person" if context[2] else "unknown"
                yield Row(at, state, details.get(attributes_id, plain), is_found, by, context, changed_at)

    def _kept_rows(
        self, entity_id: str, bare: Details, examples: list[Row], missing: list[Span]
    ) -> tuple[list[Row], list[Span]]:
        """With the spans that they cover. Beside the recorder's, a sensor's rows would add nothing."""
        domain = split_entity_id(entity_id)[0]
        if not missing and (domain == "sensor" or entity_id == HOME_ZONE):
            return [], []
        if entity_id == HOME_ZONE:
            people = [key for key in self._job["entity_ids"] if key.startswith("person.")]
            found = {key: self._sent(key, missing[-1][1]) for key in people}
            rows_of = {key: kept_rows("person", sent, bare, (), self._by) for key, (sent, _) in found.items()}
            holes = [hole for _, known in found.values() for hole in without([self.period], known)]
            return home_zone_rows(rows_of, bare), without([self.period], holes) if people else []
        sent, known = self._sent(entity_id, missing[-1][1] if domain == "sensor" else None)
        rows = kept_rows(domain, sent, bare, examples, self._by)
        if domain in PEOPLE and self._tells_places_apart(examples):
            rows = without_other_places(rows)
        return rows, known

    def _sent(self, entity_id: str, end: float | None) -> tuple[list[Json], list[Span]]:
        pages = list(self._pages("kept_states", end, entity_id=entity_id))
        return [row for page in pages for row in page["rows"]], merged(pages[0]["known"])

    def _by(self, row: Json) -> By:
        if row.get("actor") and row["actor"] == self._job["entity_id"]:
            return "this"
        kinds: dict[str, By] = {"user": "person", "automation": "automation", "script": "automation"}
        return kinds.get(row.get("cause", ""), "unknown")

    def _tells_places_apart(self, examples: list[Row]) -> bool:
        """`not_home` is then only the time in no zone at all."""
        zones = [key for key in self._job["entity_ids"] if key.startswith("zone.") and key != HOME_ZONE]
        names = [self.present(key)["attributes"].get("friendly_name") or key for key in zones]
        if any(re.search(rf"\b{re.escape(name)}\b", self.text) for name in (*zones, *names)):
            return True
        usual = (STATE_HOME, STATE_NOT_HOME, *NO_VALUE)
        return STATE_NOT_HOME in self.text and any(row.state not in usual for row in examples)

    def _with_last_runs(self, entity_id: str, rows: list[Row]) -> list[Row]:
        """The recorder leaves that attribute out."""
        times = list(self.runs(entity_id))
        ran = (rows[bisect_right(rows, at, key=_AT) - 1]._replace(at=at, is_found=False) for at in times)
        first, dated = self.last_run_before(entity_id, self.period[0]), []
        for row in sorted([*rows, *ran], key=_AT):
            at = times[index - 1] if (index := bisect_right(times, row.at)) else first
            last = {"last_triggered": None if at is None else dt_util.utc_from_timestamp(at)}
            dated.append(row._replace(details=replace(row.details, values={**row.details.values, **last})))
        return dated


def _enriched(recorded: list[Row], kept: list[Row], known: list[Span], bare: Details) -> Iterator[Row]:
    """The sidecar knows who made a change, and a few attributes that the recorder leaves out."""

    @cache
    def joined(details: Details, more: Details) -> Details:
        return replace(details, values={**more.values, **details.values}, watched=bare.watched)

    @cache
    def unlit(details: Details) -> Details:
        return replace(details, unrecorded=frozenset())

    for row in recorded:
        index = bisect_right(kept, row.at + SAME_MOMENT_SECONDS, key=_AT)
        if index and holds(known, row.at):
            other = kept[index - 1]
            if row.details.unrecorded:
                row = row._replace(details=joined(row.details, other.details))
            if row.at - other.at < SAME_MOMENT_SECONDS:
                # The row before it may only have been purged.
                by = row.by if row.by == "this" or other.by == "unknown" else other.by
                row = row._replace(is_found=row.is_found and other.is_found, by=by)
        is_unlit = row.state == STATE_OFF and "brightness" in row.details.unrecorded
        yield row._replace(details=unlit(row.details)) if is_unlit or row.state == "unavailable" else row


def _with_holes(rows: list[Row], holes: list[Span], bare: Details) -> list[Row]:
    """After a hole, the state is not known until its next row."""
    holes = [(start, end) for start, end in holes if end - start > TOUCHING_SECONDS]
    if not holes:
        return rows
    outside = [
        row for row in rows if not any(start < row.at < end - TOUCHING_SECONDS for start, end in holes)
    ]
    return sorted([*outside, *(Row(start, None, bare, True) for start, _ in holes)], key=_AT)


def _with_endings_owned(rows: list[Row]) -> list[Row]:
    """A timer that runs out has no cause of its own. It is that of its start."""
    for index, (before, row) in enumerate(pairwise(rows), 1):
        is_cancelled = row.by != "unknown" or row.details.values.get("last_transition") == "cancelled"
        if (before.by, before.state, row.state) == ("this", "active", "idle") and not is_cancelled:
            rows[index] = row._replace(by="this")
    return rows
