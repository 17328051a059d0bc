"""Writes states and statistics straight into the recorder's SQLite tables.

The recorder would take ten times as long for the states, and compiles no statistics for the past.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Final

from homeassistant.components.recorder.core import Recorder
from homeassistant.components.recorder.db_schema import StateAttributes, StatesMeta, StatisticsRuns
from homeassistant.components.recorder.models import StatisticMeanType, StatisticMetaData, process_timestamp
from homeassistant.components.recorder.statistics import STATISTIC_UNIT_TO_UNIT_CONVERTER
from homeassistant.components.recorder.tasks import RecorderTask
from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from .layout import ENTITIES
from .life import HOUR, Happening
from .periods import Reading, means, sums
from .specs import EntitySpec
from .tariffs import COST_SENSORS

SHORT_PERIOD_SECONDS: Final = 300
# The dashboard draws today's power from the short periods, and the recorder carries on from the last one.
SHORT_PERIODS_KEPT_SECONDS: Final = 25 * HOUR
SPECS: Final = ENTITIES | {
    entity_id: EntitySpec(entity_id, device_class="monetary", unit="EUR", state_class="total")
    for entity_id in COST_SENSORS.values()
}


async def async_write_past(hass: HomeAssistant, happenings: Sequence[Happening]) -> None:
    """For happenings that have no cause to record. Their sensors must not be there yet."""
    task = _WritePast(happenings)
    get_instance(hass).queue_task(task)
    await asyncio.wrap_future(task.done)


@dataclass
class _WritePast(RecorderTask):
    """Runs in the recorder's thread, so nothing else writes meanwhile."""

    happenings: Sequence[Happening]
    done: Future[None] = field(default_factory=Future)

    def run(self, instance: Recorder) -> None:
        try:
            with session_scope(session=instance.get_session()) as session:
                _write_states(instance, session, self.happenings)
                _write_statistics(instance, session, self.happenings)
        except Exception as err:
            self.done.set_exception(err)
        else:
            self.done.set_result(None)


def _write_states(recorder: Recorder, session: Session, happenings: Sequence[Happening]) -> None:
    began = happenings[0].at
    metadata_ids = _metadata_ids(recorder, session, {happening.entity_id for happening in happenings})
    fixed = {entity_id: _fixed_attributes(entity_id, began) for entity_id in metadata_ids}
    first_set, first_state = _next_id(session, "state_attributes"), _next_id(session, "states")
    sets: dict[bytes, int] = {}
    # By entity id: the last row's id and state, and since when it has had that state.
    latest: dict[str, tuple[int, str, float]] = {}
    rows = []
    for state_id, (at, entity_id, state, _, _, attributes) in enumerate(happenings, first_state):
        set_id = sets.setdefault(
            json_bytes(attributes) if attributes else fixed[entity_id], first_set + len(sets)
        )
        old_id, old_state, changed = latest.get(entity_id, (None, None, at))
        changed = changed if state == old_state else at
        latest[entity_id] = state_id, state, changed
        context_id = (int(at * 1000) << 80 | state_id).to_bytes(16)  # A ULID begins with its time.
        last_changed = None if changed == at else changed
        rows.append(
            (state_id, metadata_ids[entity_id], state, at, last_changed, old_id, set_id, context_id, 0)
        )
    _insert(
        session,
        "state_attributes",
        "attributes_id, hash, shared_attrs",
        (
            (set_id, StateAttributes.hash_shared_attrs_bytes(text), text.decode())
            for text, set_id in sets.items()
        ),
    )
    columns = "state_id, metadata_id, state, last_updated_ts, last_changed_ts, old_state_id, attributes_id"
    _insert(session, "states", f"{columns}, context_id_bin, origin_idx", rows)


def _metadata_ids(recorder: Recorder, session: Session, entity_ids: set[str]) -> dict[str, int]:
    known = recorder.states_meta_manager.get_many(entity_ids, session, True)
    added = {
        entity_id: StatesMeta(entity_id=entity_id) for entity_id in entity_ids if not known.get(entity_id)
    }
    session.add_all(added.values())
    session.flush()
    return {entity_id: known.get(entity_id) or added[entity_id].metadata_id for entity_id in entity_ids}


def _fixed_attributes(entity_id: str, began: float) -> bytes:
    spec = SPECS.get(entity_id) or EntitySpec(entity_id)
    attributes = {
        "device_class": spec.device_class,
        "unit_of_measurement": spec.unit,
        "state_class": spec.state_class,
        "options": spec.options,
        "last_reset": spec.device_class == "monetary" and dt_util.utc_from_timestamp(began).isoformat(),
    }
    return json_bytes({name: value for name, value in attributes.items() if value})


def _write_statistics(recorder: Recorder, session: Session, happenings: Sequence[Happening]) -> None:
    """Up to where the recorder has compiled its own, so that no period is missing or there twice."""
    last_run = process_timestamp(session.scalars(select(func.max(StatisticsRuns.start))).one())
    began, until = int(happenings[0].at), int(last_run.timestamp()) + SHORT_PERIOD_SECONDS
    for entity_id, readings in _readings(happenings).items():
        spec = SPECS[entity_id]
        metadata = _describe(spec)
        _, metadata_id = recorder.statistics_meta_manager.update_or_add(session, metadata, {})
        is_drawn_finely = spec.device_class == "power" or entity_id.endswith("state_of_charge")
        recent = max(began, until - (SHORT_PERIODS_KEPT_SECONDS if is_drawn_finely else HOUR))
        for table, starts in (
            ("statistics", range(began, until - HOUR + 1, HOUR)),
            ("statistics_short_term", range(recent, until, SHORT_PERIOD_SECONDS)),
        ):
            if metadata["has_sum"]:
                reset = began if spec.device_class == "monetary" else None
                rows = ((metadata_id, until, reset, *figures) for figures in sums(readings, starts))
                _insert(session, table, "metadata_id, created_ts, last_reset_ts, start_ts, state, sum", rows)
            else:
                averaged = ((metadata_id, until, *figures) for figures in means(readings, starts))
                _insert(session, table, "metadata_id, created_ts, start_ts, mean, min, max", averaged)


def _readings(happenings: Sequence[Happening]) -> Mapping[str, list[Reading]]:
    wanted = {entity_id for entity_id, spec in SPECS.items() if spec.state_class}
    readings = defaultdict(list)
    for happening in happenings:
        if happening.entity_id in wanted and happening.state != "unavailable":
            readings[happening.entity_id].append((happening.at, float(happening.state)))
    return readings


def _describe(spec: EntitySpec) -> StatisticMetaData:
    has_sum = spec.state_class != "measurement"
    converter = STATISTIC_UNIT_TO_UNIT_CONVERTER.get(spec.unit)
    return {
        "statistic_id": spec.entity_id,
        "name": None,
        "source": "recorder",
        "unit_of_measurement": spec.unit,
        "unit_class": converter.UNIT_CLASS if converter else None,
        "has_sum": has_sum,
        "mean_type": StatisticMeanType.NONE if has_sum else StatisticMeanType.ARITHMETIC,
    }


def _next_id(session: Session, table: str) -> int:
    return int(session.connection().exec_driver_sql(f"SELECT max(rowid) FROM {table}").scalar() or 0) + 1


def _insert(session: Session, table: str, columns: str, rows: Iterable[tuple[Any, ...]]) -> None:
    places = ", ".join("?" for _ in columns.split(","))
    if listed := list(rows):
        session.connection().exec_driver_sql(f"INSERT INTO {table} ({columns}) VALUES ({places})", listed)
