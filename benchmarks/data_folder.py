"""The data folder of a large home: built once, and copied for each benchmark."""

import json
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, cast

import click
import numpy as np

from benchmarks.traffic import Traffic, busy_home
from copilot_core.copilot import Copilot
from copilot_core.embeddings.passage import Passage, PassageType, terms
from copilot_core.embeddings.store import PassageStore
from copilot_core.history.store import EventStore
from copilot_core.home.store import SettingsStore
from copilot_core.json_object import Json
from copilot_core.services.housekeeping import keep_up
from copilot_core.services.wiring import Services
from copilot_core.times import DAY, DAY_SECONDS, EPOCH, FOREVER, SECOND

DAYS = 90
# Long enough ago that a year can be added without reaching the future.
END = 1_735_689_600
_ENTITIES, _HABITS, _VECTORS, _CHANGES = 1000, 1000, 10_000, 1_000_000
_EMBEDDED = 1000
# None of the sidecar's types, so that no search takes a note for an entity or a habit.
_NOTE = cast(PassageType, "document")
_NOTES = (
    "Error E{1} means that the {0} is too hot",
    "Clean the {0} every {1} days",
    "Reset the {0} with code {1}",
)


class LargeHome(NamedTuple):
    folder: Path
    description: Json


def home_options(command: Callable[..., None]) -> Callable[..., None]:
    size = click.option("--size", type=click.IntRange(1, 10), default=1, help="Times the usual size.")
    homes = click.option("--homes", type=click.Path(path_type=Path), help="Keep and reuse built homes here.")
    return size(homes(command))


@contextmanager
def large_home(size: int, homes: Path | None) -> Iterator[LargeHome]:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(_built(size, homes or Path(scratch)), Path(scratch, "data"))
        yield LargeHome(copy, busy_home(size * _ENTITIES))


def _built(size: int, homes: Path) -> Path:
    if (folder := homes / f"size-{size}").exists():
        return folder
    home, chance = busy_home(size * _ENTITIES), random.Random(2)
    homes.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=homes) as scratch:
        unfinished, rules = Path(scratch, "data"), Path(scratch, "rules.json")
        with Copilot(unfinished) as copilot:
            copilot.set_home(home)
            rules.write_text(json.dumps({"rules": _rules(home["entities"], size * _HABITS, chance)}))
            copilot.import_files([rules])
            _add_history(copilot, home, size)
            _add_vectors(copilot.backend.services, home, size * _VECTORS, chance)
        return unfinished.rename(folder)


def _rules(entities: list[Json], count: int, chance: random.Random) -> list[Json]:
    entity_ids = [e["entity_id"] for e in entities if not e["entity_id"].startswith("sensor")]
    devices = [key for key in entity_ids if not key.startswith(("binary_sensor", "automation"))]
    pairs: set[tuple[str, str]] = set()
    while len(pairs) < count:
        pairs.add((chance.choice(entity_ids), chance.choice(devices)))
    return [
        {
            "A": f"{a}:on@hour:{chance.randrange(24)}",
            "B": f"{b}:on",
            "dt_sec": 30,
            "confidence": chance.uniform(0.5, 1),
        }
        for a, b in sorted(pairs)
    ]


def _add_history(copilot: Copilot, home: Json, size: int) -> None:
    """A million changes take the usual way in. The rest of a larger home repeats them, period by period."""
    storage, events = copilot.backend.services.storage, copilot.backend.services[EventStore]
    start, period = (END - DAYS * DAY_SECONDS) * SECOND, DAYS * DAY // size
    storage.db.execute("PRAGMA cache_size = -500000")
    with storage.write() as db:
        for batch in Traffic(home).batches(start / SECOND, (start + period) / SECOND, _CHANGES):
            copilot.add_events(batch)
        events.raw.seal_all()
        for ref in events.retention.with_sealed_readings():
            first = events.raw.readings(ref, EPOCH, FOREVER)
            readings = np.tile(first, size - 1)
            readings["at"] += np.repeat(np.arange(1, size) * int(period), len(first))
            events.raw.blocks.put(ref, readings)
        for table in ("changes", "runs", "contexts"):
            db.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
        for number in range(1, size):
            later = f"at + {number * period}"
            db.execute(
                f"INSERT INTO changes SELECT entity, {later}, state, initial, cause, attributes "
                "FROM first_changes"
            )
            db.execute(
                f"INSERT INTO runs SELECT '{number}' || substr(context_id, 2), {later}, "
                "entity, kind, trigger_kind, trigger, parent_id FROM first_runs"
            )
            db.execute(
                f"INSERT INTO contexts SELECT entity, {later}, context_id, is_borrowed FROM first_contexts"
            )
        days = [(start // DAY + day,) for day in range(DAYS)]
        db.conn.executemany("INSERT OR IGNORE INTO active_days VALUES (?)", days)
        events.coverage.heard.add((start, END * SECOND))
        db.execute("UPDATE facts SET value = value * ? WHERE name = 'event_count'", [size])
    keep_up(copilot.backend.services)


def _notes(entities: list[Json], count: int, chance: random.Random) -> Iterator[Passage]:
    """Sentences as from manuals. They name the home's things, so they compete in every search."""
    for number in range(count):
        entity = chance.choice(entities)
        text = chance.choice(_NOTES).format(entity["name"].lower(), number)
        yield Passage(_NOTE, str(number), text, terms(text), entity_ids=(entity["entity_id"],), shown=text)


def _add_vectors(services: Services, home: Json, count: int, chance: random.Random) -> None:
    """The model embeds a thousand entities. All other vectors are mixtures of two of those."""
    passages, loader = services[PassageStore], services[PassageStore].loader
    passages.follow_states()
    passages.replace("benchmark", _notes(home["entities"], count - passages.catalogue.count, chance))
    loader.load(services[SettingsStore].embedding, retry=False)
    embedder = loader.embedder or sys.exit(loader.reason)
    sql = "SELECT id, text FROM passages ORDER BY type != 'state_snapshot', id"
    texts = services.storage.rows(sql)
    real = np.concatenate([embedder.embed([text]) for _, text in texts[:_EMBEDDED]])
    pairs = np.random.default_rng(5).integers(_EMBEDDED, size=(2, len(texts) - _EMBEDDED))
    mixed = 2 * real[pairs[0]] + real[pairs[1]]
    mixed /= np.linalg.norm(mixed, axis=1, keepdims=True)
    with services.storage.write() as db:
        db.conn.executemany(
            "INSERT OR REPLACE INTO vectors (passage, model, vector) VALUES (?, ?, ?)",
            (
                (key, embedder.identity, vector.tobytes())
                for (key, _), vector in zip(texts, np.concatenate([real, mixed]), strict=True)
            ),
        )


@click.command()
@home_options
def main(size: int, homes: Path) -> None:
    started = time.perf_counter()
    print(f"{_built(size, homes)} is ready after {time.perf_counter() - started:.0f} s")


if __name__ == "__main__":
    main()
