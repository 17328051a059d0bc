"""Simple questions about one thing, and those that are worth asking in this home."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from msgspec import structs

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.telling import in_words
from copilot_core.figures.members import members
from copilot_core.figures.query import HistoryQuery, Measure, Period
from copilot_core.figures.result import SeriesKind
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.parsing.question import Meant, Question, Setting, Topic
from copilot_core.parsing.subjects import of_entities

SampleKind = Literal["count", "duration", "last_time", "maximum", "minimum", "mean", "used", "state", "why"]

_TRIED = 5
# The measure, and the series that it suits.
_MEASURES: dict[SampleKind, tuple[Measure, tuple[SeriesKind, ...]]] = {
    "count": ("count", ("states", "presses")),
    "duration": ("duration", ("states",)),
    "last_time": ("last", ("states", "presses")),
    "maximum": ("maximum", ("readings",)),
    "minimum": ("minimum", ("readings",)),
    "mean": ("mean", ("readings",)),
    "used": ("amount", ("meter",)),
    "state": ("state", ("states", "readings", "meter")),
    "why": ("last", ("states",)),
}
_YESTERDAY = Period(relative="yesterday")
# With the kinds of thing that each is asked of.
_SAMPLES: tuple[tuple[SampleKind, tuple[str, ...], Period | None], ...] = (
    ("duration", ("light", "tv"), _YESTERDAY),
    ("last_time", ("door", "window"), None),
    ("maximum", ("temperature", "carbon_dioxide", "humidity"), _YESTERDAY),
    ("used", ("energy", "gas", "water"), _YESTERDAY),
    ("why", ("light", "fan"), None),
)


def sample_of(
    kind: SampleKind,
    meant: Meant,
    period: Period | None,
    readers: Readers,
    phrasing: Phrasing,
    in_use: bool | None = None,
) -> Question | None:
    """None where the thing cannot be asked that."""
    measure, suited = _MEASURES[kind]
    if meant.kind not in suited:
        return None
    is_tested = meant.kind == "states" and measure != "state"
    subject = structs.replace(meant.subject, is_=in_use is not False) if is_tested else meant.subject
    query = HistoryQuery(of=subject, measure=measure, period=period)
    topic: Topic = "cause" if kind == "why" else "figure"
    if topic == "figure":
        text = in_words(query, readers, phrasing)
    else:
        (member, *_), when = members(readers, subject), phrasing.period(period) if period else ""
        text = phrasing.say(
            "sample.why", name=phrasing.owner(member), state=phrasing.being(subject, member), period=when
        )
    return Question(text, phrasing.home.language, topic, query, about=meant, period=period)


def sample_questions(setting: Setting, phrasing: Phrasing) -> Iterator[Iterator[str]]:
    """For each kind of question a few tries, as one may turn out ambiguous."""
    names, readers = setting.names, setting.readers
    for kind, kinds, period in _SAMPLES:
        recorded = filter(
            readers[HistoryReader].recorded, sorted(names.of_kind(*kinds) - names.home.group_ids)
        )
        things = (of_entities([each], setting) for each in islice(recorded, _TRIED))
        tries = (sample_of(kind, meant, period, readers, phrasing) for meant in things)
        yield (each.text for each in tries if each)
    yield iter([phrasing.say("sample.habits")])
    yield iter([phrasing.say("sample.findings")])
    areas = islice(names.home.areas.values(), _TRIED)
    yield (phrasing.say("sample.place", name=phrasing.quoted([area.name])) for area in areas)
