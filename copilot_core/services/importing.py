"""Imports files. All are read before any is stored, so a mistake in one stores nothing."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import tzlocal
from msgspec import structs

from copilot_core.embeddings.store import PassageStore
from copilot_core.errors import InvalidRequestError
from copilot_core.history.importers.source import DateOrder, HistoryFile, ImportSource
from copilot_core.history.model import Receipt
from copilot_core.history.store import EventStore
from copilot_core.home.home_file import HomeFile, read_home_file
from copilot_core.home.model import Description
from copilot_core.home.store import HomeStore, SettingsStore
from copilot_core.inputs import Check, Request, TimeZone, checked
from copilot_core.json_object import Json
from copilot_core.services.housekeeping import tidy
from copilot_core.services.importing_kinds import HISTORY_READERS, recognise
from copilot_core.services.importing_patterns import Storing, read_candidates, read_habits, read_rules
from copilot_core.services.learning import LearningResult, learn
from copilot_core.services.memory import giving_memory_back
from copilot_core.services.refreshing import refresh
from copilot_core.services.wiring import Services

_PATTERN_READERS = {"habits": read_habits, "habitus_rules": read_rules, "habitus_candidates": read_candidates}


class ImportFiles(Request):
    files: Annotated[Sequence[Path], Check(lambda paths: list(map(Path, paths)))]
    home: Annotated[Path, Check(Path)] | None = None
    time_zone: TimeZone | None = None
    times_in: TimeZone | None = None
    date_order: DateOrder | None = None
    only: Literal["rules"] | None = None


class ImportedFile(Receipt, kw_only=True):
    file: str
    kind: str


class ImportReport(LearningResult):
    files: list[ImportedFile]


def import_files(services: Services, request: ImportFiles) -> ImportReport:
    """Stores history and rule files, or none if one is wrong, then learns.

    A recorder file's log follows it as `wal`.
    The reply has an entry for each kind of content in a file, and one of kind `home` if that has warnings.
    """
    with giving_memory_back():
        reports = store_files(services, request)
    if reports and (warning := _retention_warning(services)):
        reports[-1].warnings.append(warning)
    with giving_memory_back():
        tidy(services)
    return ImportReport(**structs.asdict(learn(services, Request())), files=reports)


def store_files(services: Services, options: ImportFiles) -> list[ImportedFile]:
    home = read_home_file(options.home, services[HomeStore].home) if options.home else HomeFile(Description())
    zone, guessed = _time_zone(services, options.time_zone or home.time_zone)
    # Where the home's clock is UTC, a time without an offset can mean only one thing.
    times_in = options.times_in or ("UTC" if zone in ("UTC", "Etc/UTC") else None)
    sources = [
        ImportSource(path, times_in, options.date_order, services.hooks.progress, zone)
        for path in options.files
    ]
    parts = [part for source in sources for part in _read(source, options)]
    has_history = any(kind in HISTORY_READERS for _, kind, _ in parts)
    sets_zone = bool(options.home or options.time_zone or (guessed and has_history))
    if sets_zone:
        services[HomeStore].extend(replace(home.description, time_zone=zone))
    reports = [_report(source.path, kind, _store(services, content)) for source, kind, content in parts]
    refresh(services)
    services[PassageStore].follow_states()
    remarks = [*home.warnings, *(guessed if sets_zone else [])]
    if remarks and options.home:
        reports.append(_report(options.home, "home", Receipt(warnings=remarks)))
    elif remarks:
        reports[-1].warnings += remarks
    return reports


def _retention_warning(services: Services) -> str | None:
    days = services[SettingsStore].current.keep_days
    if not (days and services[EventStore].coverage.begins_before(services[EventStore].age_limit(days))):
        return None
    return f"History is set to be kept for {days} days, so anything older was left out."


def _time_zone(services: Services, given: str | None) -> tuple[str, list[str]]:
    """The home's, with a warning if it has to be guessed."""
    if given or services[HomeStore].has_time_zone:
        return given or services[HomeStore].home.time_zone.key, []
    try:
        zone = checked(TimeZone, tzlocal.get_localzone_name() or "UTC")
    except (LookupError, ValueError, InvalidRequestError):
        zone = "UTC"
    return zone, [
        f"The home's time zone is not known, so it is taken to be {zone}. If not, give --time-zone."
    ]


def _read(
    source: ImportSource, options: ImportFiles
) -> list[tuple[ImportSource, str, HistoryFile | Storing]]:
    try:
        found = recognise(source)
        if isinstance(found, dict):
            return [
                (source, kind, _read_patterns(source, kind, document)) for kind, document in found.items()
            ]
        if options.only == "rules":
            raise source.error(
                "this is not a rule file: JSON with a list of habits, rules, top_rules or candidates."
            )
        return [(source, found, HISTORY_READERS[found](source))]
    except MemoryError as error:
        raise source.error("there is not enough memory to read it. Split it into parts.") from error


def _read_patterns(source: ImportSource, kind: str, document: Json) -> Storing:
    try:
        return _PATTERN_READERS[kind](document)
    except InvalidRequestError as error:
        raise source.error(f"{error}.") from error


def _store(services: Services, content: HistoryFile | Storing) -> Receipt:
    if not isinstance(content, HistoryFile):
        with services.storage.write():
            return content(services)
    services[HomeStore].add_entities(content.entities)
    receipt = services[EventStore].append(content.batches, from_file=True)
    receipt.warnings[:0] = content.warnings
    return receipt


def _report(path: Path, kind: str, receipt: Receipt) -> ImportedFile:
    return ImportedFile(**structs.asdict(receipt), file=path.name, kind=kind)
