"""What a query is about: its fields, completed by what its text names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from copilot_core.home.day_parts import day_part
from copilot_core.home.model import Area, Zone
from copilot_core.home.scope import View
from copilot_core.language.lexicon import lexicon
from copilot_core.language.reading import Token, tokens
from copilot_core.language.words import words
from copilot_core.rag.models import QueryType, RAGQuery

_CLOCK_TIME = re.compile(r"\b([01]?\d|2[0-3])(?::[0-5]\d\s*([ap]m|uhr)?|\s*([ap]m|uhr))\b", re.IGNORECASE)
_ASKING_SECTIONS = ("cues", "moods", "times")


@dataclass(frozen=True)
class Reading:
    query: RAGQuery
    view: View
    place: Zone | Area | None
    place_tokens: tuple[Token, ...]
    mood: str | None
    times: tuple[str, ...]
    cues: frozenset[str]
    # Whether the text is about something starting or ending.
    polarity: str | None
    # The tokens that name neither the place nor the kind of answer: the thing asked about.
    subject: tuple[Token, ...]

    @property
    def query_type(self) -> QueryType:
        """A semantic query that plainly asks for habits, a mood or a room's contents is answered as one."""
        query = self.query
        if query.query_type not in (None, "semantic"):
            return query.query_type or "semantic"
        if self.cues & {"effect", "cause", "enter", "leave"}:
            starts_somewhere = self.subject or query.entity_id or self.cues & {"enter", "leave"}
            return "causal" if starts_somewhere or not self.times else "temporal"
        if "preference" in self.cues and not self.mood:
            return "semantic"
        if self.mood and (query.mood or not self.subject):
            return "contextual"
        if "habit" in self.cues or (self.times and not self.subject):
            return "temporal"
        if not query.text or (query.query_type is None and "uses" in self.cues):
            return "structural"
        return "semantic"


def read(query: RAGQuery, view: View) -> Reading:
    if query.entity_id:
        view.entity(query.entity_id)
    text = query.text or ""
    said = tokens(_CLOCK_TIME.sub(" ", text))
    named_place, place_tokens = _place_in(said, view)
    if query.zone_id:
        place: Zone | Area | None = view.place(query.zone_id)
        place_tokens = place_tokens if named_place == place else ()
    else:
        place = named_place

    def keys(section: str) -> list[str]:
        return list(dict.fromkeys(key for token in said for key in token.keys_in(section)))

    return Reading(
        query,
        view,
        place,
        place_tokens,
        query.mood or next(iter(keys("moods")), None),
        (query.time_context,)
        if query.time_context
        else tuple(dict.fromkeys(_clock_times(text) or keys("times"))),
        frozenset(keys("cues")),
        next(
            (lexicon().polarity[word] for word in reversed(words(text)) if word in lexicon().polarity), None
        ),
        tuple(token for token in said if token not in place_tokens and not _only_asks(token)),
    )


def _only_asks(token: Token) -> bool:
    return bool(token.concepts) and all(concept.section in _ASKING_SECTIONS for concept in token.concepts)


def _clock_times(text: str) -> list[str]:
    found = []
    for hour, *marks in _CLOCK_TIME.findall(text):
        half = "".join(marks).lower()
        found.append(day_part(int(hour) % 12 + 12 * (half == "pm") if half in ("am", "pm") else int(hour)))
    return found


def _place_in(said: Sequence[Token], view: View) -> tuple[Zone | Area | None, tuple[Token, ...]]:
    """The place whose whole name is said; of several, the longest name, then the very word, then an area."""
    best: tuple[Zone | Area | None, tuple[Token, ...]] = (None, ())
    best_rank = (0, 0)
    places: list[Zone | Area] = [*view.areas.values(), *view.zones.values()]
    by_term = {term: token for token in reversed(said) for term in token.terms}
    for place in places if said else ():
        for name in map(tokens, (place.name, *place.aliases)):
            met = [next(filter(None, map(by_term.get, part.terms)), None) for part in name]
            used = tuple(token for token in met if token)
            rank = (len(name), sum(token in name for token in used))
            if len(used) == len(name) and rank > best_rank:
                best, best_rank = (place, used), rank
    return best
