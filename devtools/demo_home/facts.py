"""What really happened in the demo's past, for tests to compare the product's figures with.

Times are seconds since 1970. What is still going on when the past ends has that moment as its end.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, NamedTuple, Self

HOUR: Final = 3600
FILE_NAME: Final = "demo_home_facts.json"


class Span(NamedTuple):
    start: float
    end: float


class Run(NamedTuple):
    """A programme from its start to its end: with its pauses, and without what follows against creases."""

    start: float
    end: float
    kwh: float


@dataclass
class Facts:
    # A local midnight, and the moment at which the home was made.
    start: float
    end: float
    # By washing_machine, tumble_dryer, ts011f, dishwasher, freezer, tv_corner, vacuum and car_charger.
    runs: dict[str, list[Run]] = field(default_factory=dict)
    # When each thermostat called for heat, by its entity id.
    heating: dict[str, list[Span]] = field(default_factory=dict)
    # When the boiler burned, which it also does for showers.
    flame: list[Span] = field(default_factory=list)
    # What each hour since `start` added, in kWh, m³ or EUR: by the entity id of each meter and cost sensor,
    # and under "home" for all the electricity that was used. The last hour is cut short.
    hourly: dict[str, list[float]] = field(default_factory=dict)
    # EUR for a kWh from the grid, in the same hours.
    prices: list[float] = field(default_factory=list)
    # When an entity was unavailable, or the internet was down, by entity id.
    outages: dict[str, list[Span]] = field(default_factory=dict)
    # The times of freezer_worsened, water_meter_glitch and battery_changed.
    moments: dict[str, float] = field(default_factory=dict)

    def total(self, key: str, start: float, end: float) -> float:
        """Add up the hours of `hourly[key]` that begin from `start` on and before `end`."""
        hours = enumerate(self.hourly[key])
        return sum(amount for number, amount in hours if start <= self.start + number * HOUR < end)

    def write(self, config_folder: Path) -> None:
        (config_folder / FILE_NAME).write_text(json.dumps(vars(self)))

    @classmethod
    def read(cls, config_folder: Path) -> Self:
        facts = cls(**json.loads((config_folder / FILE_NAME).read_text()))
        facts.runs = {key: [Run(*run) for run in runs] for key, runs in facts.runs.items()}
        facts.flame = [Span(*span) for span in facts.flame]
        for by_entity in (facts.heating, facts.outages):
            by_entity.update({key: [Span(*span) for span in spans] for key, spans in by_entity.items()})
        return facts


def seconds_within(spans: Iterable[Span | Run], start: float, end: float) -> float:
    return sum(max(0, min(span.end, end) - max(span.start, start)) for span in spans)
