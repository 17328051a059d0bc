"""What a finding is. Entities are refs, so that it outlasts a rename; times are epoch seconds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from copilot_core.habits.model import Condition, Example
from copilot_core.home.privacy import digest

FindingStatus = Literal["open", "waiting", "dismissed"]

_ID_LENGTH = 12


class Key(NamedTuple):
    """Identifies a finding's subject or claim: by one or two refs, or the digest of a vanished id."""

    topic: str
    first: str
    second: str = ""


class Rhythm(NamedTuple):
    """Seconds between reports or runs, without the time in which we were off or nobody was home."""

    usual_gap: float
    longest_gap: float


class Replacement(NamedTuple):
    ref: int
    reason: Literal["renamed", "similar_name", "took_over"]


class Use(NamedTuple):
    automation: int
    entity_id: str
    role: Literal["reads", "controls"]
    via: str


@dataclass(frozen=True)
class EntityFailure:
    """An entity that no longer exists, is unavailable or has stopped reporting."""

    # None for one that we never knew, or that has been renamed.
    ref: int | None
    state: Literal["gone", "unavailable", "quiet"]
    since: float | None = None
    # Only if it is overdue by its own rhythm.
    rhythm: Rhythm | None = None
    # Whether it has been unavailable for long.
    is_down: bool = False
    # When we saw it turn unavailable.
    dropped_at: float | None = None
    replacement: Replacement | None = None
    gone_id: str = ""

    @property
    def key(self) -> Key:
        """Its topic is stored, and so keeps the name that failures once had."""
        if self.ref is not None:
            return Key("lapse", str(self.ref))
        new = self.replacement
        return Key("lapse", digest(self.gone_id), str(new.ref) if new and new.reason == "renamed" else "")


@dataclass(frozen=True)
class Outage:
    """Failures with one cause. Its keys stay the same when `silent` turns into `broken`."""

    kind: Literal["broken", "silent"]
    failures: tuple[EntityFailure, ...]
    uses: tuple[Use, ...]

    @property
    def keys(self) -> tuple[Key, ...]:
        return tuple(failure.key for failure in self.failures)

    @property
    def weight(self) -> float:
        return len({use.automation for use in self.uses}) + len(self.failures) / 10


@dataclass(frozen=True)
class Undone:
    automation: int
    device: int
    # The state that the automation gives the device, or the setting that it changes.
    state: str
    setting: str | None
    # Each run, with the time of its reversal if it had one.
    runs: tuple[Example, ...]
    # Their entity ids are refs, as text.
    conditions: tuple[Condition, ...] = ()
    # Of the runs under those conditions, how many were undone and how many not.
    prevented: int = 0
    lost: int = 0
    # The automation's other devices on which it is undone, the worst first.
    others: tuple["Undone", ...] = ()
    kind: Literal["undone"] = "undone"

    @property
    def automations(self) -> tuple[int, ...]:
        return (self.automation,)

    @property
    def delays(self) -> list[float]:
        return [run.action_at - run.at for run in self.runs if run.action_at is not None]

    @property
    def keys(self) -> tuple[Key, ...]:
        return (Key(self.kind, str(self.automation)),)

    @property
    def weight(self) -> float:
        return len(self.delays)


@dataclass(frozen=True)
class Conflict:
    pattern: Literal["opposed", "loop"]
    # In the order in which they act.
    automations: tuple[int, ...]
    devices: tuple[int, ...]
    # When each clash began and ended.
    clashes: tuple[Example, ...]
    kind: Literal["conflict"] = "conflict"

    @property
    def keys(self) -> tuple[Key, ...]:
        first, *others = sorted(self.automations)
        return tuple(Key(self.kind, str(first), str(other)) for other in others)

    @property
    def weight(self) -> float:
        return float("inf") if self.pattern == "loop" else len(self.clashes)


@dataclass(frozen=True)
class Dormant:
    automation: int
    runs: int
    last_run: float
    rhythm: Rhythm
    # The entity that set it off most often.
    trigger: int | None = None
    trigger_changed: float | None = None
    is_trigger_quiet: bool = False
    kind: Literal["dormant"] = "dormant"

    @property
    def automations(self) -> tuple[int, ...]:
        return (self.automation,)

    @property
    def keys(self) -> tuple[Key, ...]:
        return (Key(self.kind, str(self.automation)),)

    @property
    def weight(self) -> float:
        return self.runs


Finding = Outage | Undone | Conflict | Dormant


def id_of(finding: Finding) -> str:
    # An outage keeps its id as more sensors join it. Two loops may share a pair of automations.
    keys = [min(finding.keys)] if isinstance(finding, Outage) else finding.keys
    return digest(" ".join(part for key in keys for part in key))[:_ID_LENGTH]
