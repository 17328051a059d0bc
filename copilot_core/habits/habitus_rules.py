"""Reads the Habitus miner's rule files. Each rule becomes a hypothesis for our own history to test."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.habits.model import (
    LONGEST_WINDOW,
    Action,
    Condition,
    Habit,
    StateTrigger,
    TimeCondition,
    WeekdayCondition,
)

RULE_LISTS = ("rules", "top_rules")
# Our name for a figure, and the names that the files give it.
_FIGURES = {
    "confidence": ("confidence",),
    "lower_bound": ("confidence_lb",),
    "lift": ("lift",),
    "chances": ("nA",),
    "hits": ("nAB", "support"),
    "days": ("observation_period_days",),
    "window_seconds": ("dt_sec", "time_window_sec", "window_sec"),
}
# The files do not say where these begin, so we take our own times of day.
_TIMES_OF_DAY = {
    "morning": ("05:00", "10:00"),
    "day": ("10:00", "17:00"),
    "afternoon": ("12:00", "17:00"),
    "evening": ("17:00", "23:00"),
    "night": ("23:00", "05:00"),
}
_DAY_NAMES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@dataclass(frozen=True)
class _Side:
    entity_id: str
    state: str
    context: Mapping[str, str]


def _side(value: object) -> _Side:
    event, _, context = v.text(value).partition("@")
    entity_id, _, state = event.partition(":")
    if not (state := state.lstrip(":").strip()):
        raise vol.Invalid(f"expected entity_id:state, such as light.kitchen:on, not {event[:60]!r}")
    pairs = (pair.partition(":") for pair in context.split(";") if pair.strip())
    return _Side(
        v.entity_id(entity_id),
        state.lower() if state.lower() in ("on", "off") else state,
        {feature.strip().lower(): wanted.strip().lower() for feature, _, wanted in pairs},
    )


def _figure(lowest: float, highest: float) -> v.Validator:
    check = v.number(lowest, highest)
    return lambda value: check(float(value) if isinstance(value, str) and _is_number(value) else value)


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"\s*\d+(\.\d+)?\s*", text))


def _rule(value: object) -> dict[str, Any]:
    figures = {name: _figure(0, 1e15) for names in _FIGURES.values() for name in names}
    rule: dict[str, Any] = v.record(
        {"A": _side, "B": _side}, {**figures, "confidence": _figure(0, 1)}, ignore_extra=True
    )(value)
    if not any(rule.get(name) for name in _FIGURES["window_seconds"]):
        raise vol.Invalid("is required: the seconds within which B follows A", path=["dt_sec"])
    return rule


def parse_rules(document: Mapping[str, Any]) -> tuple[list[Habit], list[str]]:
    """Return the habits, and a warning for each kind of rule that had to be left out."""
    key = next(key for key in RULE_LISTS if key in document)
    rules = v.validated(v.record({key: v.list_of(_rule)}, ignore_extra=True), document)[key]
    habits, unreadable = [], []
    for rule in rules:
        first, then = rule["A"], rule["B"]
        context = {**then.context, **first.context}
        conditions = {feature: _condition(feature, wanted) for feature, wanted in context.items()}
        if None in conditions.values():
            unreadable += [feature for feature, condition in conditions.items() if condition is None][:1]
            continue
        figures = {
            ours: next(rule[name] for name in theirs if name in rule)
            for ours, theirs in _FIGURES.items()
            if any(name in rule for name in theirs)
        }
        if figures.get("chances") and "hits" in figures:
            figures.setdefault("confidence", min(1.0, figures["hits"] / figures["chances"]))
        habits.append(
            Habit(
                id=hashlib.sha256(repr((first, then)).encode()).hexdigest()[:12],
                trigger=StateTrigger(first.entity_id, first.state),
                action=Action(then.entity_id, then.state),
                within_seconds=max(1, min(round(figures["window_seconds"]), LONGEST_WINDOW)),
                conditions=tuple(filter(None, conditions.values())),
                status="unconfirmed",
                imported=figures,
            )
        )
    features = ", ".join(sorted(set(unreadable)))
    warning = f"{len(unreadable)} rules were left out: their context ({features}) has no equivalent here."
    return habits, [warning] if unreadable else []


def _condition(feature: str, wanted: str) -> Condition | None:
    if feature == "hour" and wanted.isdecimal() and int(wanted) < 24:
        return TimeCondition(f"{int(wanted):02}:00", f"{(int(wanted) + 1) % 24:02}:00")
    if feature == "weekday" and wanted.isdecimal() and int(wanted) < 7:
        return WeekdayCondition((int(wanted),))
    if feature == "weekday" and wanted[:3] in _DAY_NAMES:
        return WeekdayCondition((_DAY_NAMES.index(wanted[:3]),))
    if feature == "time_of_day" and wanted in _TIMES_OF_DAY:
        return TimeCondition(*_TIMES_OF_DAY[wanted])
    return None
