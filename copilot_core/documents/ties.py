"""What a document is tied to, and so who may see it."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from copilot_core.documents.model import Document, Tie, TiedTo
from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.home.model import Home, is_called
from copilot_core.home.registry import Directory, Entry
from copilot_core.home.scope import ScopedHome
from copilot_core.knowledge_graph.models import Edge, Node, Subgraph, entity_key, node_key


class Ties:
    """Looks up the devices, entities and areas that documents are tied to, in the home as it is now."""

    def __init__(self, home: Home, directory: Directory) -> None:
        self.home, self._entries = home, directory.by_ref
        self._by_device: dict[str | None, list[Entry]] = defaultdict(list)
        self._by_area: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in directory.by_ref.values():
            self._by_area[entry.entity.area_id].append(entry)
            self._by_device[entry.entity.device_id].append(entry)
            if (device := home.devices.get(entry.entity.device_id or "")) and device.parent_device_id:
                self._by_device[device.parent_device_id].append(entry)

    def entries(self, tie: Tie) -> list[Entry]:
        """The entities of its device, the removed and the excluded too."""
        if tie.ref:
            return [entry] if (entry := self._entries.get(tie.ref)) else []
        return self._by_device.get(tie.device_id, []) if tie.device_id else []

    def entity_ids(self, tie: Tie) -> tuple[str, ...]:
        return tuple(entry.entity.entity_id for entry in self.entries(tie) if entry.status == "present")

    def area_id(self, tie: Tie) -> str | None:
        device = self.home.devices.get(tie.device_id or "")
        around = (entry.entity.area_id for entry in self.entries(tie))
        return tie.area_id or (device and device.area_id) or next(filter(None, around), None)

    def resolved(self, tie: Tie) -> TiedTo:
        device, area = self.home.devices.get(tie.device_id or ""), self.home.areas.get(tie.area_id or "")
        entity_ids, entry = self.entity_ids(tie), self._entries.get(tie.ref or 0)
        entity_name = self.home.entities[entity_ids[0]].label if entity_ids else None
        name = device.name if device else entity_name or (area.name if area else None)
        product = f"{device.manufacturer or ''} {device.model or ''}" if device else ""
        return TiedTo(entry.entity.entity_id if entry else None, name, product, entity_ids, self.area_id(tie))

    def is_excluded(self, tie: Tie) -> bool:
        in_area = self._by_area.get(tie.area_id, []) if tie.area_id not in (None, *self.home.areas) else []
        statuses = ({entry.status for entry in entries} for entries in (self.entries(tie), in_area))
        return any("hidden" in each and "present" not in each for each in statuses)

    def is_visible(self, tie: Tie, home: ScopedHome) -> bool:
        """The papers of a device that is gone stay, for those who see the whole home."""
        if self.is_excluded(tie):
            return False
        is_unlimited = home.scope.entity_ids is None
        if tie.area_id and not (is_unlimited or tie.area_id in home.areas):
            return False
        if entity_ids := self.entity_ids(tie):
            return not home.entities.keys().isdisjoint(entity_ids)
        return is_unlimited or not (tie.device_id or tie.ref)

    def ends_with(self, tie: Tie, refs: Collection[int]) -> bool:
        """Whether nothing is left of its device, or of its excluded area, without those entities."""
        in_area = self._by_area.get(tie.area_id, []) if tie.area_id and self.is_excluded(tie) else []
        return any(each and all(entry.ref in refs for entry in each) for each in (self.entries(tie), in_area))

    def find(self, device: str | None, area: str | None, home: ScopedHome) -> Tie:
        """By id or name. An entity stands for its device."""
        tie = self._find_device(device, home) if device else Tie()
        return tie._replace(area_id=home.find_area(area).area_id) if area else tie

    def tie_of(self, ref: int) -> Tie:
        device_id = self._entries[ref].entity.device_id
        return Tie(device_id) if device_id in self.home.devices else Tie(ref=ref)

    def _find_device(self, wanted: str, home: ScopedHome) -> Tie:
        devices = {
            key: device for key, device in self.home.devices.items() if self.is_visible(Tie(key), home)
        }
        if wanted in devices:
            return Tie(wanted)
        if wanted in home.entities:
            return self.tie_of(home.refs[wanted])
        found = {Tie(key) for key, device in devices.items() if is_called(wanted, device.name)} or {
            self.tie_of(home.refs[key])
            for key, e in home.entities.items()
            if is_called(wanted, e.label, *e.aliases)
        }
        if len(found) > 1:
            ids = ", ".join(sorted(tie.device_id or home.entity_ids_by_ref[tie.ref or 0] for tie in found))
            raise InvalidRequestError(f"Several devices are called {wanted!r}. Give one of their ids: {ids}.")
        if not found:
            names = {device.name for device in devices.values()} | {e.label for e in home.entities.values()}
            raise UnknownNameError("device", wanted, names)
        return found.pop()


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
