"""A run, what is expected of a kind of appliance, and what has been learned of one."""

from typing import NamedTuple

from msgspec import Struct

from copilot_core.times import EPOCH, Micros, Span


class ThingRun(NamedTuple):
    start: Micros
    # None while it goes on.
    end: Micros | None
    energy_kwh: float | None = None
    # Where there is no data on that side, it may have begun earlier or ended later.
    is_start_seen: bool = True
    is_end_seen: bool = True

    @property
    def is_complete(self) -> bool:
        return self.is_start_seen and self.is_end_seen


class RunPriors(Struct, frozen=True, forbid_unknown_fields=True):
    """What holds for most appliances of a kind. The defaults suit whatever is simply on or off."""

    # At work it draws at least this, and on standby at most that.
    least_work_watts: float = 3
    most_standby_watts: float = 30
    # Below this share of its working power it rests.
    resting_share: float = 0.05
    # A rest that is no longer never ends a run.
    pause_minutes: float = 2
    # What is shorter, or takes less, is a blip.
    shortest_minutes: float = 1
    least_kwh: float = 0
    # Of a machine with programmes: how long these usually take, and how long they may soak.
    programme_minutes: float = 0
    soak_minutes: float = 0
    # For how long it may dry in silence, before it pumps out.
    drying_minutes: float = 0
    # Short moves that fill less than this share of the time are turns against creases.
    turning_share: float = 0
    # Turning that stops by itself within this time loosens the laundry, as the programme's last step.
    loosening_minutes: float = 0
    # Whether anybody waits for its end.
    is_announced: bool = False


class PowerProfile(Struct, frozen=True):
    """What an appliance's own trace has shown. Power is in W, and durations are in seconds."""

    # What its readings are multiplied by to give W.
    scale: float
    # Its lowest lasting level, its level at work (0 if it has not worked), and what parts rest from work.
    floor: float
    work: float
    threshold: float
    # It never rests, and so has no runs.
    is_constant: bool = False
    # How far apart its readings are at least.
    interval: float = 0
    pause: float = 0
    # What takes less is only a part of a programme.
    whole_seconds: float = 0
    whole_kwh: float = 0
    # Its turning has gone on for longer than loosening does.
    keeps_turning: bool = False
    # How long its finished runs took. Of their long pauses: when in the run they began, and their length.
    lengths: tuple[float, ...] = ()
    pauses: tuple[tuple[float, float], ...] = ()


class RunProgress(Struct, frozen=True):
    """How far a thing has been followed."""

    basis: str
    # The entities that its runs are found in, and those that tell their energy.
    refs: tuple[int, ...]
    energy_refs: tuple[int, ...]
    # The runs before it are final, and those after it can be found without looking further back.
    settled: Micros
    until: Micros
    # The start of the run that went on then.
    open_since: Micros | None = None
    # History has arrived for this time or later, which had been settled.
    revised_from: Micros | None = None
    profile: PowerProfile | None = None
    learned_at: Micros = EPOCH


class RunUpdate(NamedTuple):
    """Its runs replace those that start at `since` or later."""

    since: Micros
    runs: list[ThingRun]
    progress: RunProgress
    # Whether it was known to be at rest at the end.
    is_resting: bool
    # The time since then of which there were readings to look through.
    searched: list[Span]


class FinishedRun(Struct, frozen=True):
    """As Home Assistant is told of it. `duration` is in seconds, and `energy` in kWh."""

    number: int
    id: str
    kind: str
    name: str
    start: str
    end: str
    duration: int
    energy: float | None
    cost: float | None
    # Whether both its start and its end were seen. If not, it may have been longer.
    complete: bool = True
