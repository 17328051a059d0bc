"""Checklists and test questions, which people write in YAML."""

from typing import Annotated, Any, Literal

import yaml
from msgspec import Meta

from copilot_core.errors import InvalidRequestError
from copilot_core.inputs import FieldError, Name, Number, read

MOST_CHARACTERS = 2**20
# Each field's name counts as one too.
_MOST_VALUES = 50_000
_CUT_AT_A_COMMA = "a comma has cut a value in two"
_ADVICE = "Indent with spaces, write 1.5 with a point, and put text that has : , ? or # in quotes."


def parsed(given: object, field: str) -> Any:
    """YAML text, or what it stands for. Scalars stay text, so that `no` and `1.10` are as typed."""
    data = _loaded(given, field) if isinstance(given, str) else given
    # An alias is a few letters, and may stand for a list of aliases, so what counts is the size written out.
    waiting, values, characters = [data], 1, 0
    while waiting:
        item = waiting.pop()
        inner = [*item, *item.values()] if isinstance(item, dict) else item
        if isinstance(inner, list | tuple):
            values += len(inner)
            waiting += inner
        elif isinstance(item, str):
            characters += len(item)
        _check_size(field, values, characters)
    return data


def _check_size(field: str, values: int, characters: int = 0) -> None:
    if values > _MOST_VALUES:
        raise InvalidRequestError(
            f"{field}: has more than {_MOST_VALUES:,} values, with its aliases written out"
        )
    if characters > MOST_CHARACTERS:
        raise InvalidRequestError(f"{field}: is longer than {MOST_CHARACTERS:,} characters")


def _loaded(given: str, field: str) -> Any:
    _check_size(field, 0, len(given))
    try:
        # Text that is copied from a web page has no-break spaces, which YAML takes for letters.
        return _Loader(given.replace("\xa0", " "), field).get_single_data()
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        problem = f"this is not valid YAML ({error.problem})"
        raise InvalidRequestError(f"{field}{line}: {problem}. {_ADVICE}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InvalidRequestError(f"{field}: this is not valid YAML") from error


class _Loader(yaml.BaseLoader):
    def __init__(self, text: str, field: str) -> None:
        super().__init__(text)
        self._field, self._values = field, 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        """Stops at the limit, since a megabyte of short values takes long to parse."""
        self._values += 1
        _check_size(self._field, self._values)
        return super().compose_node(parent, index)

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
    text: str = read(Name, str(value) if type(value) in (int, float) else value)
    return text


def number(value: object) -> object:
    text = scalar(value)
    try:
        figure = float(text)
    except ValueError as error:
        raise FieldError(f"expected a number such as 1.5, not {str(value)[:60]!r}") from error
    return read(Number, figure)


def flag(value: object) -> bool:
    answer = value if isinstance(value, bool) else read(Literal["true", "yes", "false", "no"], value)
    return answer in (True, "true", "yes")


def one_or_many(kind: Any, most: int, value: object) -> Any:
    many = Annotated[tuple[kind, ...], Meta(max_length=most)]
    return read(many, value) if isinstance(value, list | tuple) else (read(kind, value),)
