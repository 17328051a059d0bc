"""What a query is about: its fields, completed by what its text names."""

from collections.abc import Sequence
from dataclasses import dataclass

from copilot_core.home.day_parts import day_part
from copilot_core.home.model import Area, Zone
from copilot_core.home.scope import ScopedHome
from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import Token, polarity_of, tokens
from copilot_core.language.words import words
from copilot_core.parsing.times.clock_words import take_hour
from copilot_core.rag.models import QueryType, RAGQuery

_ASKING_SECTIONS = ("cues", "moods", "times")


@dataclass(frozen=True)
class ParsedQuery:
    query: RAGQuery
    home: ScopedHome
    place: Zone | Area | None
    place_tokens: tuple[Token, ...]
    mood: str | None
    times: tuple[str, ...]
    hour: int | None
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
        if self.mood and not self.subject and not query.entity_id:
            return "contextual"
        if self.cues & {"effect", "cause", "enter", "leave"}:
            starts_somewhere = self.subject or query.entity_id or self.cues & {"enter", "leave"}
            return "causal" if starts_somewhere or not self.times else "temporal"
        if "preference" in self.cues and not self.mood:
            return "semantic"
        if query.mood:
            return "contextual"
        if "habit" in self.cues or (self.times and not self.subject):
            return "temporal"
        if not query.text or (query.query_type is None and "uses" in self.cues):
            return "structural"
        return "semantic"


def parse_query(query: RAGQuery, home: ScopedHome) -> ParsedQuery:
    if query.entity_id:
        home.entity(query.entity_id)
    text, hour = take_hour(query.text or "")
    said = tokens(text)
    named_place, place_tokens = place_in(said, home)
    if query.zone_id:
        place: Zone | Area | None = home.place(query.zone_id)
        place_tokens = place_tokens if named_place == place else ()
    else:
        place = named_place

    def keys(section: str) -> list[str]:
        return list(dict.fromkeys(key for token in said for key in token.keys_in(section)))

    said_times = keys("times") if hour is None else [day_part(hour)]
    said_words = words(text)
    switching = {token for word in said_words if word in lexicon().polarity for token in tokens(word)}
    return ParsedQuery(
        query,
        home,
        place,
        place_tokens,
        query.mood or next(iter(keys("moods")), None),
        (query.time_context,) if query.time_context else tuple(said_times),
        None if query.time_context else hour,
        frozenset(keys("cues") + ["listing"] * (not lexicon().listing.isdisjoint(said_words[:1]))),
        polarity_of(text),
        tuple(token for token in said if token not in {*place_tokens, *switching} and not _only_asks(token)),
    )


def _only_asks(token: Token) -> bool:
    return bool(token.concepts) and all(concept.section in _ASKING_SECTIONS for concept in token.concepts)


def place_in(said: Sequence[Token], home: ScopedHome) -> tuple[Zone | Area | None, tuple[Token, ...]]:
    """The place whose whole name is said; of several, the longest name, then the very word, then an area."""
    best: tuple[Zone | Area | None, tuple[Token, ...]] = (None, ())
    if not said:
        return best
    best_rank = (0, 0)
    places: list[Zone | Area] = [*home.areas.values(), *home.zones.values()]
    by_term = {term: token for token in reversed(said) for term in token.terms}
    for place in places:
        for name in map(tokens, (place.name, *place.aliases)):
            if name and by_term.keys().isdisjoint(name[0].terms):
                continue
            met = [next(filter(None, map(by_term.get, part.terms)), None) for part in name]
            used = tuple(token for token in met if token)
            rank = (len(name), sum(token in name for token in used))
            if len(used) == len(name) and rank > best_rank:
                best, best_rank = (place, used), rank
    return best
