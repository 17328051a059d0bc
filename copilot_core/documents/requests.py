"""Checks the fields of a request about documents."""

import re
from typing import get_args

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.documents.model import DocumentType
from copilot_core.json_object import Json
from copilot_core.language.wording import language_name

_CHUNK_SIZE = v.whole_number(100, 4000)


def _by_type(rule: v.Validator) -> v.Validator:
    """800 for every type, or "pdf=800,docx=600", or the same as a mapping."""
    types = get_args(DocumentType)

    def validate(value: object) -> dict[str, int]:
        if not isinstance(value, str):
            return dict(
                v.record({}, dict.fromkeys(types, rule))(
                    value if isinstance(value, dict) else dict.fromkeys(types, value)
                )
            )
        found: dict[str, int] = {}
        for item in sorted(value.split(","), key=lambda each: "=" in each):
            if not (match := re.fullmatch(r"\s*(?:(\w+)\s*=\s*)?([0-9]{1,9})\s*", item)):
                raise vol.Invalid(f"expected a number, or a type and a number as in pdf=800, not {item!r}")
            found |= dict.fromkeys([v.one_of(*types)(match[1])] if match[1] else types, rule(int(match[2])))
        return found

    return validate


_FIELDS = {
    **dict.fromkeys(("text", "collection", "document", "device_id", "area_id", "user_id"), v.name),
    "chunk_size": _by_type(_CHUNK_SIZE),
    "chunk_overlap": _by_type(v.whole_number(0, 2000)),
    "chunk_sizes": v.list_of(_CHUNK_SIZE, 10),
    "max_results": v.whole_number(1, 100),
    **dict.fromkeys(("whole_collection", "shared", "replace"), v.flag),
    "now": v.moment,
    "language": language_name,
}


def checked(**given: object) -> Json:
    """With None for what is absent."""
    return dict.fromkeys(given) | dict(v.validated(v.record({}, _FIELDS), given))
