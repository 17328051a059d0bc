"""An entity's past, as rows that say what is known and what is not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Final, Literal, NamedTuple

from .lacks import Lack
from .spans import Span, merged

# Who made a change. `this` is the automation that is replayed.
type By = Literal["person", "this", "automation", "unknown"]

# These tell what an entity is, and not how it is doing. So their present values stand for the past.
DESCRIBING: Final = frozenset(
    {"friendly_name", "icon", "device_class", "state_class", "unit_of_measurement", "supported_features"}
    | {"attribution", "assumed_state", "entity_picture", "editable", "id", "user_id", "restored"}
    | {"entity_id", "group_entities", "device_trackers", "has_date", "has_time", "initial"}
)


@dataclass(frozen=True, slots=True, eq=False)
class Details:
    """The attributes of a row. Many rows share one."""

    values: Mapping[str, Any] = field(default_factory=dict)
    # The names that it may have had besides. With `is_whole` false, any name may be missing.
    unrecorded: frozenset[str] = frozenset()
    is_whole: bool = True
    # The names that would be in `values`, had it had them.
    watched: frozenset[str] = DESCRIBING

    def lacks(self, name: object) -> bool:
        if name in self.values or name in self.watched:
            return False
        return name in self.unrecorded or not self.is_whole


class Row(NamedTuple):
    at: float
    # None from here on, it is not known.
    state: str | None
    details: Details
    # It was so when somebody began to listen, and is no change.
    is_found: bool = False
    by: By = "unknown"
    # The id, the parent's id and the user's id.
    context: Sequence[str | None] | None = None
    changed_at: float | None = None


@dataclass(frozen=True, slots=True)
class Past:
    rows: list[Row]
    # What to tell where its state is not known.
    lack: Lack

    def spans(self, name: str | None = None) -> list[Span]:
        """When its state, or that attribute, is not known."""
        return merged(
            (row.at, end)
            for row, end in self._with_ends()
            if (row.details.lacks(name) if name else row.state is None)
        )

    def spans_of(self, state: str) -> list[Span]:
        return merged(
            (row.at, end) for row, end in self._with_ends() if row.state == state and row.by != "this"
        )

    def spans_missing_updates(self) -> list[Span]:
        """Where only some attributes were kept of an entity whose others are seen to change."""
        repeats = (b for a, b in pairwise(self.rows) if a.state == b.state and not b.is_found)
        if not any(row.details.is_whole for row in repeats):
            return []
        return merged((row.at, end) for row, end in self._with_ends() if not row.details.is_whole)

    def _with_ends(self) -> Iterator[tuple[Row, float]]:
        return zip(self.rows, [*(row.at for row in self.rows[1:]), float("inf")], strict=False)
