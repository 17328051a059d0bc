"""Follows one entity through its past, with what the replayed automation has changed on top."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Final, override

from homeassistant.core import Context, State
from homeassistant.util import dt as dt_util
from homeassistant.util.read_only_dict import ReadOnlyDict

from .lacks import Lack, Lacks
from .rows import Details, Past, Row

# Stands for the state among the names of attributes.
STATE: Final = ""
# A device may take this long to follow an action.
FOLLOWING_SECONDS: Final = 60
_STATE_SLOT: Final[Any] = vars(State)["state"]


class _UnknownState(State):
    __slots__ = ("on_read",)
    on_read: Callable[[], None]

    @property
    def state(self) -> str:
        self.on_read()
        return str(_STATE_SLOT.__get__(self))

    @state.setter
    def state(self, value: str) -> None:
        _STATE_SLOT.__set__(self, value)


class _PartialAttributes(ReadOnlyDict[str, Any]):  # type: ignore[misc]
    on_missing: Callable[[object], None]

    def __missing__(self, name: str) -> Any:
        self.on_missing(name)
        raise KeyError(name)

    @override
    def __contains__(self, name: object) -> bool:
        if not (is_there := super().__contains__(name)):
            self.on_missing(name)
        return is_there

    @override
    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401


class Track:
    def __init__(self, entity_id: str, past: Past, lacks: Lacks, last_action: Callable[[], float]) -> None:
        self.entity_id, self.past, self._lacks, self._last_action = entity_id, past, lacks, last_action
        self._index = 0
        self._row = past.rows[0]
        # Where the replay differs from the record. Each stands until the record changes it.
        self._differences: dict[str, Any] = {}
        self._set_at = self._changed_at = self._updated_at = 0.0
        self._context: Context | None = None
        self.changes: list[tuple[float, str | None]] = []
        self._keeps_changes = not entity_id.startswith("sensor.")

    @property
    def next_row(self) -> Row | None:
        return self.past.rows[self._index + 1] if self._index + 1 < len(self.past.rows) else None

    def value(self, name: str = STATE) -> Any:
        """Reading it so is never a lack."""
        return self._differences[name] if name in self._differences else _value(self._row, name)

    def step(self) -> bool:
        """Take the next row, and return whether anything came of it."""
        before, state = self._row, self.value()
        self._index += 1
        row = self._row = self.past.rows[self._index]
        if row.by == "this" and not self._is_explained_by_replay():
            changed = _changed(before, row)
            self._differences = {**{name: _value(before, name) for name in changed}, **self._differences}
            return False
        is_news = True
        if self._differences:
            changed = _changed(before, row)
            is_news = not changed or any(self._differences.get(n, self) != _value(row, n) for n in changed)
            self._differences = {n: value for n, value in self._differences.items() if n not in changed}
        self._context = None
        self._note(state, row.at, row.changed_at if row.is_found else None)
        return is_news

    def set(self, values: Mapping[str, Any], context: Context | None) -> bool:
        """Return whether that changed anything."""
        self._set_at, state = time.time(), self.value()
        is_news = any(self.value(name) != value for name, value in values.items())
        self._differences.update(values)
        if is_news:
            self._context = context
            self._note(state, self._set_at)
        return is_news

    def as_state(self) -> State:
        row, text = self._row, self.value()
        details = row.details
        if self._differences.keys() - {STATE}:
            values = {**details.values, **self._differences}
            values.pop(STATE, None)
            details = replace(details, values=values)
        updated = dt_util.utc_from_timestamp(self._updated_at)
        changed = dt_util.utc_from_timestamp(self._changed_at)
        context_id, parent_id, user_id = row.context or (None, None, None)
        context = self._context or Context(user_id, parent_id, context_id)
        kind = _UnknownState if text is None else State
        state = kind(
            self.entity_id, text or "unknown", details.values, changed, updated, updated, context, False
        )
        if isinstance(state, _UnknownState):
            state.on_read = self.meet
        if details.unrecorded or not details.is_whole:
            attributes = state.attributes = _PartialAttributes(details.values)
            attributes.on_missing = lambda name: self._meet_attribute(details, name, text is None)
        return state

    def meet(self) -> None:
        self._lacks.meet(self.past.lack, _lazily(self.past.spans))

    def _meet_attribute(self, details: Details, name: object, is_unknown: bool) -> None:
        if not details.lacks(name):
            return
        if is_unknown:
            self.meet()
        else:
            lack = Lack("attribute", self.entity_id, str(name))
            self._lacks.meet(lack, _lazily(lambda: self.past.spans(str(name))))

    def _is_explained_by_replay(self) -> bool:
        """The automation has just done something whose effect on this entity only the record can tell."""
        since = self._row.at - FOLLOWING_SECONDS
        return self._set_at < since <= self._last_action() <= self._row.at + 1

    def _note(self, state_before: str | None, at: float, changed_at: float | None = None) -> None:
        self._updated_at = at
        if (state := self.value()) != state_before:
            self._changed_at = changed_at or at
            if self._keeps_changes:
                self.changes.append((at, state))


def _value(row: Row, name: str) -> Any:
    return row.state if name == STATE else row.details.values.get(name)


def _changed(before: Row, row: Row) -> set[str]:
    names = set() if before.details is row.details else {*before.details.values, *row.details.values}
    return {name for name in (STATE, *names) if _value(before, name) != _value(row, name)}


def _lazily[T](make: Callable[[], list[T]]) -> Iterator[T]:
    yield from make()
