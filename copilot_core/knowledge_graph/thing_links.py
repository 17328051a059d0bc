"""The part of the graph that follows from the things."""

from collections import defaultdict
from collections.abc import Iterator

from copilot_core.knowledge_graph.models import Edge, Node, SourceType, Subgraph, entity_key, node_key
from copilot_core.things.model import AREA, DASHBOARD, USER, Thing, Things
from copilot_core.things.names import stored_name
from copilot_core.things.notable import SUPPLIED_BY, notable_things, utilities_of

# Any entity shows that its device is there, so this source says nothing of the entity.
_ANY_ENTITY = "availability"


def build_things(things: Things) -> Subgraph:
    graph = Subgraph()
    for thing in notable_things(things).values():
        graph.add(Node.of("thing", thing.thing_id, stored_name(things.home, thing)))
        for edge in edges_of(things, thing):
            graph.link(edge)
    return graph


def edges_of(things: Things, thing: Thing) -> Iterator[Edge]:
    """From its sources and from what feeds it, and to its room."""
    key, notable = node_key("thing", thing.thing_id), notable_things(things)
    aspects: dict[str, list[str]] = defaultdict(list)
    given = set()
    for aspect, sources in thing.aspects.items():
        for source in sources:
            if source.rule != _ANY_ENTITY and aspect not in aspects[source.entity_id]:
                aspects[source.entity_id].append(aspect)
            if source.rule in (USER, DASHBOARD, AREA):
                given.add(source.entity_id)
    for entity_id, told in aspects.items():
        origin: SourceType = "explicit" if entity_id in given else "inferred"
        source_key = entity_key(things.home, entity_id)
        yield Edge(source_key, key, "measures", source_type=origin, evidence={"aspects": told})
    for utility in sorted(utilities_of(thing) & notable.keys()):
        yield Edge(node_key("thing", utility), key, "feeds", source_type="inferred")
    for source in (each for aspect in SUPPLIED_BY for each in thing.sources(aspect)):
        above = things.of_entity(source.within or "")
        if above and above is not thing and above.thing_id in notable:
            yield Edge(node_key("thing", above.thing_id), key, "feeds")
    if thing.area_id:
        yield Edge(key, node_key("area", thing.area_id), "belongs_to")
