"""Progress reports and cancellation for long-running work."""

import threading
from collections.abc import Callable
from typing import Any, NamedTuple

from copilot_core.ha_requests import AskHa, not_connected

# Called with the step's name, the amount done, and the total where it is known.
Progress = Callable[[str, float, float | None], None]


def no_progress(step: str, done: float, total: float | None) -> None:
    """Report to nobody."""


class Hooks(NamedTuple):
    """What a caller gives beside a request, to follow the work or to steer it."""

    progress: Progress = no_progress
    on_event: Callable[[Any], object] | None = None
    cancelled: threading.Event | None = None
    # Returns when the embedding model is loaded and all is embedded, if the caller wants to wait for that.
    wait_for_index: Callable[[], None] = lambda: None
    ask_ha: AskHa = not_connected


NO_HOOKS = Hooks()
