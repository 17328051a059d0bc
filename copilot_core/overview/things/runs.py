"""An appliance's runs, with what they cost."""

from msgspec import Struct

from copilot_core.home.reader import Readers
from copilot_core.things.energy import costs_of_runs
from copilot_core.things.kinds import kinds
from copilot_core.things.model import Thing
from copilot_core.things.runs.reader import RunReader
from copilot_core.times import SECOND, Span, to_iso

_MOST_RUNS = 500


class ShownRun(Struct):
    start: str
    # Null while it goes on.
    end: str | None
    seconds: int
    # Whether both its start and its end were seen. If not, it may have been longer.
    complete: bool
    # In kWh.
    energy: float | None
    cost: float | None
    currency: str | None
    cost_is_estimate: bool


def runs_of(readers: Readers, thing: Thing, period: Span) -> tuple[list[ShownRun] | None, int | None]:
    """The latest of those that touch the period, newest first, and how many there are."""
    if not (kinds()[thing.kind].runs and thing.sources("running")):
        return None, None
    reader, zone = readers[RunReader], readers.home.time_zone
    found = reader.runs(thing, period)
    if not found:
        return [], 0 if reader.timeline(thing, period).known else None
    latest = found[-_MOST_RUNS:]
    costs = costs_of_runs(
        readers, thing, [(run.start, run.end or readers.now, run.energy_kwh) for run in latest]
    )
    shown = [
        ShownRun(
            to_iso(run.start, zone),
            to_iso(run.end, zone) if run.end else None,
            round(((run.end or readers.now) - run.start) / SECOND),
            run.is_complete,
            None if run.energy_kwh is None else round(run.energy_kwh, 4),
            None if cost.value is None else round(cost.value, 4),
            cost.unit,
            cost.is_estimate,
        )
        for run, cost in zip(latest, costs, strict=True)
    ]
    return shown[::-1], len(found)
