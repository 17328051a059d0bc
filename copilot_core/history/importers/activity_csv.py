"""Reads the CSV file that the Activity panel downloads: changes with their causes, and automations' runs."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from copilot_core.history.importers.activity_causes import RUN_KINDS, RowOrigin, Runs
from copilot_core.history.importers.activity_changes import STARTING, EntityHistory, Logged, history_of
from copilot_core.history.importers.batching import BATCH_ROWS, change_batches
from copilot_core.history.importers.entities import is_wanted, read_entity_id
from copilot_core.history.importers.happenings import is_earlier_press
from copilot_core.history.importers.recording import Recording
from copilot_core.history.importers.source import HistoryFile, ImportSource
from copilot_core.history.importers.spelling import Spelling
from copilot_core.history.importers.table import Header, Table
from copilot_core.history.importers.times import TimeReader
from copilot_core.history.model import Batch
from copilot_core.history.states import PRESS_DOMAINS, has_value
from copilot_core.home.model import Entity, domain_of
from copilot_core.home.private_states import StateFilter
from copilot_core.inputs import MAX_TEXT
from copilot_core.times import EPOCH, FOREVER, Micros, Span, common, merged, without

ACTIVITY_COLUMNS = ("time", "entity_id", "state")
MOST_ROWS = 250_000
# Stands for Home Assistant itself, whose rows have no entity.
_ITSELF = ""


class _Entry(NamedTuple):
    """A row beside its entity, time and state."""

    event_type: str
    name: str
    message: str
    source: str
    context_id: str
    origin: RowOrigin | None


_Activity = Recording[_Entry]


def read_activity_csv(source: ImportSource) -> HistoryFile:
    spelling = Spelling(source)
    recording, warnings = _read(source, spelling)
    entity_ids = list(filter(is_wanted, recording.entity_ids))
    runs, names = _runs_and_names(recording, entity_ids)
    starts, outages = _restarts(recording)
    starting = merged((at - STARTING, at + STARTING) for at in starts)
    histories = {
        key: history_of(key, list(_logged(recording, spelling, runs, key)), recording.precision, starting)
        # A script is credited only until its `off`, which must be stored first.
        for key in sorted(entity_ids, key=lambda key: domain_of(key) != "script")
    }
    if holes := sum(len(history.unknown) for history in histories.values()):
        warnings.append(
            f"{holes} rows repeat the state before them, so the time between is not known. "
            "Was the download filtered by cause?"
        )
    named = {
        key
        for run in (*runs.listed, *runs.implied.values())
        for key in (run.entity_id, run.trigger_entity_id)
        if key and is_wanted(key)
    }
    entities = (Entity(key, names.get(key, "")) for key in sorted(named | names.keys()))
    batches = _batches(recording, runs, histories, without(recording.spans, outages))
    admitted = tuple(entity for entity in entities if StateFilter(entity).admits_all)
    return HistoryFile(recording.reported(batches, source.progress), admitted, warnings)


def _read(source: ImportSource, spelling: Spelling) -> tuple[_Activity, list[str]]:
    table, recording = Table(source, ACTIVITY_COLUMNS), _Activity()
    times = TimeReader(source, partial(table.column, "time"))
    # Rows that say the same share one copy.
    entries: dict[_Entry, _Entry] = {}
    for line, header, row in table.rows():
        if recording.row_count == MOST_ROWS:
            raise source.error(f"it has more than {MOST_ROWS:,} rows. Download shorter periods.", line)
        written_id, state = header.cell(row, "entity_id"), header.cell(row, "state")
        spelling.watch(state, line)
        try:
            time, entry = times.read(header.cell(row, "time")), _entry(header, row, is_change=bool(state))
            # A message may name anything as its entity.
            is_message = not state and not is_wanted(written_id.lower())
            entity_id = _ITSELF if is_message else read_entity_id(written_id)
            recording.add(entity_id, state, time, entries.setdefault(entry, entry))
        except ValueError as error:
            raise source.error(str(error), line) from error
    spelling.settle()
    return recording, [*times.warnings, *recording.settle_repeated_hour(), *recording.precision_warnings]


def _entry(header: Header, row: Sequence[str], *, is_change: bool) -> _Entry:
    def cell(column: str) -> str:
        if "\0" in (text := header.cell(row, column)):
            raise ValueError(f"{column} is not text. Is the file damaged?")
        return " ".join(text[:MAX_TEXT].split())

    origin = RowOrigin._make(cell(f"context_{name}").lower() for name in RowOrigin._fields)
    has_causes = header.positions("context_user_id") and header.positions("context_entity_id")
    return _Entry(
        cell("event_type"),
        cell("name"),
        cell("message").lower(),
        cell("source").lower(),
        "" if is_change else cell("context_id").upper(),
        origin if has_causes or any(origin) else None,
    )


def _runs_and_names(recording: _Activity, entity_ids: Sequence[str]) -> tuple[Runs, dict[str, str]]:
    runs, names = Runs(), {}
    for entity_id in entity_ids:
        can_run, seen = domain_of(entity_id) in RUN_KINDS, set()
        for at, state, entry in recording.rows(entity_id):
            if entry is None:
                continue
            is_run = can_run and not state and entry.message.startswith(("triggered", "started"))
            if is_run and (at, entry.context_id) not in seen:
                seen.add((at, entry.context_id))
                runs.add(entity_id, at, entry.context_id, entry.source, entry.origin)
            # Any other message has the name of whoever wrote it.
            if entry.name and (state or is_run):
                names[entity_id] = entry.name
    return runs, names


def _restarts(recording: _Activity) -> tuple[list[Micros], list[Span]]:
    """When Home Assistant started, and when it was off."""
    rows = recording.rows(_ITSELF) if _ITSELF in recording.entity_ids else ()
    said = [(at, entry.message) for at, _, entry in rows if entry and entry.name.lower() == "home assistant"]
    if not said:
        return [], []
    times = np.sort(np.concatenate([recording.times(key) for key in recording.entity_ids])).tolist()
    starts, outages = [], []
    for (since, before), (at, message) in pairwise([(EPOCH, ""), *said, (FOREVER, "")]):
        if message == "started":
            starts.append(at)
        if before == "stopped":
            outages.append((since, at))
        elif message == "started" and (index := bisect_left(times, at - STARTING)):
            # It had crashed, some time after its last row.
            outages.append((max(since, times[index - 1]), at))
    return starts, merged(outages)


def _logged(recording: _Activity, spelling: Spelling, runs: Runs, entity_id: str) -> Iterator[Logged]:
    for at, state, entry in recording.rows(entity_id):
        if state and entry:
            state, why = spelling.state(entity_id, state), runs.explain(entry.origin, at)
            if domain_of(entity_id) in PRESS_DOMAINS and has_value(state):
                yield Logged(at, entry.event_type or state, why, is_earlier_press(state, at))
            else:
                yield Logged(at, state, why)


def _batches(
    recording: _Activity,
    runs: Runs,
    histories: dict[str, EntityHistory],
    listening: Sequence[Span],
) -> Iterator[Batch]:
    """The file vouches only for the entities that it has rows of: a sensor with a unit is never listed."""
    for first in range(0, len(runs.listed), BATCH_ROWS):
        yield Batch(runs=runs.listed[first : first + BATCH_ROWS], precision=recording.precision)
    listed = {run.entity_id for run in runs.listed}
    for entity_id, (changes, unknown) in histories.items():
        since = EPOCH if entity_id in listed else changes[0].at if changes else FOREVER
        coverage = without(common(listening, [(since, FOREVER)]), merged(unknown))
        for batch in change_batches(entity_id, changes, coverage, recording.precision):
            yield replace(batch, runs=runs.implied_by(batch.changes))
