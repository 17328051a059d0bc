"""What came of each trigger of an automation, for the devices in question."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from copilot_core.ask.misses.reasons import Rank, Reason
from copilot_core.ask.misses.triggering import spans_in
from copilot_core.ask.misses.wording import MissWording
from copilot_core.automations.endings import Ending, Order, Stop
from copilot_core.automations.wiring import BY_LEVEL, may_lead_to, reached_by
from copilot_core.history.effects import EFFECTS
from copilot_core.history.states import as_text
from copilot_core.home.model import domain_of
from copilot_core.times import DAY, MINUTE, SECOND, Micros, from_seconds, holds

_RANKS = {
    **dict.fromkeys(("error", "device_unavailable", "not_followed"), Rank.FAULT),
    **dict.fromkeys(("condition", "already_running", "restarted", "waiting", "cut_short"), Rank.STOPPED),
    **dict.fromkeys(("ran", "ran_in_vain", "would_fail"), Rank.RAN),
    "already_so": Rank.ASIDE,
}
_MADE_GOOD = 3 * MINUTE
_FAILED = ("jammed", "error")


class Attempt(NamedTuple):
    """A trigger. A recorded run may have no ending."""

    at: Micros
    ending: Ending | None
    is_replayed: bool = False


class _Outcome(NamedTuple):
    kind: str
    device: str | None = None
    stop: Stop | None = None
    # What the device reported in place of following.
    instead: str | None = None


class Outcomes:
    """`goals` has, by device, the states that were expected, or none for any. Without devices all count."""

    def __init__(self, words: MissWording, automation: str, goals: Mapping[str, tuple[str, ...]]) -> None:
        self._words, self._automation, self._goals = words, automation, goals
        self._past, self._home = words.task.past, words.task.home

    @property
    def has_goals(self) -> bool:
        return bool(self._goals)

    def reasons(self, attempts: Sequence[Attempt], earlier: Sequence[Attempt]) -> list[Reason]:
        alike: dict[tuple[object, ...], list[tuple[Attempt, _Outcome]]] = defaultdict(list)
        outcomes = [(attempt, outcome) for attempt in attempts if (outcome := self._outcome(attempt))]
        ran = [attempt.at for attempt, outcome in outcomes if outcome.kind == "ran"]
        for attempt, outcome in outcomes:
            stop = outcome.stop
            # The alarm is not armed when the first person leaves, but a minute later.
            if not (stop and any(0 < at - attempt.at < _MADE_GOOD for at in ran)):
                key = (outcome.kind, outcome.device, stop and (stop.kind, stop.entity_ids))
                alike[key].append((attempt, outcome))
        return [self._reason(group, earlier) for group in alike.values()]

    def _outcome(self, attempt: Attempt) -> _Outcome | None:
        """None for a run that was about something else."""
        at, ending = attempt.at, attempt.ending
        if ending is None:
            return self._without_ending(at)
        if not ending.has_run:
            if self._goals and all(self._is_there(device, at) for device in self._goals):
                return _Outcome("already_so", next(iter(self._goals)))
            return _Outcome(ending.outcome, stop=next(iter(ending.stops), None))
        orders = [(device, order) for order in ending.orders for device in self._aimed_at(order)]
        results = [self._result(device, order) for device, order in orders]
        if attempt.is_replayed and ending.error == "missing_action":
            # An action that is missing today may have been there then.
            recorded = self._without_ending(at)
            return _Outcome("would_fail") if not self._goals or recorded.kind == "ran_in_vain" else recorded
        if failed := next((each for each in results if _RANKS[each.kind] == Rank.FAULT), None):
            return failed
        if ending.error and not (self._goals and results):
            return _Outcome("error")
        ordered = {device for device, _ in orders}
        for stop in ending.stops if ordered else ():
            held = (device for order in stop.holds_back for device in self._aimed_at(order))
            if left_out := [
                key for key in held if self._goals and key not in ordered and not self._is_there(key, at)
            ]:
                return _Outcome("condition", left_out[0], stop)
        if self._goals and results:
            return min(results, key=lambda each: _RANKS[each.kind])
        for stop in ending.stops:
            holds_it_back = any(self._aimed_at(order) for order in stop.holds_back)
            if holds_it_back if self._goals else not ending.has_acted or ending.outcome == "stopped":
                return _Outcome("condition", stop=stop)
        if ending.outcome == "running":
            return _Outcome("waiting" if not self._has_restarted_since(at) else "cut_short")
        if self._goals and ending.outcome in ("restarted", "stopped"):
            return _Outcome("restarted" if ending.outcome == "restarted" else "cut_short")
        if ending.outcome == "not_replayed":
            return self._without_ending(at)
        return None if self._goals else _Outcome("ran")

    def _without_ending(self, at: Micros) -> _Outcome:
        if any(self._was_changed(device, (at, at + DAY)) for device in self._goals) or not self._goals:
            return _Outcome("ran")
        device = next(iter(self._goals))
        if self._state(device, at) == "unavailable":
            return _Outcome("device_unavailable", device)
        return _Outcome("already_so" if self._is_there(device, at) else "ran_in_vain", device)

    def _aimed_at(self, order: Order) -> list[str]:
        reached = reached_by(self._home, order.entity_id, order.action)
        if not self._goals:
            return [order.entity_id] if domain_of(order.entity_id) in EFFECTS else []
        return [
            key
            for key, states in self._goals.items()
            if key in reached and may_lead_to(key, reached[key], states)
        ]

    def _result(self, device: str, order: Order) -> _Outcome:
        at = from_seconds(order.at)
        if self._state(device, at) == "unavailable":
            return _Outcome("device_unavailable", device)
        effect = EFFECTS.get(domain_of(device), {}).get(order.action or "")
        until = at + (effect.patience if effect else MINUTE)
        wanted = (
            ()
            if domain_of(device) in BY_LEVEL
            else self._goals.get(device) or (effect and effect.goals) or ()
        )
        states = [as_text(row.state) for row in self._past.page(device, (at - SECOND, until))]
        if "heat" in self._goals.get(device, ()) and self._state(device, until) == "off":
            return _Outcome("not_followed", device)
        if not wanted:
            return _Outcome(
                "ran" if states or not self._goals else "ran_in_vain",
                device if self._goals and not states else None,
            )
        settled = [state for state in states if not (effect and state in effect.steps)]
        if {*wanted}.difference(_FAILED).intersection(settled) or (states and not settled):
            return _Outcome("ran")
        if settled and settled[0] != self._state(device, at) and (settled[0] in _FAILED or settled != states):
            return _Outcome("not_followed", device, instead=settled[0])
        if self._state(device, at) in wanted:
            return _Outcome("already_so", device) if self._goals else _Outcome("ran")
        is_known = holds(self._past.listening(device), at) and self._state(device, at) is not None
        # What a script makes of its orders is not in the automation's trace.
        is_direct = domain_of(order.entity_id) != "script"
        return _Outcome("not_followed" if is_known and is_direct else "ran_in_vain", device)

    def _reason(self, group: list[tuple[Attempt, _Outcome]], earlier: Sequence[Attempt]) -> Reason:
        words, (attempt, outcome) = self._words, group[-1]
        times, ending, device = [each.at for each, _ in group], attempt.ending, outcome.device
        slots: dict[str, object] = {
            "automation": words.name(self._automation),
            "moments": words.moments(times),
        }
        named = tuple(filter(None, [device]))
        if device:
            slots["name"] = words.name(device)
            slots["state"] = words.value(
                device, outcome.instead or self._state(device, attempt.at) or "unknown"
            )
        if outcome.kind == "condition":
            stop = outcome.stop or Stop("state")
            slots["reason"], named = words.stop(stop, attempt.at), stop.entity_ids
        elif outcome.kind == "already_running":
            begun = [
                each.at for each in earlier if each.at < times[0] and (not each.ending or each.ending.has_run)
            ]
            slots["since"] = words.say("since", start=words.phrasing.point(begun[-1])) if begun else ""
        elif outcome.kind in ("error", "would_fail") and ending:
            step = (
                words.say("step_for", names=words.phrasing.names(ending.failed_for))
                if ending.failed_for
                else ""
            )
            slots["step"] = words.say("step_of_notice") if ending.failed_to_notify else step
            slots["error"], named = words.say(f"error_{ending.error}"), ending.failed_for
        key = "went_wrong" if outcome.instead else "left_out" if outcome.stop and device else outcome.kind
        text = words.say(key, **slots)
        if outcome.kind == "device_unavailable" and device:
            text += " " + self._outage(device, attempt.at)
        spans = tuple((at, at + 1) for at in times)
        is_replayed = attempt.is_replayed and outcome.kind not in ("ran", "device_unavailable")
        return Reason(outcome.kind, _RANKS[outcome.kind], text, spans, named, is_replayed)

    def _outage(self, device: str, at: Micros) -> str:
        marks = self._past.marks(device, (at, self._past.now + 1), lambda state: state == "unavailable")
        spans = spans_in(marks, lambda state: state == "unavailable", self._past.now + 1)
        return self._words.during("outage", spans[0]) if spans else ""

    def _state(self, device: str, at: Micros) -> str | None:
        row = self._past.row_at(device, at - 1)
        return as_text(row.state) if row else None

    def _is_there(self, device: str, at: Micros) -> bool:
        return domain_of(device) not in BY_LEVEL and self._state(device, at) in self._goals[device]

    def _was_changed(self, device: str, span: tuple[Micros, Micros]) -> bool:
        """By this automation, before it ran again."""
        later = self._past.runs(self._automation, (span[0] + SECOND, span[1])).changes()
        rows = self._past.page(device, (span[0] - SECOND, later[0].at if later else span[1]))
        states = () if domain_of(device) in BY_LEVEL else self._goals[device]
        return any(
            self._past.cause(row.cause).entity_id == self._automation
            for row in rows
            if not states or row.state in states
        )

    def _has_restarted_since(self, at: Micros) -> bool:
        return not any(
            start <= at and end >= self._past.coverage[-1][1] for start, end in self._past.coverage
        )
