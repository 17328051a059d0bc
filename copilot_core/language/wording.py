"""What we say, in one language."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any, Literal

import babel
import yaml
from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from copilot_core.inputs import Check, Name, Request, read
from copilot_core.language.words import words
from copilot_core.times import DAY_SECONDS, HOUR_SECONDS

# British lists have no comma before "and".
_CLDR_LOCALES = {"en": babel.Locale("en", "GB"), "de": babel.Locale("de")}
LANGUAGES = tuple(_CLDR_LOCALES)
_SPELLINGS = {
    **dict.fromkeys(("en", "eng", "english", "englisch"), "en"),
    **dict.fromkeys(("de", "deu", "ger", "gsw", "deutsch", "german"), "de"),
}
_OPENER = re.compile(r"(?:^|(?<=[.?] ))\{(\w+)\}")


def language_called(name: str) -> str | None:
    """Ours of that code or name, such as de-AT or Deutsch."""
    return next((_SPELLINGS.get(word) for word in words(name)), None)


def supported_language(code: str | None) -> str:
    return language_called(code or "") or "en"


# In a request: any code or name of a language.
Language = Annotated[str, Check(lambda value: supported_language(read(Name, value)))]


TimeFormat = Literal["12", "24"]


class Locale(Request, kw_only=True):
    """A request whose reply holds sentences is one of these."""

    # None is the home's.
    language: Language | None = None
    time_format: TimeFormat = "24"


HOME_LOCALE = Locale()


@cache
def read_data(name: str) -> dict[str, Any]:
    """The sections of a file, or of all the files in a folder."""
    folder = files(__package__) / "data"
    parts = (folder / name).iterdir() if (folder / name).is_dir() else [folder / f"{name}.yaml"]
    # The base loader keeps every scalar a string, so that `on` and `off` stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return {key: section for part in parts for key, section in yaml.load(part.read_bytes(), loader).items()}


@lru_cache(maxsize=1024)
def _is_plural(language: str, count: Any) -> bool:
    return _CLDR_LOCALES[language].plural_form(count) != "one"


class Plural(str):
    """A name such as "the kitchen spots"."""

    __slots__ = ()


def capitalised(text: str) -> str:
    """ "iPhone" keeps its small letter."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


@lru_cache(maxsize=2048)
def _with_openers(template: str) -> tuple[str, tuple[str, ...]]:
    """The slots that begin a sentence, renamed, as the same value may also stand within one."""
    if not template.endswith((".", "?")):
        return template, ()
    return _OPENER.sub(r"{\1_}", template), tuple(_OPENER.findall(template))


@lru_cache(maxsize=512)
def _with_plural(template: str, slot: str, language: str) -> str:
    for one, several in re.findall(r"(\w[^,]*)/([^,]+)", read_data(language)["name_grammar"]["plural_verbs"]):
        # In "no state of {name} is recorded", the name is not the subject.
        subject = rf"(?<!of )(\{{{slot}\}}(?: \([^)]*\)|,)?)"
        template = re.sub(rf"{subject} {one}\b", rf"\1 {several}", template)
        if template.endswith("?"):
            template = re.sub(rf"^((?:\w+ ){{1,2}}){one} (\{{{slot}\}})", rf"\1{several} \2", template)
    return template


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language
        self._data = read_data(language)

    def say(self, key: str, **values: object) -> str:
        """Fill the template at a dotted key. Values are never read as templates themselves."""
        section, _, name = key.partition(".")
        template = self._data[section][name]
        if isinstance(template, list):
            template = template[_is_plural(self.language, values["count"])]
        return self.fill(template, **values)

    def fill(self, template: str, **values: object) -> str:
        """A value that begins a sentence gets a capital, and a verb agrees with a name in the plural."""
        for slot, value in values.items():
            if isinstance(value, Plural):
                template = _with_plural(template, slot, self.language)
        template, openers = _with_openers(template)
        return template.format(**values, **{f"{slot}_": capitalised(str(values[slot])) for slot in openers})

    def first(self, section: str, *names: str | None) -> Any:
        """The entry under the first name that the section has, or None."""
        entries = self._data[section]
        return next((entries[name] for name in names if name in entries), None)

    def listing(self, items: Sequence[str]) -> str:
        # One alone stays a `Plural`, if it is one.
        return items[0] if len(items) == 1 else format_list(items, locale=_CLDR_LOCALES[self.language])

    def number(self, value: float) -> str:
        # Not `format_decimal`, which is 25 times slower and, with significant digits, writes 0 as 0.0.
        return f"{value:.10g}".replace(".", get_decimal_symbol(_CLDR_LOCALES[self.language]))

    def duration(self, seconds: float) -> str:
        if seconds < 60 or (seconds < 120 and seconds != 60):
            return self.say("duration.seconds", count=round(seconds))
        if seconds < 7200:
            return self.say("duration.minutes", count=round(seconds / 60))
        if seconds < 2 * DAY_SECONDS:
            return self.say("duration.hours", count=round(seconds / HOUR_SECONDS))
        days = round(seconds / DAY_SECONDS)
        return (
            self.say("duration.days", count=days) if days % 7 else self.say("duration.weeks", count=days // 7)
        )
