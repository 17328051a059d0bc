"""How one reader wants to be told."""

from typing import Literal

from copilot_core.inputs import Request
from copilot_core.language.wording import Language

TimeFormat = Literal["12", "24"]


class Locale(Request, kw_only=True):
    """A request whose reply holds sentences is one of these."""

    # None is the home's.
    language: Language | None = None
    time_format: TimeFormat = "24"


HOME_LOCALE = Locale()
