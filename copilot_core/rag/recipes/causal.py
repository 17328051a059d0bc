"""What follows what: habits, and chains of them."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise

from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.habits.timing import happens_at
from copilot_core.history.states import ENDED_STATES
from copilot_core.home.entity_kinds import kinds_of
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.knowledge_graph.models import Direction, entity_key
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery
from copilot_core.rag.retriever import Retriever

_SENSES_ARRIVAL = frozenset({"motion", "door"})
# Where the query does not say which way to look, effects come before causes.
_OTHER_WAY = 0.5
_AUTOMATION_SCORE = 0.45


def causal(retriever: Retriever, parsed: ParsedQuery) -> list[Hit]:
    starts = _starts(retriever, parsed)
    hits: list[Hit] = []
    if "cause" not in parsed.cues:
        hits += _chains(retriever, parsed, starts, "out")
    if starts is not None and ("cause" in parsed.cues or not parsed.cues & {"effect", "enter", "leave"}):
        factor = 1.0 if "cause" in parsed.cues else _OTHER_WAY
        hits += [hit._replace(score=hit.score * factor) for hit in _chains(retriever, parsed, starts, "in")]
    return hits


def _starts(retriever: Retriever, parsed: ParsedQuery) -> frozenset[str] | None:
    about = retriever.entities_about(parsed)
    if about is None and parsed.cues & {"enter", "leave"}:
        # With no room named, it is the home that is entered or left.
        people = parsed.home.personal_entities
        own = [e for e in people if e.user_id and e.user_id == parsed.home.scope.user_id]
        return frozenset(entity.entity_id for entity in own or people)
    return about


def _chains(
    retriever: Retriever, parsed: ParsedQuery, starts: Collection[str] | None, way: Direction
) -> Iterator[Hit]:
    query = parsed.query
    if starts is None:
        first = [hit for hit in retriever.all_patterns() if hit.habits[0].is_link]
    else:
        keys = retriever.keys_of(starts)
        first = retriever.patterns(retriever.links(keys, "triggers", way))
        for link in retriever.links(keys, "reads" if way == "out" else "controls", "in"):
            yield Hit.at(link.node, _AUTOMATION_SCORE, link.edge.confidence, (link,))
    level = [weighed for hit in first if (weighed := _weighed(hit, parsed, way))]
    scores: list[float] = []
    for hop in range(1, query.max_hops + 1):
        level = [hit for hit in level if hit.confidence >= query.min_confidence]
        yield from level
        # A chain is followed further only while a longer one could still be among the results.
        scores = heapq.nlargest(query.max_results, [*scores, *(hit.score for hit in level)])
        floor = scores[-1] if len(scores) == query.max_results else 0
        if hop < query.max_hops:
            promising = [hit for hit in level if hit.score * retriever.knowledge.greatest_strength > floor]
            best = heapq.nlargest(query.max_results, promising, key=lambda hit: hit.score)
            level = list(_extended(retriever, best, way))


def _weighed(hit: Hit, parsed: ParsedQuery, way: Direction) -> Hit | None:
    """The first step, if it is the kind of event that the query speaks of."""
    (habit,) = hit.habits
    if not happens_at(habit, parsed.times):
        return None
    event = habit.trigger if way == "out" and isinstance(habit.trigger, StateTrigger) else habit.action
    moving = parsed.cues & {"enter", "leave"} if way == "out" else set()
    polarity = ("start" if "enter" in moving else "end") if moving else parsed.polarity
    if polarity and (event.state in ENDED_STATES) != (polarity == "end"):
        return None
    if not moving:
        return hit
    if event.entity_id == habit.action.entity_id:
        return None
    kinds = {kind.key for kind in kinds_of(parsed.home.entities[event.entity_id])}
    if kinds.isdisjoint(_SENSES_ARRIVAL) and domain_of(event.entity_id) not in PERSONAL_DOMAINS:
        return hit._replace(score=hit.score * _OTHER_WAY)
    return hit


def _extended(retriever: Retriever, chains: list[Hit], way: Direction) -> Iterator[Hit]:
    by_end: dict[str, list[Hit]] = defaultdict(list)
    for chain in chains:
        end = chain.habits[-1].action if way == "out" else chain.habits[0].trigger
        if hasattr(end, "entity_id"):
            by_end[entity_key(retriever.home, end.entity_id)].append(chain)
    for step in retriever.patterns(retriever.links(by_end, "triggers", way)):
        for chain in by_end[step.path[0].near]:
            habits = chain.habits + step.habits if way == "out" else step.habits + chain.habits
            if _is_chain(habits):
                figures = (chain.score * step.score, chain.confidence * step.confidence)
                yield Hit(
                    "chain", "+".join(h.id for h in habits), *figures, chain.path + step.path, habits=habits
                )


def _is_chain(habits: tuple[Habit, ...]) -> bool:
    """Each action is the next trigger, state and all, and no device comes round again."""
    if not all(earlier.sets_off(later) for earlier, later in pairwise(habits)):
        return False
    devices = [getattr(habits[0].trigger, "entity_id", None), *(habit.action.entity_id for habit in habits)]
    return len(set(devices)) == len(devices)
