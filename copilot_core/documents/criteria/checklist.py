"""A checklist, as a user wrote it or as it is shipped."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import voluptuous as vol
from dateutil.relativedelta import relativedelta

from copilot_core import validation as v
from copilot_core.documents import user_files
from copilot_core.documents.criteria.dates import dates_in
from copilot_core.documents.criteria.periods import periods_in
from copilot_core.documents.user_files import one_or_many, scalar
from copilot_core.documents.vocabulary import listed
from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.language.wording import LANGUAGES
from copilot_core.language.words import words

_MOST_CRITERIA = 100
_MOST_PHRASES = 100
# A day, or its distance from the day of the check.
DayLimit = date | relativedelta


@dataclass(frozen=True)
class Text:
    by_language: Mapping[str, str]

    def in_(self, language: str) -> str:
        return self.by_language.get(language) or next(iter(self.by_language.values()))


@dataclass(frozen=True)
class Rule:
    type: Literal["date", "number", "phrase"]
    # A document counts only if it has a phrase of each group.
    about: tuple[tuple[str, ...], ...] = ()
    near: tuple[str, ...] = ()
    not_near: tuple[str, ...] = ()
    not_before: DayLimit | None = None
    not_after: DayLimit | None = None
    plus_period_near: tuple[str, ...] = ()
    only_past: bool = False
    only_range_ends: bool = False
    date_order: str | None = None
    at_least: float | None = None
    at_most: float | None = None
    unit: str | None = None
    decimal_mark: str | None = None
    met_if: tuple[str, ...] = ()
    unmet_if: tuple[str, ...] = ()


@dataclass(frozen=True)
class Criterion:
    id: str
    title: Text
    goal: Text
    query: Text
    prompt: Text | None = None
    # In each document, the first that finds something counts.
    rule: tuple[Rule, ...] = ()
    pick: str | None = None


@dataclass(frozen=True)
class Checklist:
    criteria: tuple[Criterion, ...]
    title: Text | None = None


def read_checklist(given: object) -> Checklist:
    """The name of a shipped one, YAML text, or what that stands for."""
    if isinstance(given, str) and re.fullmatch(r"[\w./-]{1,200}", name := given.strip()):
        if name not in shipped():
            raise UnknownNameError("checklist", name, shipped())
        return shipped()[name]
    return _checked(user_files.parsed(given, "checklist"))


@cache
def shipped() -> dict[str, Checklist]:
    found = sorted((files(__package__) / "checklists").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".yaml"): _checked(user_files.parsed(file.read_text("utf-8"), file.name))
        for file in found
    }


def _checked(data: object) -> Checklist:
    if not isinstance(data, dict | list | tuple):
        raise InvalidRequestError(
            "checklist: expected a list of criteria, each with id, title, goal and query"
        )
    checklist: Checklist = v.validated(_CHECKLIST, data if isinstance(data, dict) else {"criteria": data})
    ids = [criterion.id for criterion in checklist.criteria]
    if not ids:
        raise InvalidRequestError("criteria: must not be empty")
    if twice := next((key for key in ids if ids.count(key) > 1), None):
        raise InvalidRequestError(f"criteria: the id {twice!r} is used twice")
    return checklist


def _text(value: object) -> Text:
    if isinstance(value, dict) and (translations := v.record({}, dict.fromkeys(LANGUAGES, scalar))(value)):
        return Text(translations)
    return Text({"": scalar(value)})


def _phrase(value: object) -> str:
    if not words(phrase := scalar(value)):
        raise vol.Invalid("needs a word")
    return phrase


def _groups(value: object) -> tuple[tuple[str, ...], ...]:
    is_nested = isinstance(value, list | tuple) and any(isinstance(item, list | tuple) for item in value)
    return v.list_of(_PHRASES, 10)(value) if is_nested else (_PHRASES(value),)


def _day_limit(value: object) -> DayLimit:
    text = scalar(value)
    if relative := re.fullmatch(
        rf"(?:{'|'.join(listed('today'))})(?:\s*([+-])\s*(.+))?", text, re.IGNORECASE
    ):
        if not relative[1]:
            return relativedelta()
        if periods := [p for p in periods_in(relative[2]) if p.span == (0, len(relative[2]))]:
            period: relativedelta = periods[0].readings[0]
            return period if relative[1] == "+" else -period
    elif (
        len(found := dates_in(text)) == 1 and found[0].span == (0, len(text)) and len(found[0].readings) == 1
    ):
        day: date = found[0].readings[0]
        return day
    raise vol.Invalid(f"expected a day such as 2026-03-14, today or today - 12 months, not {text!r}")


def _rule(value: Any) -> Rule:
    kind = v.record({"type": v.one_of(*_RULES)}, ignore_extra=True)(value)["type"]
    deciding, others = _RULES[kind]
    fields = v.record({"type": object}, {**deciding, **others, "about": _groups})(value)
    if all(fields.get(name) in (None, ()) for name in deciding):
        raise vol.Invalid(f"a {kind} rule needs {' or '.join(deciding)}")
    if fields.get("at_least", -math.inf) > fields.get("at_most", math.inf):
        raise vol.Invalid("at_least is more than at_most")
    return Rule(**{**fields, "type": kind})


def _rules(value: object) -> tuple[Rule, ...]:
    rules: tuple[Rule, ...] = one_or_many(_rule, 10)(value)
    if len({rule.type for rule in rules}) > 1:
        raise vol.Invalid("the rules of one criterion must have the same type")
    return rules


_PHRASES = one_or_many(_phrase, _MOST_PHRASES)
_LABELS = {"near": _PHRASES, "not_near": _PHRASES}
# By type: the fields of which one is needed, and the others.
_RULES: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "date": (
        {"not_before": _day_limit, "not_after": _day_limit},
        {
            **_LABELS,
            "plus_period_near": _PHRASES,
            "only_past": user_files.flag,
            "only_range_ends": user_files.flag,
            "date_order": v.one_of("dmy", "mdy"),
        },
    ),
    "number": (
        {"at_least": user_files.number, "at_most": user_files.number},
        {**_LABELS, "unit": scalar, "decimal_mark": v.one_of(".", ",")},
    ),
    "phrase": ({"met_if": _PHRASES, "unmet_if": _PHRASES}, {}),
}
_CRITERION = v.record(
    {"id": scalar, "title": _text, "goal": _text, "query": _text},
    {"prompt": _text, "rule": _rules, "pick": v.one_of("latest", "earliest", "highest", "lowest")},
)
_CHECKLIST = v.built(
    Checklist,
    v.record({"criteria": v.list_of(v.built(Criterion, _CRITERION), _MOST_CRITERIA)}, {"title": _text}),
)
