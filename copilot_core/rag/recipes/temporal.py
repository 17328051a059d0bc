"""What happens at a time of the day or week."""

from collections.abc import Sequence

from copilot_core.habits.model import Habit
from copilot_core.habits.timing import share_around
from copilot_core.knowledge_graph.models import Link, node_key
from copilot_core.rag.hits import Hit
from copilot_core.rag.interpreting import ParsedQuery
from copilot_core.rag.retriever import Retriever

# That a device is mostly used then says less than a habit does.
_MERE_USE = 0.4
_LEAST_SHARE_OF_AN_HOUR = 0.15


def temporal(retriever: Retriever, parsed: ParsedQuery) -> list[Hit]:
    about = retriever.entities_about(parsed)
    if parsed.hour is not None:
        habits = retriever.all_patterns() if about is None else retriever.patterns_of(about)
        shares = ((hit, share_of_hour(hit.habits[0], parsed.hour)) for hit in habits)
        return [hit._replace(score=hit.score * share) for hit, share in shares if share]
    if parsed.times:
        return during(retriever, parsed.times, about)
    if about is None:
        return retriever.all_patterns()
    hits = retriever.patterns_of(about)
    if len(about) == 1:
        links = retriever.links(retriever.keys_of(about), "active_during", "out")
        hits += map(_mere_use, links)
    return hits


def share_of_hour(habit: Habit, hour: int) -> float:
    """How much of the habit falls around that hour; 0 for too little."""
    share = share_around(habit, hour)
    return share if share >= _LEAST_SHARE_OF_AN_HOUR else 0.0


def during(retriever: Retriever, times: Sequence[str], about: frozenset[str] | None) -> list[Hit]:
    """The habits and devices that are active at all of these times."""
    among = None
    if about is not None:
        among = [*retriever.keys_of(about), *(hit.path[0].node.key for hit in retriever.patterns_of(about))]
    per_time = [retriever.links([node_key("time", time)], "active_during", "in", among) for time in times]
    shared = set.intersection(*({link.node.key for link in links} for links in per_time))
    links = [link for link in per_time[0] if link.node.key in shared]
    habits = [
        hit._replace(score=hit.score * (1 + hit.path[0].edge.weight) / 2) for hit in retriever.patterns(links)
    ]
    return habits + [_mere_use(link) for link in links if link.node.type == "entity"]


def _mere_use(link: Link) -> Hit:
    return Hit.at(link.node, _MERE_USE * link.edge.weight, link.edge.confidence, (link,))
