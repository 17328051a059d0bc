"""Makes an entity's history of its rows in an Activity download, which lists changes and no states."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from copilot_core.history.effects import TRANSITIONS
from copilot_core.history.importers.activity_causes import BY_THE_DEVICE, Explained
from copilot_core.history.model import Change
from copilot_core.history.states import NUMERIC_DOMAINS, PRESS_DOMAINS, PRESSED, TRANSITIONAL, has_value
from copilot_core.home.model import domain_of
from copilot_core.times import MILLISECOND, MINUTE, Micros, Span, holds

# Entities are loaded, and find their states, for so long around the row "Home Assistant started".
STARTING = 5 * MINUTE
_PAIRS = (
    ("on", "off"),
    ("open", "closed"),
    ("locked", "unlocked"),
    ("home", "not_home"),
    ("above_horizon", "below_horizon"),
)
_COMES_FROM = {
    **{state: other for pair in _PAIRS for state, other in (pair, pair[::-1])},
    "opening": "closed",
    "closing": "open",
    "locking": "unlocked",
    "unlocking": "locked",
}
# Their "off" may follow any of several states.
_WITH_MODES = frozenset({"climate", "water_heater", "media_player", "select", "input_select", "sensor"})


class Logged(NamedTuple):
    at: Micros
    state: str
    why: Explained
    # It shows an earlier press again.
    is_restored: bool = False


class EntityHistory(NamedTuple):
    changes: list[Change]
    # Between two rows with the same state something happened that the file leaves out.
    unknown: list[Span]


def history_of(
    entity_id: str, rows: Sequence[Logged], precision: Micros, starting: Sequence[Span]
) -> EntityHistory:
    """A change counts only after another state, so a row without one gets it, for just a moment."""
    domain, history = domain_of(entity_id), EntityHistory([], [])
    comes_from, moment = _predecessors(domain, rows), 2 * max(precision, MILLISECOND)
    before: Logged | None = None
    for row in rows:
        if before and (row.at, row.state) == (before.at, before.state):
            continue
        row = _with_inherited_cause(domain, row, before)
        if domain in PRESS_DOMAINS:
            repeats, was_found = False, row.is_restored
        else:
            repeats = before is not None and row.state == before.state
            # After a restart, an entity goes from `unavailable` to its state, and only that is listed.
            may_be_found = repeats or (not before and holds(starting, row.at))
            was_found = may_be_found and row.why in (BY_THE_DEVICE, Explained())
        if before and repeats and not (was_found and holds(starting, row.at)):
            history.unknown.append((before.at, row.at))
        has_room = not before or (repeats and before.at < row.at - moment)
        if has_room and not was_found and (earlier := comes_from.get(row.state)):
            history.changes.append(Change(entity_id, earlier, row.at - moment, initial=True))
        if not (repeats and was_found):
            context, cause = row.why
            change = Change(entity_id, row.state, row.at, None, context, row.is_restored, cause=cause)
            history.changes.append(change)
        before = row
    return history


def _predecessors(domain: str, rows: Sequence[Logged]) -> dict[str, str]:
    """For each state the one that it comes from, where there is only one."""
    if domain == "script":
        # An `off` would end the run that has just begun.
        return {}
    states = [row.state for row in rows if has_value(row.state)]
    if domain in PRESS_DOMAINS:
        return {state: PRESSED if state[0].isdigit() else state for state in states}
    seen = defaultdict(set)
    for before, state in pairwise(state for state in states if state not in TRANSITIONAL):
        if before != state and not (domain in NUMERIC_DOMAINS and state[0] in "-0123456789"):
            seen[state].add(before)
    known = {state: earlier.pop() for state, earlier in seen.items() if len(earlier) == 1}
    return known | ({"on": "off"} if domain in _WITH_MODES else _COMES_FROM)


def _with_inherited_cause(domain: str, row: Logged, before: Logged | None) -> Logged:
    """The end of a movement, such as `open` after `opening`, has the cause of its start."""
    if not before or row.why != BY_THE_DEVICE or not (way := TRANSITIONS.get(domain, {}).get(before.state)):
        return row
    goes_on = row.state in (way.goal, *way.others) and row.at - before.at <= way.longest
    return row._replace(why=before.why) if goes_on else row
