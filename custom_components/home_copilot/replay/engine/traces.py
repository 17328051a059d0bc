"""Reads from one of Home Assistant's traces how a run ended. It is the same for replayed and live runs."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Final

from homeassistant.core import HomeAssistant

from .nodes import COMPOUNDS, kind_of, node_at, targeted

type Json = dict[str, Any]

MOST_STOPS: Final = 10
_OUTCOMES: Final = {
    "finished": "finished",
    "aborted": "stopped",
    "failed_conditions": "condition",
    "failed_single": "already_running",
    "failed_max_runs": "already_running",
    "disallowed_recursion_detected": "already_running",
    "error": "error",
}
_SIDES: Final = ("after", "before")
_NO_NUMBER: Final = re.compile(r"value '(.*)' is non-numeric")
_OPTION: Final = re.compile(r".*/choose/\d+")


def ending(hass: HomeAssistant, trace: Mapping[str, Any]) -> Json:
    """`trace` is an extended one. `stops` are the conditions among the actions that held steps back."""
    steps = {path: elements[-1] for path, elements in trace["trace"].items() if elements}
    reading = _Reading(hass, trace["config"], steps)
    outcome = _OUTCOMES.get(
        trace["script_execution"], "restarted" if trace["state"] == "stopped" else "running"
    )
    error = trace.get("error")
    if outcome == "stopped":
        error = error or reading.reason_for_abort()
    condition = reading.first_unmet("condition") if outcome == "condition" else None
    stops = [] if condition else list(reading.stops())[:MOST_STOPS]
    if outcome == "stopped" and not error:
        condition = next((stop for stop in reversed(stops) if stop["guards"] == [stop["step"]]), None)
    return {
        "outcome": "error" if error else outcome,
        "trigger": _trigger(steps),
        "error": error,
        "failed_step": next((path for path in reversed(steps) if "error" in steps[path]), None)
        if error
        else None,
        "condition": condition,
        "stops": stops,
    }


def _trigger(steps: Mapping[str, Json]) -> Json:
    step = next((step for path, step in steps.items() if path.startswith("trigger")), {})
    trigger = step.get("changed_variables", {}).get("trigger") or {}
    return {name: trigger.get(name) for name in ("id", "platform", "description", "entity_id")}


class _Reading:
    def __init__(self, hass: HomeAssistant, config: Any, steps: Mapping[str, Json]) -> None:
        self._hass, self._config, self._steps = hass, config, steps

    def reason_for_abort(self) -> str | None:
        """A condition or a timeout ends a run in good order."""
        for step in reversed(list(self._steps.values())):
            result = step.get("result", {})
            if result.get("timeout") or (result.get("result") is False and "error" not in step):
                return None
            if result.get("error"):
                return str(result.get("stop") or "error")
            if step.get("error"):
                return None if result.get("result") is False else str(step["error"])
        return None

    def first_unmet(self, parent: str, wanted: bool = True) -> Json | None:
        """Of the conditions listed there, the one that is to blame."""
        for path in self._children(parent):
            step = self._steps[path]
            if "error" in step or step.get("result", {}).get("result") is (not wanted):
                return self._blamed(path, wanted)
        return None

    def stops(self) -> Iterator[Json]:
        """`guards` are the paths of what did not run. A step's own path stands for all that follows it."""
        for path, step in self._steps.items():
            if not path.startswith("action/"):
                continue
            result, parts = step.get("result", {}), path.split("/")
            found, guards = None, []
            if parts[-1] == "if":
                is_met = bool(result.get("result"))
                found = self.first_unmet(f"{path}/condition", not is_met)
                guards = [f"{path.removesuffix('if')}{'else' if is_met else 'then'}"]
            elif _OPTION.fullmatch(path):
                is_met = bool(result.get("result"))
                found = self.first_unmet(f"{path}/conditions", not is_met)
                guards = [f"{path.rsplit('/', 2)[0]}/default"] if is_met else [f"{path}/sequence"]
            elif (
                parts[-2] in ("action", "sequence", "then", "else", "default")
                and result.get("result") is False
            ):
                found, guards = self._blamed(path, True), [path]
            if found and found["kind"] != "trigger":
                yield {**found, "step": path, "guards": guards}

    def _children(self, parent: str) -> list[str]:
        return [path for path in self._steps if path.rpartition("/")[0] == parent]

    def _blamed(self, path: str, wanted: bool) -> Json:
        node = node_at(self._config, path)
        kind = kind_of(node, "condition")
        if kind in COMPOUNDS:
            found = self.first_unmet(f"{path}/conditions", wanted != (kind == "not"))
            if found:
                # Where each of several would have done, the first is only an example.
                is_one_of_several = (kind == "or") == wanted and len(self._children(f"{path}/conditions")) > 1
                return {**found, "is_alone": found["is_alone"] and not is_one_of_several}
        fields = node if isinstance(node, Mapping) else {}
        options = {**fields, **(fields.get("options") or {})}
        step, entity_ids = self._steps[path], self._entities(fields, kind)
        result = step.get("result", {})
        for child in self._children(f"{path}/entity_id"):
            result = self._steps[child].get("result", {})
            if result.get("result") is not wanted:
                entity_ids = entity_ids[int(child.rpartition("/")[2]) :][:1]
                break
        entity_ids = entity_ids or sorted(result.get("entities", ()))
        clock_limits = {side: result.get(f"wanted_time_{side}", result.get(side)) for side in _SIDES}
        no_number = _NO_NUMBER.match(result.get("message", ""))
        return {
            "path": path,
            "kind": kind,
            "alias": fields.get("alias"),
            "entity_id": entity_ids[0] if len(entity_ids) == 1 else None,
            "entity_ids": entity_ids,
            "attribute": fields.get("attribute"),
            "value": no_number[1] if no_number else result.get("state"),
            "wanted": fields.get("state", result.get("wanted_state")),
            "above": result.get("wanted_state_above", fields.get("above")),
            "below": result.get("wanted_state_below", fields.get("below")),
            "is_negated": not wanted,
            "is_alone": True,
            "is_too_recent": "duration" in result,
            **{side: _plain(options.get(side)) for side in _SIDES},
            **{
                f"{side}_at": _plain(limit) if side in options else None
                for side, limit in clock_limits.items()
            },
            "weekdays": result.get("weekday"),
            "error": step.get("error"),
        }

    def _entities(self, fields: Mapping[str, Any], kind: str) -> list[str]:
        if isinstance(target := fields.get("target"), Mapping):
            domain = kind.partition(".")[0]
            return targeted(self._hass, target, domain) or targeted(self._hass, target, "binary_sensor")
        return targeted(self._hass, {"entity_id": fields.get("entity_id")}, None)


def _plain(moment: Any) -> str | None:
    return None if moment is None else moment.isoformat() if hasattr(moment, "isoformat") else str(moment)
