"""The look-ups that the recipes share."""

from collections.abc import Collection, Iterable, Sequence

from copilot_core.embeddings.reader import Match, PassageReader
from copilot_core.embeddings.thing_text import sources_asked_for
from copilot_core.habits.model import Habit
from copilot_core.habits.reader import HabitReader
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.knowledge_graph.models import Direction, EdgeType, Link, entity_key
from copilot_core.knowledge_graph.reader import GraphReader
from copilot_core.language.tokens import Token
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery
from copilot_core.things.model import Thing
from copilot_core.things.notable import notable_things
from copilot_core.things.reader import ThingReader

# Entities that fit the words nearly as well as the best are meant too: "the lights", "the door".
_NEARLY_AS_GOOD = 0.9
_LEAST_COVERAGE = 0.5
_LEAST_CONFIDENCE = 0.5
_MOST_SUBJECTS = 100


class Retriever:
    """For one query."""

    def __init__(self, readers: Readers) -> None:
        self.home, self.history, self.graph = readers.home, readers[HistoryReader], readers[GraphReader]
        self.passages, self.knowledge = readers[PassageReader], readers[HabitReader].knowledge
        self.habits, self.things, self.readers = self.knowledge.by_id, readers[ThingReader].things, readers

    def links(
        self,
        keys: Collection[str],
        edge_type: EdgeType,
        direction: Direction,
        among: Collection[str] | None = None,
    ) -> list[Link]:
        return self.graph.links(keys, [edge_type], direction, among)

    def keys_of(self, entity_ids: Iterable[str]) -> list[str]:
        return [entity_key(self.home, entity_id) for entity_id in entity_ids]

    def patterns(self, links: Iterable[Link]) -> list[Hit]:
        """The habits at the far end of those links."""
        return [
            _pattern_hit(self.habits[link.node.id], link)
            for link in links
            if link.node.type == "pattern" and link.node.id in self.habits
        ]

    def patterns_of(self, entity_ids: Iterable[str]) -> list[Hit]:
        keys = self.keys_of(entity_ids)
        links = [*self.links(keys, "triggers", "out"), *self.links(keys, "triggers", "in")]
        return self.patterns([*links, *self.links(keys, "correlates", "in")])

    def all_patterns(self) -> list[Hit]:
        return [_pattern_hit(h) for h in self.knowledge.habits if h.status != "faded"]

    def entities_about(self, parsed: ParsedQuery) -> frozenset[str] | None:
        """The entities that the query is limited to; None if it names no entity, thing or place."""
        if parsed.query.entity_id:
            return frozenset([parsed.query.entity_id])
        if parsed.subject:
            return frozenset(
                key for match in self.subjects(parsed) for key in self.entities_of(match, parsed.subject)
            )
        return self.home.entity_ids_of(parsed.place) if parsed.place else None

    def thing_of(self, match: Match) -> Thing | None:
        """If the passage is a thing's, and the text names it. An aspect, which many have, does not."""
        if match.passage.type != "thing" or not match.words.naming:
            return None
        return notable_things(self.things).get(match.passage.key)

    def entities_of(self, match: Match, question: Sequence[Token]) -> list[str]:
        """The entity that matched; for a thing, the sources of what is asked, else of running."""
        if not (thing := self.thing_of(match)):
            return [match.passage.key]
        own = [source.entity_id for aspect in ("running", "switch") for source in thing.sources(aspect)]
        return sources_asked_for(thing, question) or own or list(match.passage.entity_ids)

    def subjects(self, parsed: ParsedQuery) -> list[Match]:
        """The entities and things that the text names, within its place; none if nothing is called that."""
        within = self.home.entity_ids_of(parsed.place) if parsed.place else None
        matches = self._named(parsed, parsed.subject, within)
        if not matches and parsed.place and not parsed.query.zone_id:
            # "Kitchen light" may be the name of something that has no area.
            return self._named(parsed, parsed.subject + parsed.place_tokens, None, whole=True)
        return matches

    def _named(
        self,
        parsed: ParsedQuery,
        question: Sequence[Token],
        within: Collection[str] | None,
        *,
        whole: bool = False,
    ) -> list[Match]:
        found = self.passages.search(
            parsed.query.text or "", question, _MOST_SUBJECTS, ["state_snapshot", "thing"], within
        )
        matches = [match for match in found if match.passage.type != "thing" or self._lies(match, within)]
        best = max((match.words.coverage for match in matches), default=0.0)
        if best < (_NEARLY_AS_GOOD if whole else _LEAST_COVERAGE):
            return [match for match in matches[:1] if match.confidence >= _LEAST_CONFIDENCE and not whole]
        return [match for match in matches if match.words.coverage >= _NEARLY_AS_GOOD * best]

    def _lies(self, match: Match, within: Collection[str] | None) -> bool:
        """The heating of one room is not the whole system."""
        is_inside = within is None or all(key in within for key in match.passage.entity_ids)
        return is_inside and self.thing_of(match) is not None


def _pattern_hit(habit: Habit, *path: Link) -> Hit:
    return Hit("pattern", habit.id, habit.strength, habit.trust, path, habits=(habit,))
