"""How long work reports on itself."""

from collections.abc import Callable

# Called with the step's name, the amount done, and the total where it is known.
Progress = Callable[[str, float, float | None], None]


def no_progress(step: str, done: float, total: float | None) -> None:
    """Report to nobody."""
