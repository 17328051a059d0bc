"""Tells from a file's content what it holds."""

import json
import re
from contextlib import suppress
from typing import Any

from copilot_core.history.importers.activity_csv import ACTIVITY_COLUMNS, read_activity_csv
from copilot_core.history.importers.energy_csv import ENERGY_COLUMNS, read_energy_csv
from copilot_core.history.importers.habitus_events import read_habitus_events
from copilot_core.history.importers.history_csv import HISTORY_COLUMNS, read_history_csv
from copilot_core.history.importers.recorder import SQLITE_MAGIC, read_recorder
from copilot_core.history.importers.source import ImportSource
from copilot_core.history.importers.table import find_header
from copilot_core.json_object import Json

HISTORY_READERS = {
    "history_csv": read_history_csv,
    "activity_csv": read_activity_csv,
    "energy_csv": read_energy_csv,
    "recorder": read_recorder,
    "habitus_events": read_habitus_events,
}
_TABLES = {"history_csv": HISTORY_COLUMNS, "activity_csv": ACTIVITY_COLUMNS, "energy_csv": ENERGY_COLUMNS}
# The field that holds a list, and the kind of file that has it.
_LISTS = {
    "rules": "habitus_rules",
    "top_rules": "habitus_rules",
    "habits": "habits",
    "candidates": "habitus_candidates",
}
# A title above a table may begin with a bracket too.
_JSON_START = re.compile(r"\{|\[\s*[{\]]")


def recognise(source: ImportSource) -> str | dict[str, Json]:
    """The kind of a history file; or, for a file of patterns, all that it holds of each kind."""
    if source.first_bytes(len(SQLITE_MAGIC)) == SQLITE_MAGIC:
        return "recorder"
    if source.first_bytes(4) == b"PK\x03\x04":
        raise source.error("this is a workbook or a zip archive. Save the sheet as CSV, or unpack it.")
    if not (opening := source.opening().lstrip()):
        raise source.error("the file is empty.")
    if not _JSON_START.match(opening):
        return find_header(source, _TABLES)[0]
    with suppress(ValueError, RecursionError):
        if _is_event(json.loads(opening.partition("\n")[0])):
            return "habitus_events"
    return _patterns(source)


def _patterns(source: ImportSource) -> dict[str, Json]:
    found: dict[str, Json] = {}
    for document in source.json_documents():
        for field, items in _lists(source, document).items():
            if not isinstance(items, list):
                raise source.error(f"{field}: expected a list.")
            found.setdefault(_LISTS[field], {}).setdefault(field, []).extend(items)
    return found


def _lists(source: ImportSource, document: Any) -> Json:
    if isinstance(document, dict) and (lists := {key: document[key] for key in _LISTS if key in document}):
        return lists
    items = document if isinstance(document, list) else [document]
    if any(map(_is_event, items[:1])):
        raise source.error("Habitus events must stand one JSON object a line, in a file of their own.")
    if isinstance(document, list) or "A" in document:
        return {"rules": items}
    if "entities" in document:
        raise source.error("this describes a home. Give it with --home.")
    raise source.error("this JSON has neither a list of rules nor events with a ts field.")


def _is_event(item: object) -> bool:
    return isinstance(item, dict) and "ts" in item and _LISTS.keys().isdisjoint(item)
