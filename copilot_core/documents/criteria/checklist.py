"""A checklist, as a user wrote it or as it is shipped."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from importlib.resources import files
from typing import Annotated, Literal

from dateutil.relativedelta import relativedelta
from msgspec import Meta, Struct

from copilot_core.documents.criteria.dates import dates_in
from copilot_core.documents.criteria.periods import periods_in
from copilot_core.documents.criteria.values import Value
from copilot_core.documents.user_files import flag, number, one_or_many, parsed, scalar
from copilot_core.documents.vocabulary import listed
from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.inputs import Check, FieldError, checked, fields_of, read, read_fields
from copilot_core.language.wording import LANGUAGES
from copilot_core.language.words import words

_MOST_CRITERIA = 100
_MOST_PHRASES = 100
# A day, or its distance from the day of the check.
DayLimit = date | relativedelta
# By type: the fields of which one is needed, and the others.
_RULE_FIELDS = {
    "date": (
        ("not_before", "not_after"),
        ("near", "not_near", "plus_period_near", "only_past", "only_range_ends", "date_order"),
    ),
    "number": (("at_least", "at_most"), ("near", "not_near", "unit", "decimal_mark")),
    "phrase": (("met_if", "unmet_if"), ()),
}


@dataclass(frozen=True)
class Translations:
    by_language: Mapping[str, str]

    def in_(self, language: str) -> str:
        return self.by_language.get(language) or next(iter(self.by_language.values()))


def _text(value: object) -> Translations:
    translations = isinstance(value, dict) and read_fields(dict.fromkeys(LANGUAGES, Check(scalar)), value)
    return Translations(translations or {"": scalar(value)})


def _phrase(value: object) -> str:
    if not words(phrase := scalar(value)):
        raise FieldError("needs a word")
    return phrase


def _groups(value: object) -> object:
    is_nested = isinstance(value, list | tuple) and any(isinstance(item, list | tuple) for item in value)
    return one_or_many(_Phrases, 10, value) if is_nested else (read(_Phrases, value),)


def _day_limit(value: object) -> DayLimit:
    text = scalar(value)
    today = "|".join(listed("today"))
    if relative := re.fullmatch(rf"(?:{today})(?:\s*([+-])\s*(.+))?", text, re.IGNORECASE):
        if not relative[1]:
            return relativedelta()
        if periods := [p for p in periods_in(relative[2]) if p.span == (0, len(relative[2]))]:
            period: relativedelta = periods[0].meanings[0]
            return period if relative[1] == "+" else -period
    else:
        match dates_in(text):
            case [Value(span, [date() as day])] if span == (0, len(text)):
                return day
    raise FieldError(f"expected a day such as 2026-03-14, today or today - 12 months, not {text!r}")


_Phrases = Annotated[tuple[str, ...], Check(partial(one_or_many, Check(_phrase), _MOST_PHRASES))]
_Translated = Annotated[Translations, Check(_text)]


@dataclass(frozen=True)
class Rule:
    type: Literal["date", "number", "phrase"]
    # A document counts only if it has a phrase of each group.
    about: Annotated[tuple[tuple[str, ...], ...], Check(_groups)] = ()
    near: _Phrases = ()
    not_near: _Phrases = ()
    not_before: Annotated[DayLimit, Check(_day_limit)] | None = None
    not_after: Annotated[DayLimit, Check(_day_limit)] | None = None
    plus_period_near: _Phrases = ()
    only_past: Annotated[bool, Check(flag)] = False
    only_range_ends: Annotated[bool, Check(flag)] = False
    date_order: Literal["dmy", "mdy"] | None = None
    at_least: Annotated[float, Check(number)] | None = None
    at_most: Annotated[float, Check(number)] | None = None
    unit: Annotated[str, Check(scalar)] | None = None
    decimal_mark: Literal[".", ","] | None = None
    met_if: _Phrases = ()
    unmet_if: _Phrases = ()


def _rule(value: object) -> Rule:
    kinds = fields_of(Rule)
    kind = read_fields({"type": kinds["type"]}, value, ["type"], strict=False)["type"]
    deciding, others = _RULE_FIELDS[kind]
    rule = Rule(**read_fields({name: kinds[name] for name in ("type", *deciding, *others, "about")}, value))
    if all(getattr(rule, name) in (None, ()) for name in deciding):
        raise FieldError(f"a {kind} rule needs {' or '.join(deciding)}")
    if rule.at_least is not None and rule.at_most is not None and rule.at_least > rule.at_most:
        raise FieldError("at_least is more than at_most")
    return rule


def _rules(value: object) -> object:
    rules = one_or_many(Check(_rule), 10, value)
    if len({rule.type for rule in rules}) > 1:
        raise FieldError("the rules of one criterion must have the same type")
    return rules


class Criterion(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Check(scalar)]
    title: _Translated
    goal: _Translated
    query: _Translated
    prompt: _Translated | None = None
    # In each document, the first that finds something counts.
    rule: Annotated[tuple[Rule, ...], Check(_rules)] = ()
    pick: Literal["latest", "earliest", "highest", "lowest"] | None = None


class Checklist(Struct, frozen=True, forbid_unknown_fields=True):
    criteria: Annotated[tuple[Criterion, ...], Meta(max_length=_MOST_CRITERIA)]
    title: _Translated | None = None

    def __post_init__(self) -> None:
        if not (ids := [criterion.id for criterion in self.criteria]):
            raise FieldError("must not be empty", ".criteria")
        if twice := next((key for key in ids if ids.count(key) > 1), None):
            raise FieldError(f"the id {twice!r} is used twice", ".criteria")


def read_checklist(given: object) -> Checklist:
    """The name of a shipped one, YAML text, or what that stands for."""
    if isinstance(given, str) and re.fullmatch(r"[\w./-]{1,200}", name := given.strip()):
        if name not in shipped():
            raise UnknownNameError("checklist", name, shipped())
        return shipped()[name]
    return _checked(parsed(given, "checklist"))


@cache
def shipped() -> dict[str, Checklist]:
    found = sorted((files(__package__) / "checklists").iterdir(), key=lambda file: file.name)
    return {
        file.name.removesuffix(".yaml"): _checked(parsed(file.read_text("utf-8"), file.name))
        for file in found
    }


def _checked(data: object) -> Checklist:
    if not isinstance(data, dict | list | tuple):
        raise InvalidRequestError(
            "checklist: expected a list of criteria, each with id, title, goal and query"
        )
    return checked(Checklist, data if isinstance(data, dict) else {"criteria": data})
