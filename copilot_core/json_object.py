"""A JSON object, where it is sent or received. Within the core, requests and replies are typed records."""

from typing import Any

import msgspec

Json = dict[str, Any]


def as_json(record: object) -> Any:
    """Plain dictionaries, lists and numbers, also for NumPy's scalars."""
    return msgspec.to_builtins(record, enc_hook=lambda scalar: scalar.item())
