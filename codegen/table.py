"""The table as JSON, for a program that cannot import the sidecar."""

import json

from codegen.shapes import Field, bare, fields, record_of
from copilot_core.api.table import OPERATIONS


def as_json() -> str:
    rows = {
        f"{row.method} {row.route}": {
            "is_scoped": row.is_scoped,
            "is_slow": row.is_slow,
            "is_upload": row.is_upload,
            "fields": _fields(row.request),
        }
        for row in OPERATIONS
    }
    return json.dumps(rows, indent=1)


def _fields(request: type) -> dict[str, object]:
    record = record_of(request)
    return {field.name: _rules(field) for field in fields(record, is_request=True)} if record else {}


def _rules(field: Field) -> dict[str, object]:
    kind = bare(field.kind)
    return {
        "is_required": not field.is_optional,
        "default": field.default,
        "choices": getattr(kind, "values", None),
        "range": [kind.ge, getattr(kind, "le", None)] if hasattr(kind, "ge") else None,
    }
