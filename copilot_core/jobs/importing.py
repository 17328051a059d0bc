"""Imports files: all of them, or on any error none."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from copilot_core import validation as v
from copilot_core.errors import InvalidRequestError
from copilot_core.habits.habitus_rules import RULE_LISTS
from copilot_core.history.importers.habitus_events import read_habitus_events
from copilot_core.history.importers.history_csv import read_history_csv
from copilot_core.history.importers.recorder import SQLITE_MAGIC, read_recorder
from copilot_core.history.importers.source import DateOrder, HistoryFile, Source
from copilot_core.home.home_file import read_home_file
from copilot_core.home.model import Description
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
_LONGEST_JSON = 50_000_000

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
    description = _description(stores, options)
    # Where the home's clock is UTC, a time without an offset can mean only one thing.
    zone = description.time_zone if description else stores.homes.home.time_zone.key
    times_in = options.times_in or ("UTC" if zone in ("UTC", "Etc/UTC") else None)
    # Read before writing begins, so that live events are held up no longer than they must be.
    files = [_read(Source(path, times_in, options.date_order, progress), options) for path in paths]
    with stores.storage.write():
        if description:
            stores.homes.extend(description)
        reports = [_store(stores, *file) for file in files]
        if reports and not stores.homes.has_time_zone and options.only is None:
            reports[-1]["warnings"].append(
                "The home's time zone is not known, so times of day are in UTC. Give --time-zone."
            )
        refresh(stores)
        refresh_states(stores)
    return reports


def _description(stores: Stores, options: ImportOptions) -> Description | None:
    if not (options.home or options.time_zone):
        return None
    known_zone = stores.homes.home.time_zone.key
    description = read_home_file(options.home, known_zone) if options.home else Description()
    return replace(description, time_zone=options.time_zone or description.time_zone)


def _read(source: Source, options: ImportOptions) -> tuple[Source, str, Any]:
    kind, document = _recognise(source)
    if kind in _PATTERN_IMPORTERS:
        return source, kind, document
    if options.only == "rules":
        raise source.error(
            "this is not a rule file: JSON with a list of habits, rules, top_rules or candidates."
        )
    return source, kind, _HISTORY_READERS[kind](source)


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
    return {"file": source.path.name, "kind": kind, **asdict(receipt)}


def _recognise(source: Source) -> tuple[str, Any]:
    """The kind of file, and for a single JSON document its content."""
    if source.first_bytes(len(SQLITE_MAGIC)) == SQLITE_MAGIC:
        return "recorder", None
    if source.first_bytes(4) == b"PK\x03\x04":
        raise source.error(
            "this is a workbook or a zip archive. Save the sheet as 'CSV UTF-8', or unpack it."
        )
    with source.text() as file:
        start = file.read(1000).lstrip()
        if not start:
            raise source.error("the file is empty.")
        if not start.startswith(("{", "[{", "[\n", "[\r", "[]")):
            return "history_csv", None
        text = start + file.read(_LONGEST_JSON)
    try:
        document, _ = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        raise source.error(f"this is not valid JSON ({error.msg}).", error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise source.error(f"this is not valid JSON ({error}).") from error
    if isinstance(document, list):
        if any(isinstance(item, dict) and "ts" in item for item in document[:1]):
            raise source.error("Habitus events must stand one JSON object a line, not in a list.")
        return "habitus_rules", {"rules": document}
    if any(key in document for key in RULE_LISTS):
        return "habitus_rules", document
    if "habits" in document:
        return "habits", document
    if "candidates" in document:
        return "habitus_candidates", document
    if "entities" in document:
        raise source.error("this describes a home. Give it with --home.")
    if "ts" not in document:
        raise source.error("this JSON has neither a list of rules nor events with a ts field.")
    return "habitus_events", None
