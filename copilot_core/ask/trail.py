"""The progress events of one question."""

import secrets
import threading
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from copilot_core.errors import CopilotError

Listener = Callable[[dict[str, Any]], object]


class CancelledError(CopilotError):
    code = "cancelled"

    def __init__(self) -> None:
        super().__init__("The question was withdrawn.")


class Trail:
    def __init__(
        self, session_id: str | None, listener: Listener | None, cancelled: threading.Event | None
    ) -> None:
        self.session_id, self.query_id = session_id or secrets.token_hex(16), secrets.token_hex(16)
        self._listener, self._cancelled = listener, cancelled
        self.stage = 0
        self.is_silenced = False

    def silenced(self) -> "Trail":
        """For work that the asker need not hear of, and can still cancel."""
        trail = Trail(self.session_id, None, self._cancelled)
        trail.is_silenced = True
        return trail

    def raise_if_cancelled(self) -> None:
        if self._cancelled and self._cancelled.is_set():
            raise CancelledError

    def tell(self, event_type: str, message: str, data: object = None) -> None:
        if self._listener:
            ids = {"session_id": self.session_id, "query_id": self.query_id}
            timestamp = datetime.now(UTC).isoformat(timespec="milliseconds")
            self._listener(
                {
                    "type": event_type,
                    **ids,
                    "stage": self.stage,
                    "message": message,
                    "timestamp": timestamp,
                    "data": data,
                }
            )
