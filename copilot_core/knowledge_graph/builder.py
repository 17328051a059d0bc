"""The part of the graph that follows from how the home is set up."""

from collections import defaultdict
from collections.abc import Iterable

from copilot_core.home.day_parts import TIMES
from copilot_core.home.model import AUTOMATION_DOMAINS, Entity, Home, Reference
from copilot_core.knowledge_graph.models import MOODS, Edge, EdgeType, Node, Subgraph, entity_key, node_key
from copilot_core.language.wording import Wording


def build_structure(home: Home) -> Subgraph:
    return _Builder(home).build()


class _Builder:
    def __init__(self, home: Home) -> None:
        self._home, self._wording, self._graph = home, Wording(home.language), Subgraph()

    def build(self) -> Subgraph:
        home, graph = self._home, self._graph
        for time in TIMES:
            graph.add(Node.of("time", time, self._wording.say(f"times.{time}")))
        for mood in MOODS:
            graph.add(Node.of("mood", mood, self._wording.say(f"moods.{mood}")))
        for user in home.users.values():
            graph.add(Node.of("user", user.user_id, user.name))
        for area in home.areas.values():
            self._add_tags(graph.add(Node.of("area", area.area_id, area.name)), area.labels)
        for zone in home.zones.values():
            key = graph.add(Node.of("zone", zone.zone_id, zone.name))
            for area_id in zone.area_ids:
                self._link(node_key("area", area_id), "belongs_to", key)
        self._add_devices()
        for key, entity in home.entities.items():
            node = Node(self._key(key), "entity", key, entity.label, (key,))
            graph.add(node._replace(type="automation") if entity.domain in AUTOMATION_DOMAINS else node)
        for entity in home.entities.values():
            self._link_entity(entity)
        return graph

    def _add_devices(self) -> None:
        entity_ids: dict[str | None, list[str]] = defaultdict(list)
        for entity in self._home.entities.values():
            if device := self._home.devices.get(entity.device_id or ""):
                entity_ids[device.device_id].append(entity.entity_id)
                entity_ids[device.parent_device_id].append(entity.entity_id)
        devices = [device for device in self._home.devices.values() if device.device_id in entity_ids]
        for device in devices:
            self._graph.add(
                Node.of("device", device.device_id, device.name, tuple(entity_ids[device.device_id]))
            )
        for device in devices:
            key = node_key("device", device.device_id)
            self._link(key, "belongs_to", node_key("area", device.area_id or ""))
            self._link(key, "belongs_to", node_key("device", device.parent_device_id or ""))
            self._add_tags(key, device.labels)

    def _link_entity(self, entity: Entity) -> None:
        key = self._key(entity.entity_id)
        self._link(key, "belongs_to", self._graph.add(Node.of("domain", entity.domain, entity.domain)))
        self._link(key, "belongs_to", node_key("area", entity.area_id or ""))
        self._link(key, "belongs_to", node_key("device", entity.device_id or ""))
        self._link(key, "belongs_to", node_key("user", entity.user_id or ""))
        self._add_tags(key, entity.labels)
        for capability in entity.capabilities:
            name = self._wording.first("capabilities", capability) or capability.replace("_", " ")
            self._link(key, "has_cap", self._graph.add(Node.of("cap", capability, name)))
        for member in entity.members:
            if member in self._home.entities:
                self._link(self._key(member), "belongs_to", key)
        self._link_references(key, "reads", entity.reads)
        self._link_references(key, "controls", entity.controls)

    def _link_references(self, key: str, edge_type: EdgeType, references: Iterable[Reference]) -> None:
        paths: dict[str, set[str]] = defaultdict(set)
        for reference in references:
            if reference.entity_id in self._home.entities:
                paths[reference.entity_id].add(reference.via)
        for entity_id, vias in paths.items():
            self._graph.link(Edge(key, self._key(entity_id), edge_type, evidence={"via": sorted(vias)}))

    def _add_tags(self, key: str, label_ids: Iterable[str]) -> None:
        for label_id in label_ids:
            label = self._home.labels.get(label_id)
            self._link(
                key, "has_tag", self._graph.add(Node.of("tag", label_id, label.name if label else label_id))
            )

    def _link(self, source: str, edge_type: EdgeType, target: str) -> None:
        if target in self._graph.nodes:
            self._graph.link(Edge(source, target, edge_type))

    def _key(self, entity_id: str) -> str:
        return entity_key(self._home, entity_id)
