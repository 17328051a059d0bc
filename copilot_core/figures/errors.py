"""Why a well-formed query gives no figure."""

from copilot_core.errors import InvalidRequestError
from copilot_core.figures.query import Marker
from copilot_core.times import Span


class CannotTellError(InvalidRequestError):
    """The series does not tell that, as a door tells no cost. `key` is the id of its thing or entity."""

    def __init__(self, field: str, key: str, cause: str) -> None:
        super().__init__(f"{field}: {key} {cause}.")
        self.key = key


class MixedUnitsError(InvalidRequestError):
    """The members of a set do not measure the same."""


class MarkerError(InvalidRequestError):
    """The event that should give the time happened never, or several times. For a trip, `marker` is None."""

    def __init__(self, marker: Marker | None, count: int, searched: Span, *, is_known: bool = True) -> None:
        several = f"it happened {count} times in that period. Say `which`: first or last"
        cause = several if count else "there was none in that time" if is_known else "that time has no data"
        super().__init__(f"period.{'event' if marker else 'trip'}: {cause}.")
        self.marker, self.count, self.searched, self.is_known = marker, count, searched, is_known
