"""Reads the Habitus miner's rule files. Each rule becomes a hypothesis for our own history to test."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from copilot_core.habits.model import Action, Condition, Habit, StateTrigger, TimeCondition, WeekdayCondition
from copilot_core.home.day_parts import DAY_PARTS, hours_of
from copilot_core.inputs import (
    Amount,
    Check,
    EntityId,
    FieldError,
    Many,
    Share,
    Text,
    checked,
    read,
    read_fields,
)
from copilot_core.times import HOUR_SECONDS

# In seconds. A rule is compared with the same hours of other days, which a longer window would blur.
LONGEST_RULE_WINDOW = 6 * HOUR_SECONDS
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
_TIMES_OF_DAY = {part: hours_of(part) for part in DAY_PARTS} | {"afternoon": ("12:00", "17:00")}
_DAY_NAMES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@dataclass(frozen=True)
class _Side:
    entity_id: str
    state: str
    context: Mapping[str, str]


def _side(value: object) -> _Side:
    event, _, context = read(Text, value).partition("@")
    entity_id, _, state = event.partition(":")
    if not (state := state.lstrip(":").strip()):
        raise FieldError(f"expected entity_id:state, such as light.kitchen:on, not {event[:60]!r}")
    pairs = (pair.partition(":") for pair in context.split(";") if pair.strip())
    return _Side(
        read(EntityId, entity_id),
        state.lower() if state.lower() in ("on", "off") else state,
        {feature.strip().lower(): wanted.strip().lower() for feature, _, wanted in pairs},
    )


def _figure(kind: object, value: object) -> object:
    is_quoted = isinstance(value, str) and re.fullmatch(r"\s*\d+(\.\d+)?\s*", value)
    return read(kind, float(str(value)) if is_quoted else value)


_AMOUNT = Check(partial(_figure, Amount))
_FIELDS = {name: _AMOUNT for names in _FIGURES.values() for name in names}
_FIELDS |= {"A": Check(_side), "B": Check(_side), "confidence": Check(partial(_figure, Share))}


def _rule(value: object) -> tuple[_Side, _Side, dict[str, float]]:
    rule = read_fields(_FIELDS, value, ("A", "B"), strict=False)
    if not any(rule.get(name) for name in _FIGURES["window_seconds"]):
        raise FieldError("is required: the seconds within which B follows A", ".dt_sec")
    given = {ours: [rule[name] for name in theirs if name in rule] for ours, theirs in _FIGURES.items()}
    return rule["A"], rule["B"], {ours: figures[0] for ours, figures in given.items() if figures}


def parse_rules(document: Mapping[str, Any]) -> tuple[list[Habit], list[str]]:
    """Return the habits, and a warning for each kind of rule that had to be left out."""
    kinds = dict.fromkeys(("rules", "top_rules"), Many[Annotated[Any, Check(_rule)]])
    lists = checked(Check(partial(read_fields, kinds, strict=False)), document)
    habits, unreadable, too_slow = [], [], 0
    for first, then, figures in (rule for rules in lists.values() for rule in rules):
        context = {**then.context, **first.context}
        conditions = {feature: _condition(feature, wanted) for feature, wanted in context.items()}
        if None in conditions.values():
            unreadable += [feature for feature, condition in conditions.items() if condition is None][:1]
            continue
        if figures["window_seconds"] > LONGEST_RULE_WINDOW:
            too_slow += 1
            continue
        if figures.get("chances") and "hits" in figures:
            figures.setdefault("confidence", min(1.0, figures["hits"] / figures["chances"]))
        habits.append(
            Habit(
                id=hashlib.sha256(repr((first, then)).encode()).hexdigest()[:12],
                trigger=StateTrigger(first.entity_id, first.state),
                action=Action(then.entity_id, then.state),
                within_seconds=max(1, round(figures["window_seconds"])),
                conditions=tuple(filter(None, conditions.values())),
                status="unconfirmed",
                imported=figures,
            )
        )
    features = ", ".join(sorted(set(unreadable)))
    reasons = {
        f"their context ({features[:200]}) has no equivalent here": len(unreadable),
        f"their window is longer than {LONGEST_RULE_WINDOW:,} seconds": too_slow,
    }
    return habits, [f"{count} rules were left out: {reason}." for reason, count in reasons.items() if count]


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
