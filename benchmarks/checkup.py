"""Processor time of the check-up in a large home with planted faults."""

import os
import resource
import tempfile
from collections import Counter
from collections.abc import Iterator

import click
import numpy as np

from benchmarks.figures import figure
from benchmarks.large_home import describe
from benchmarks.timing import milliseconds, report
from copilot_core.checkup.reader import FindingReader
from copilot_core.copilot import Copilot
from copilot_core.history.model import Batch, Cause, Change, Context, Run
from copilot_core.history.store import EventStore
from copilot_core.home.model import Home
from copilot_core.home.scope import ADMIN
from copilot_core.times import DAY, HOUR, SECOND

_DAYS = 88
_START = 1_767_225_600 * SECOND
_ONE_FAULT_IN = 25
_DEAD_DAYS = 14


def _history(home: Home, changes: int, planted: Counter[str]) -> Iterator[Batch]:
    """Everything pulses at random through the waking day. Each automation switches one light on."""
    chance = np.random.default_rng(1)
    things = [entity for entity in home.entities.values() if entity.area_id]
    rules = [key for key in home.entities if key.startswith("automation.")]
    pulses = changes // len(things) // 2
    for entity in things:
        key, rule = entity.entity_id, rules.pop() if rules and entity.domain == "light" else None
        is_dead = int(str(entity.device_id).removeprefix("device_")) % _ONE_FAULT_IN == 0
        is_undone = rule is not None and not is_dead and len(rules) % _ONE_FAULT_IN == 0
        planted.update(silent=is_dead and entity.domain == "binary_sensor", undone=is_undone)
        planted.update(dormant=is_dead and rule is not None)
        days = chance.integers(_DAYS - _DEAD_DAYS * is_dead, size=pulses)
        starts = np.sort(
            int(_START) + int(DAY) * days + chance.integers(int(6 * HOUR), int(22 * HOUR), pulses)
        )
        lengths = chance.integers(int(5 * SECOND), int(60 * SECOND), pulses) if is_undone else int(HOUR)
        ends = np.minimum(starts + lengths, np.append(starts[1:], 2**62) - 1)
        by_hand = Cause("device")
        cause = Cause("automation", actor=home.refs[rule]) if rule else by_hand
        yield Batch(
            [Change(key, "on", at, cause=cause) for at in starts.tolist()]
            + [Change(key, "off", at, cause=by_hand) for at in ends.tolist()],
            [Run("automation", at, Context(str(at)), rule) for at in starts.tolist() if rule],
        )
    yield Batch(coverage=[(_START, _START + _DAYS * DAY)])


@click.command()
@click.option("--changes", default=1_000_000, show_default=True)
@click.option("--entities", "entity_count", default=3000, show_default=True)
def main(changes: int, entity_count: int) -> None:
    os.environ["HOME_COPILOT_EMBEDDING"] = "none"
    with tempfile.TemporaryDirectory() as scratch, Copilot(scratch) as copilot:
        services, planted = copilot.backend.services, Counter[str]()
        copilot.set_home(describe(entity_count))
        services[EventStore].append(_history(services.readers(ADMIN).home, changes, planted))
        _, ranked = services.readers(ADMIN)[FindingReader].ranked()
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        figure(
            "Check-up: the study's process",
            f"{used.ru_utime + used.ru_stime:.1f} s of processor, at most {used.ru_maxrss / 1000:.0f} MB",
        )
        found = Counter(finding.kind for finding, _ in ranked)
        print(f"planted {dict(planted)}, found {dict(found)}")
        report("check-up: five-minute check", milliseconds(20 * [copilot.backend.jobs.check]), 100)
        report("check-up: listing", milliseconds(20 * [copilot.findings]), 100)


if __name__ == "__main__":
    main()
