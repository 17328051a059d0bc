"""The fixed list of what the sidecar may ask of Home Assistant. Nothing on it can operate a device."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

Kind = Literal["send_waiting", "triggers", "replay", "what_if"]
# After this long, the work goes on without a reply.
LIMIT_SECONDS: dict[Kind, float] = {"send_waiting": 5, "triggers": 2, "replay": 60, "what_if": 900}

# Takes the kind and its fields, and blocks until the result is there. It gives None if Home Assistant is not
# connected, has failed or is too slow. Call it outside any snapshot or transaction.
AskHa = Callable[[Kind, Mapping[str, Any]], dict[str, Any] | None]


def not_connected(kind: Kind, fields: Mapping[str, Any]) -> None:
    """Ask nobody."""
