"""Imports files: all of them, or on any error none."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import tzlocal

from copilot_core import validation as v
from copilot_core.errors import InvalidRequestError
from copilot_core.history.importers.habitus_events import read_habitus_events
from copilot_core.history.importers.history_csv import read_history_csv
from copilot_core.history.importers.recorder import read_recorder
from copilot_core.history.importers.source import DateOrder, HistoryFile, Source
from copilot_core.history.model import Receipt
from copilot_core.home.home_file import HomeFile, read_home_file
from copilot_core.home.model import Description
from copilot_core.jobs.importing_kinds import recognise
from copilot_core.jobs.importing_patterns import import_candidates, import_habits, import_rules
from copilot_core.jobs.refreshing import refresh, refresh_states
from copilot_core.jobs.stores import Stores
from copilot_core.progress import Progress

_HISTORY_READERS = {
    "history_csv": read_history_csv,
    "recorder": read_recorder,
    "habitus_events": read_habitus_events,
}
_PATTERN_IMPORTERS = {
    "habits": import_habits,
    "habitus_rules": import_rules,
    "habitus_candidates": import_candidates,
}

OPTION_FIELDS = {
    "time_zone": v.time_zone,
    "times_in": v.time_zone,
    "date_order": v.one_of("dmy", "mdy"),
    "only": v.one_of("rules"),
}


@dataclass(frozen=True)
class ImportOptions:
    home: Path | None = None
    time_zone: str | None = None
    times_in: str | None = None
    date_order: DateOrder | None = None
    only: str | None = None


def import_files(
    stores: Stores, paths: Sequence[Path], options: ImportOptions, progress: Progress
) -> list[dict[str, Any]]:
    given = {name: getattr(options, name) for name in OPTION_FIELDS}
    options = replace(options, **v.validated(v.record({}, OPTION_FIELDS), given))
    home = read_home_file(options.home, stores.homes.home) if options.home else HomeFile(Description())
    zone, guessed = _time_zone(stores, options.time_zone or home.time_zone)
    # Where the home's clock is UTC, a time without an offset can mean only one thing.
    times_in = options.times_in or ("UTC" if zone in ("UTC", "Etc/UTC") else None)
    # Read before writing begins, so that live events are held up no longer than they must be.
    sources = [Source(path, times_in, options.date_order, progress) for path in paths]
    parts = [part for source in sources for part in _read(source, options)]
    has_history = any(kind in _HISTORY_READERS for _, kind, _ in parts)
    sets_zone = bool(options.home or options.time_zone or (guessed and has_history))
    with stores.storage.write():
        if sets_zone:
            stores.homes.extend(replace(home.description, time_zone=zone))
        reports = [_store(stores, *part) for part in parts]
        refresh(stores)
        refresh_states(stores)
    remarks = [*home.warnings, *(guessed if sets_zone else [])]
    if remarks and options.home:
        reports.append(_report(options.home, "home", Receipt(warnings=remarks)))
    elif remarks:
        reports[-1]["warnings"] += remarks
    return reports


def _time_zone(stores: Stores, given: str | None) -> tuple[str, list[str]]:
    """The home's, with a warning if it has to be guessed."""
    if given or stores.homes.has_time_zone:
        return given or stores.homes.home.time_zone.key, []
    try:
        zone = v.validated(v.time_zone, tzlocal.get_localzone_name() or "UTC")
    except (LookupError, ValueError, InvalidRequestError):
        zone = "UTC"
    return zone, [
        f"The home's time zone is not known, so it is taken to be {zone}. If not, give --time-zone."
    ]


def _read(source: Source, options: ImportOptions) -> list[tuple[Source, str, Any]]:
    try:
        found = recognise(source)
        if isinstance(found, dict):
            return [(source, kind, document) for kind, document in found.items()]
        if options.only == "rules":
            raise source.error(
                "this is not a rule file: JSON with a list of habits, rules, top_rules or candidates."
            )
        return [(source, found, _HISTORY_READERS[found](source))]
    except MemoryError as error:
        raise source.error("there is not enough memory to read it. Split it into parts.") from error


def _store(stores: Stores, source: Source, kind: str, content: Any) -> dict[str, Any]:
    if isinstance(content, HistoryFile):
        stores.homes.add_entities(content.entities)
        receipt = stores.events.append(content.batches, from_file=True)
        receipt.warnings[:0] = content.warnings
    else:
        try:
            receipt = _PATTERN_IMPORTERS[kind](stores, content)
        except InvalidRequestError as error:
            raise source.error(f"{error}.") from error
    return _report(source.path, kind, receipt)


def _report(path: Path, kind: str, receipt: Receipt) -> dict[str, Any]:
    return {"file": path.name, "kind": kind, **asdict(receipt)}
