"""The look-ups that the recipes share."""

from collections.abc import Collection, Iterable, Sequence

from copilot_core.embeddings.passage import Passage, PassageType
from copilot_core.embeddings.passage_store import Filter
from copilot_core.embeddings.vector_store import Match, VectorStore
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Habit
from copilot_core.history.states import State
from copilot_core.history.store import EventStore
from copilot_core.home.privacy import NameMask
from copilot_core.home.scope import View
from copilot_core.knowledge_graph.graph_store import Direction, Link
from copilot_core.knowledge_graph.models import EdgeType, entity_key
from copilot_core.knowledge_graph.traversal import Traversal
from copilot_core.language.lexicon import Concept
from copilot_core.language.reading import Token
from copilot_core.language.wording import Wording
from copilot_core.rag.hits import Hit
from copilot_core.rag.reading import Reading

# Entities that fit the words nearly as well as the best are meant too: "the lights", "the door".
_NEARLY_AS_GOOD = 0.9
_LEAST_COVERAGE = 0.5
_LEAST_CONFIDENCE = 0.5
_MOST_SUBJECTS = 100


class Retriever:
    """For one query."""

    def __init__(
        self, view: View, knowledge: Knowledge, traversal: Traversal, vectors: VectorStore, events: EventStore
    ) -> None:
        self.view, self.knowledge, self.traversal, self._vectors = view, knowledge, traversal, vectors
        self.habits = knowledge.by_id
        self._events = events

    def state_of(self, entity_id: str) -> State | None:
        return self._events.current_state(self.view.home.refs[entity_id])

    def search(
        self,
        text: str,
        question: Sequence[Token],
        most: int,
        types: Collection[PassageType] | None = None,
        entity_ids: Collection[str] | None = None,
    ) -> list[Match]:
        mask = NameMask(self.view.home, Wording(self.view.home.language).say("general.hidden_name"))
        return self._vectors.search(mask(text), question, Filter(self.view, types, entity_ids), most)

    def mentioning(self, concept: Concept, passage_type: PassageType) -> list[Passage]:
        passages = self._vectors.passages
        ids = passages.containing(concept.term)
        allowed = passages.catalogue.allowed(Filter(self.view, [passage_type]))
        found = passages.by_ids(ids[allowed[ids]].tolist()).values()
        return [passage for passage in found if self.view.sees(passage.entity_ids, passage.user_id)]

    def links(
        self,
        keys: Collection[str],
        edge_type: EdgeType,
        direction: Direction,
        among: Collection[str] | None = None,
    ) -> list[Link]:
        return self.traversal.links(self.view, keys, [edge_type], direction, among)

    def keys_of(self, entity_ids: Iterable[str]) -> list[str]:
        return [entity_key(self.view.home, entity_id) for entity_id in entity_ids]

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
        return [
            _pattern_hit(h)
            for h in self.knowledge.habits
            if h.status != "faded" and self.view.sees(h.entity_ids)
        ]

    def entities_about(self, reading: Reading) -> frozenset[str] | None:
        """The entities that the query is limited to; None if it names no entity, thing or place."""
        if reading.query.entity_id:
            return frozenset([reading.query.entity_id])
        if reading.subject:
            return frozenset(match.passage.key for match in self.subjects(reading))
        return self.view.entity_ids_in(reading.place) if reading.place else None

    def subjects(self, reading: Reading) -> list[Match]:
        """The entities that the text names, within its place; none if nothing here is called that."""
        within = self.view.entity_ids_in(reading.place) if reading.place else None
        matches = self._named(reading, reading.subject, within)
        if not matches and reading.place and not reading.query.zone_id:
            # "Kitchen light" may be the name of something that has no area.
            return self._named(reading, reading.subject + reading.place_tokens, None, whole=True)
        return matches

    def _named(
        self,
        reading: Reading,
        question: Sequence[Token],
        within: Collection[str] | None,
        *,
        whole: bool = False,
    ) -> list[Match]:
        matches = self.search(reading.query.text or "", question, _MOST_SUBJECTS, ["state_snapshot"], within)
        best = max((match.words.coverage for match in matches), default=0.0)
        if best < (_NEARLY_AS_GOOD if whole else _LEAST_COVERAGE):
            return [match for match in matches[:1] if match.confidence >= _LEAST_CONFIDENCE and not whole]
        return [match for match in matches if match.words.coverage >= _NEARLY_AS_GOOD * best]


def _pattern_hit(habit: Habit, *path: Link) -> Hit:
    return Hit("pattern", habit.id, habit.strength, habit.trust, path, habits=(habit,))
