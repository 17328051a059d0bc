"""The documents' part of the graph."""

from collections.abc import Iterable

from copilot_core.documents.model import Document
from copilot_core.documents.ties import Ties
from copilot_core.knowledge_graph.models import Edge, Node, Subgraph, entity_key, node_key


def build_documents(documents: Iterable[Document], ties: Ties) -> Subgraph:
    graph = Subgraph()
    for document in documents:
        if ties.is_excluded(tie := document.tie):
            continue
        entity_ids = ties.entity_ids(tie)
        key = graph.add(Node.of("document", document.id, document.file, entity_ids))
        if entity_ids:
            device = (
                node_key("device", tie.device_id) if tie.device_id else entity_key(ties.home, entity_ids[0])
            )
            graph.link(Edge(key, device, "documents"))
        if tie.area_id and tie.area_id in ties.home.areas:
            graph.link(Edge(key, node_key("area", tie.area_id), "documents"))
    return graph
