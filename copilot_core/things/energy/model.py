"""What the energy figures are made of."""

from typing import Literal, NamedTuple

from copilot_core.things.model import Thing
from copilot_core.times import Micros

Utility = Literal["electricity", "gas", "water"]
# Gas and water have only `use` and `import`, which are the same. `untracked` is the use of no listed device.
Flow = Literal[
    "use",
    "import",
    "export",
    "solar",
    "charge",
    "discharge",
    "used_solar",
    "used_battery",
    "used_grid",
    "untracked",
]


class Own(NamedTuple):
    """A device without the meters under its own."""

    thing: Thing


class Amount(NamedTuple):
    # None where nothing is known of that time, or a meter or a price is lacking for any of it.
    value: float | None
    unit: str | None = None
    # The share of the time that is known, from 0 to 1. The future does not count.
    known: float = 0.0
    is_estimate: bool = False
    # How many readings were not believed.
    left_out: int = 0
    # Without a `value`: the sum over that part of the time which has all its meters and prices.
    partial: float | None = None


class Consumer(NamedTuple):
    """A device that has a meter or a power. Its lists have an item for each group of spans."""

    thing: Thing
    amounts: list[Amount]
    # Without what the meters under its own have counted.
    own: list[Amount]
    # `own` in percent of the house's use.
    shares: list[Amount]
    # The `own` amounts of those that are tracked, and `untracked`, add up to the house's use.
    is_tracked: bool
    # The id of the thing whose meter counts this one's use too.
    within: str | None


class PeakPower(NamedTuple):
    power: Amount
    # The start of the minute or, where only hours are kept or many peaks are asked for, of the hour.
    at: Micros | None = None


class BaseLoad(NamedTuple):
    """What the house draws in its quiet hours, in W."""

    power: Amount
    # What each device draws in those hours, without its sub-meters. The largest comes first.
    parts: tuple[tuple[Thing, Amount], ...] = ()
    # What is left beside the parts.
    rest: float | None = None
