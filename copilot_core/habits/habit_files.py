"""Reads the habits that `home-copilot habits --json` prints, as hypotheses for another history to test."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.habits.habitus_rules import LONGEST_RULE_WINDOW
from copilot_core.habits.model import (
    LONGEST_WINDOW,
    Action,
    Habit,
    NumericCondition,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.home.privacy import KEPT_ATTRIBUTES


def _clock(value: object) -> str:
    if not (match := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", v.name(value))):
        raise vol.Invalid("expected a time such as 07:30")
    return f"{int(match[1]):02}:{match[2]}"


def _one_form(forms: Mapping[str, v.Validator]) -> v.Validator:
    """Each form is told by a field that only it, of those after it, has."""

    def validate(value: object) -> Any:
        for field, form in forms.items():
            if isinstance(value, dict) and value.get(field) is not None:
                return form(value)
        raise vol.Invalid(f"expected an object with one of {', '.join(forms)}")

    return validate


_IN_STATE = {"entity_id": v.entity_id, "state": v.name}
_NUMERIC = v.built(
    NumericCondition, v.record({"entity_id": v.entity_id}, {"above": v.number(), "below": v.number()})
)
_SUN = v.record({"sun": v.one_of("sunrise", "sunset"), "offset_seconds": v.whole_number(-43_200, 43_200)})
_TRIGGER = {
    "time": v.built(TimeTrigger, v.record({"time": _clock})),
    "sun": v.built(SunTrigger, _SUN),
    "entity_id": v.built(StateTrigger, v.record(_IN_STATE, {"for_seconds": v.whole_number(0, 86_400)})),
}
_CONDITION = {
    "weekdays": v.built(WeekdayCondition, v.record({"weekdays": v.list_of(v.whole_number(0, 6))})),
    "after": v.built(TimeCondition, v.record({"after": _clock, "before": _clock})),
    "state": v.built(StateCondition, v.record(_IN_STATE)),
    "above": _NUMERIC,
    "below": _NUMERIC,
}
_SETTINGS = v.record({}, dict.fromkeys(sorted(KEPT_ATTRIBUTES), v.number()))
_HABIT = v.record(
    {
        "trigger": _one_form(_TRIGGER),
        "action": v.built(Action, v.record(_IN_STATE, {"data": _SETTINGS})),
        "within_seconds": v.whole_number(1, LONGEST_RULE_WINDOW),
    },
    {"conditions": v.list_of(_one_form(_CONDITION)), "confidence": v.number(0, 1), "status": v.name},
    ignore_extra=True,
)


def _habit(value: object) -> Any:
    fields = _HABIT(value)
    if not isinstance(fields["trigger"], StateTrigger) and fields["within_seconds"] > LONGEST_WINDOW:
        raise vol.Invalid(f"is at most {LONGEST_WINDOW} for a routine", path=["within_seconds"])
    return fields


_FILE = v.record({"habits": v.list_of(_habit)}, ignore_extra=True)


def parse_habits(document: Mapping[str, Any]) -> list[Habit]:
    """Faded habits are left behind."""
    habits = []
    for fields in v.validated(_FILE, document)["habits"]:
        status, imported = fields.pop("status", None), {"confidence": fields.pop("confidence", 0.0)}
        if status != "faded":
            habit_id = hashlib.sha256(repr(sorted(fields.items())).encode()).hexdigest()[:12]
            habits.append(Habit(habit_id, **fields, status="unconfirmed", imported=imported))
    return habits
