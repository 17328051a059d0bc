"""Reads the habits that `home-copilot habits --json` prints, as hypotheses for another history to test."""

import hashlib
import re
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from copilot_core import inputs
from copilot_core.habits import model
from copilot_core.habits.habitus_rules import LONGEST_RULE_WINDOW
from copilot_core.habits.levels import VALUE
from copilot_core.home.privacy import SETTINGS
from copilot_core.inputs import Check, EntityId, FieldError, Many, Name, Number, Share
from copilot_core.times import DAY_SECONDS

_TRIGGERS = {
    "time": model.TimeTrigger,
    "sun": model.SunTrigger,
    **dict.fromkeys(("above", "below"), model.LimitTrigger),
    "entity_id": model.StateTrigger,
}
_CONDITIONS = {
    "weekdays": model.WeekdayCondition,
    "after": model.TimeCondition,
    "state": model.StateCondition,
    **dict.fromkeys(("above", "below"), model.NumericCondition),
}


def _clock(value: object) -> str:
    if not (match := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", inputs.read(Name, value))):
        raise FieldError("expected a time such as 07:30")
    return f"{int(match[1]):02}:{match[2]}"


# A field takes the same in whichever trigger, condition or action has it.
_FIELDS = {
    "entity_id": EntityId,
    "state": Name,
    **dict.fromkeys(("time", "after", "before"), Check(_clock)),
    **dict.fromkeys(("above", "below"), Number),
    "sun": Literal["sunrise", "sunset"],
    "offset_seconds": Annotated[int, Meta(ge=-DAY_SECONDS // 2, le=DAY_SECONDS // 2)],
    "for_seconds": Annotated[int, Meta(ge=0, le=DAY_SECONDS)],
    "weekdays": Many[Annotated[int, Meta(ge=0, le=6)]],
    "data": Check(partial(inputs.read_fields, dict.fromkeys(sorted({*SETTINGS, VALUE}), Number))),
    **dict.fromkeys(("adjusts", "attribute"), Name),
}


def _part(form: type, value: object) -> object:
    kinds = {name: _FIELDS[name] for name in inputs.fields_of(form)}
    return form(**inputs.read_fields(kinds, value, inputs.required_of(form)))


def _one_form(forms: Mapping[str, type], value: object) -> object:
    """Read the value as the first form whose distinguishing field it has."""
    for field, form in forms.items():
        if isinstance(value, dict) and value.get(field) is not None:
            return _part(form, value)
    raise FieldError(f"expected an object with one of {', '.join(forms)}")


_HABIT = {
    "trigger": Check(partial(_one_form, _TRIGGERS)),
    "action": Check(partial(_part, model.Action)),
    "within_seconds": Annotated[int, Meta(ge=1, le=LONGEST_RULE_WINDOW)],
    "conditions": Many[Annotated[Any, Check(partial(_one_form, _CONDITIONS))]],
    "confidence": Share,
    "status": Name,
}


def _habit(value: object) -> model.Habit | None:
    rule = inputs.read_fields(_HABIT, value, ("trigger", "action", "within_seconds"), strict=False)
    if rule["action"].adjusts not in (None, *(rule["action"].data or ())):
        raise FieldError("expected one of the names in data", ".action.adjusts")
    if not isinstance(rule["trigger"], model.Link) and rule["within_seconds"] > model.LONGEST_WINDOW:
        raise FieldError(f"is at most {model.LONGEST_WINDOW} for a routine", ".within_seconds")
    status, imported = rule.pop("status", None), {"confidence": rule.pop("confidence", 0.0)}
    key = hashlib.sha256(repr(sorted(rule.items())).encode()).hexdigest()[:12]
    return None if status == "faded" else model.Habit(key, **rule, status="unconfirmed", imported=imported)


class _HabitFile(Struct):
    habits: Many[Annotated[model.Habit | None, Check(_habit)]]


def parse_habits(document: Mapping[str, Any]) -> list[model.Habit]:
    """Faded habits are left behind."""
    return [habit for habit in inputs.checked(_HabitFile, document).habits if habit]
