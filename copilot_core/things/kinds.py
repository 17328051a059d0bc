"""The table of kinds, their aspects, and the rules that find sources. Its two files explain the fields."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_origin

import msgspec
import yaml
from msgspec import Struct, field

from copilot_core.history.states import State, as_text
from copilot_core.home.privacy import NO_VALUE
from copilot_core.things.runs.model import RunPriors
from copilot_core.things.words import state_words

Phase = Literal["on", "paused", "off"]
Keys = frozenset[str]


class EntityRule(Struct, frozen=True, forbid_unknown_fields=True, eq=False):
    domain: Keys = frozenset()
    not_domain: Keys = frozenset()
    classes: Keys = field(default=frozenset(), name="class")
    unit: Keys = frozenset()
    named: Keys = frozenset()
    also: Keys = frozenset()
    own: Keys = frozenset()
    ends: Keys = frozenset()
    not_named: Keys = frozenset()
    not_own: Keys = frozenset()
    only: Keys = frozenset()
    all_words: Keys = frozenset()
    main: bool | None = None
    on_device: bool | None = None
    seen: Keys = frozenset()
    not_seen: Keys = frozenset()
    of: Keys = frozenset()
    not_of: Keys = frozenset()
    where: Keys = frozenset()
    beside: tuple["EntityRule", ...] = ()
    lacks: tuple["EntityRule", ...] = ()
    attribute: str | None = None
    phases: str | None = None
    take: Literal["one", "all", "whole", "sole"] = "one"
    # For an entity without a class: the one that it gets.
    gives: str = field(default="", name="is")


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    group: str = field(name="like")
    aspects: dict[str, tuple[str, ...]] = {}
    settled_by: tuple[EntityRule, ...] = field(default=(), name="is")
    suggests: tuple[EntityRule, ...] = ()
    by_name: bool = False
    joins: str | None = None
    carries: bool = False
    runs: RunPriors | None = None
    levels: RunPriors | None = None
    is_vague: bool = field(default=False, name="vague")
    prevails: bool = False
    is_varied: bool = field(default=False, name="varied")
    shown_by: tuple[EntityRule, ...] = ()
    gathers: str | None = None
    operation: Literal["attended", "started", "automatic"] = "attended"

    @property
    def is_whole(self) -> bool:
        """A room, the heating or the like, whose sources belong to other things. Also a person."""
        return self.group in ("whole", "single")


class Phases(Struct, frozen=True, forbid_unknown_fields=True):
    off: Keys = frozenset()
    paused: Keys = frozenset()
    on: Keys = frozenset()
    otherwise: Phase | None = None


class RuleBook(Struct, frozen=True, forbid_unknown_fields=True):
    classes: tuple[EntityRule, ...]
    measures: Keys
    quantities: Keys
    phases: dict[str, Phases]
    rules: dict[str, EntityRule]


_LISTS = {
    each.encode_name for each in msgspec.structs.fields(EntityRule) if get_origin(each.type) is frozenset
}


@cache
def kinds() -> Mapping[str, Kind]:
    table, found = _read("kinds"), {}
    for key, own in table["kinds"].items():
        group = table["groups"][own["like"]]
        health = {} if own["like"] in ("whole", "single") else table["health"]
        given = {**group, **own, "key": key}
        given["aspects"] = {**group.get("aspects", {}), **own.get("aspects", {})}
        given["aspects"] |= {name: rules for name, rules in health.items() if name not in given["aspects"]}
        if given.get("joins") == "same":
            given["joins"] = key
        for name in ("is", "suggests", "shown_by"):
            given[name] = [_with_lists(rule) for rule in given.get(name, ())]
        found[key] = msgspec.convert(given, Kind)
    return found


@cache
def health_aspects() -> Keys:
    return frozenset(_read("kinds")["health"])


@cache
def rule_book() -> RuleBook:
    table = _read("rules")
    # YAML reads the keys `on` and `off` as truth values.
    names = {True: "on", False: "off"}
    phases = {key: {names.get(k, k): v for k, v in each.items()} for key, each in table["phases"].items()}
    rules = {key: _with_lists(rule) for key, rule in table["rules"].items()}
    classes = [_with_lists(rule) for rule in table["classes"]]
    return msgspec.convert(table | {"phases": phases, "rules": rules, "classes": classes}, RuleBook)


def phase_of(phases: str, state: State) -> Phase | None:
    """None where the state does not tell."""
    reading, text = rule_book().phases[phases], as_text(state)
    if text in NO_VALUE and phases != "available":
        return None
    keys = {text, *state_words(text)}
    ordered: dict[Phase, Keys] = {"off": reading.off, "paused": reading.paused, "on": reading.on}
    return next((phase for phase, states in ordered.items() if keys & states), reading.otherwise)


@cache
def _read(name: str) -> dict[str, Any]:
    text = (files(__package__) / f"{name}.yaml").read_bytes()
    table: dict[str, Any] = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return table


def _with_lists(rule: Mapping[str, Any]) -> dict[str, Any]:
    """One word may stand for a list of one."""
    listed = {name: [v] if name in _LISTS and isinstance(v, str) else v for name, v in rule.items()}
    return listed | {name: list(map(_with_lists, rule[name])) for name in ("beside", "lacks") if name in rule}
