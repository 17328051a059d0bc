"""Checklists and test questions, which people write in YAML."""

from typing import Any

import voluptuous as vol
import yaml

from copilot_core import validation as v
from copilot_core.errors import InvalidRequestError

_MOST_CHARACTERS = 2**20
_CUT_AT_A_COMMA = "a comma has cut a value in two"
_ADVICE = "Indent with spaces, write 1.5 with a point, and put text that has : , ? or # in quotes."


def parsed(given: object, field: str) -> Any:
    """YAML text, or what it stands for. Scalars stay text, so that `no` and `1.10` are as typed."""
    if not isinstance(given, str):
        return given
    if len(given) > _MOST_CHARACTERS:
        raise InvalidRequestError(f"{field}: is longer than {_MOST_CHARACTERS:,} characters")
    try:
        # Text that is copied from a web page has no-break spaces, which YAML takes for letters.
        return yaml.load(given.replace("\xa0", " "), _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        problem = f"this is not valid YAML ({error.problem})"
        raise InvalidRequestError(f"{field}{line}: {problem}. {_ADVICE}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InvalidRequestError(f"{field}: this is not valid YAML") from error


class _Loader(yaml.BaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """A field that is left empty is absent, and one that is given twice is a mistake."""
        for key, value in node.value if node.flow_style else ():
            # In {at_most: 1,5}, the 5 is a field without even a colon.
            if value.value == "" and value.start_mark.index == key.end_mark.index:
                raise yaml.MarkedYAMLError(problem=_CUT_AT_A_COMMA, problem_mark=key.start_mark)
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.MarkedYAMLError(problem="a field is given twice", problem_mark=node.start_mark)
        return {key: value for key, value in mapping.items() if value not in ("", "null", "~")}


def scalar(value: object) -> str:
    """In JSON, an answer such as 24 arrives as a number."""
    return v.name(str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value)


def number(value: object) -> float:
    try:
        return v.number()(float(scalar(value)))
    except ValueError as error:
        raise vol.Invalid(f"expected a number such as 1.5, not {value!r}") from error


def flag(value: object) -> bool:
    return (
        value if isinstance(value, bool) else v.one_of("true", "yes", "false", "no")(value) in ("true", "yes")
    )


def one_or_many(rule: v.Validator, most: int) -> v.Validator:
    return lambda value: v.list_of(rule, most)(value) if isinstance(value, list | tuple) else (rule(value),)
