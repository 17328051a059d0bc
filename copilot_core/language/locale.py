"""How one reader wants to be told."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

from copilot_core import validation as v
from copilot_core.language.wording import language_name

TimeFormat = Literal["12", "24"]
LOCALE_FIELDS = {"language": language_name, "time_format": v.one_of(*get_args(TimeFormat))}


class Locale(NamedTuple):
    # None is the home's.
    language: str | None = None
    time_format: TimeFormat = "24"


HOME_LOCALE = Locale()


def locale_of(fields: Mapping[str, Any]) -> Locale:
    locale: Locale = v.validated(v.built(Locale, v.record({}, LOCALE_FIELDS)), fields)
    return locale
