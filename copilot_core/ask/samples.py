"""Questions worth asking in this home."""

from collections.abc import Iterator

from copilot_core.ask.phrasing import Phrasing
from copilot_core.history.reader import HistoryReader
from copilot_core.parsing.names import Names

_TRIED = 5
# The question, the kinds of thing that it suits, and the state that it names.
_SAMPLES = (
    ("duration", ("light", "tv"), "on"),
    ("last_time", ("door", "window"), "on"),
    ("maximum", ("temperature", "carbon_dioxide", "humidity"), ""),
    ("used", ("energy", "gas", "water"), ""),
    ("why", ("light", "fan"), "on"),
)


def sample_questions(names: Names, past: HistoryReader, phrasing: Phrasing) -> Iterator[list[str]]:
    """For each kind of question a few tries, as one may turn out ambiguous."""
    for key, kinds, state in _SAMPLES:
        recorded = (each for each in sorted(names.of_kind(*kinds)) if past.recorded(each))
        period = "" if key in ("last_time", "why") else phrasing.say("spoken.yesterday")
        yield [
            phrasing.say(
                f"sample.{key}", name=phrasing.name(each), state=phrasing.state(each, state), period=period
            ).replace(" ?", "?")
            for each, _ in zip(recorded, range(_TRIED), strict=False)
        ]
    yield [phrasing.say("sample.habits")]
    yield [phrasing.say("sample.findings")]
    yield [
        phrasing.say("sample.place", name=phrasing.quoted([area.name]))
        for area in list(names.home.areas.values())[:_TRIED]
    ]
