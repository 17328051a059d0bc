"""What a document is tied to, and so who may see it."""

from collections import defaultdict
from collections.abc import Collection

from copilot_core.documents.model import Tie
from copilot_core.errors import InvalidRequestError, UnknownNameError
from copilot_core.home.model import Entity, Home, is_called
from copilot_core.home.registry import Directory, Entry
from copilot_core.home.scope import View


class Ties:
    """The ties' ends in the home as it is now."""

    def __init__(self, home: Home, directory: Directory) -> None:
        self.home, self._directory = home, directory
        self._by_device: dict[str | None, list[Entry]] = defaultdict(list)
        self._by_area: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in directory.by_ref.values():
            self._by_area[entry.entity.area_id].append(entry)
            self._by_device[entry.entity.device_id].append(entry)
            if (device := home.devices.get(entry.entity.device_id or "")) and device.parent_device_id:
                self._by_device[device.parent_device_id].append(entry)

    def find(self, device: str | None, area: str | None, view: View) -> Tie:
        """By id or name. An entity stands for its device."""
        tie = self._find_device(device, view) if device else Tie()
        if not area:
            return tie
        called = (
            key for key, known in view.areas.items() if is_called(area, key, known.name, *known.aliases)
        )
        if not (area_id := area if area in view.areas else next(called, None)):
            raise UnknownNameError("area", area, view.areas)
        return tie._replace(area_id=area_id)

    def current(self, tie: Tie) -> Tie:
        """With the id that a renamed entity has now."""
        entry = self._directory.find(tie.entity_id) if tie.entity_id else None
        return tie._replace(entity_id=entry.entity.entity_id) if entry else tie

    def entries(self, tie: Tie) -> list[Entry]:
        """The entities of its device, the removed and the excluded too."""
        if tie.entity_id:
            return [entry] if (entry := self._directory.find(tie.entity_id)) else []
        return self._by_device.get(tie.device_id, []) if tie.device_id else []

    def entity_ids(self, tie: Tie) -> tuple[str, ...]:
        return tuple(entry.entity.entity_id for entry in self.entries(tie) if entry.status == "present")

    def area_id(self, tie: Tie) -> str | None:
        device = self.home.devices.get(tie.device_id or "")
        around = (entry.entity.area_id for entry in self.entries(tie))
        return tie.area_id or (device and device.area_id) or next(filter(None, around), None)

    def name(self, tie: Tie) -> str | None:
        if device := self.home.devices.get(tie.device_id or ""):
            return device.name
        if entity_ids := self.entity_ids(tie):
            return self.home.entities[entity_ids[0]].label
        return area.name if (area := self.home.areas.get(tie.area_id or "")) else None

    def is_excluded(self, tie: Tie) -> bool:
        in_area = self._by_area.get(tie.area_id, []) if tie.area_id not in (None, *self.home.areas) else []
        statuses = ({entry.status for entry in entries} for entries in (self.entries(tie), in_area))
        return any("hidden" in each and "present" not in each for each in statuses)

    def is_visible(self, tie: Tie, view: View) -> bool:
        """The papers of a device that is gone stay, for those who see the whole home."""
        if self.is_excluded(tie):
            return False
        sees_everything = view.scope.entity_ids is None
        if tie.area_id and not (sees_everything or tie.area_id in view.areas):
            return False
        if entity_ids := self.entity_ids(tie):
            return not view.hidden_entity_ids.issuperset(entity_ids)
        return sees_everything or not (tie.device_id or tie.entity_id)

    def ends_with(self, tie: Tie, refs: Collection[int]) -> bool:
        """Whether nothing is left of its device, or of its excluded area, without those entities."""
        in_area = self._by_area.get(tie.area_id, []) if tie.area_id and self.is_excluded(tie) else []
        return any(each and all(entry.ref in refs for entry in each) for each in (self.entries(tie), in_area))

    def _find_device(self, wanted: str, view: View) -> Tie:
        devices = {key: d for key, d in self.home.devices.items() if self.is_visible(Tie(key), view)}
        entities = {key: e for key, e in self.home.entities.items() if key not in view.hidden_entity_ids}
        if wanted in devices:
            return Tie(wanted)
        if wanted in entities:
            return self._tie_of(entities[wanted])
        found = {Tie(key) for key, device in devices.items() if is_called(wanted, device.name)} or {
            self._tie_of(e) for e in entities.values() if is_called(wanted, e.label, *e.aliases)
        }
        if len(found) > 1:
            ids = ", ".join(sorted(tie.device_id or tie.entity_id or "" for tie in found))
            raise InvalidRequestError(f"Several devices are called {wanted!r}. Give one of their ids: {ids}.")
        if not found:
            names = {device.name for device in devices.values()} | {e.label for e in entities.values()}
            raise UnknownNameError("device", wanted, names)
        return found.pop()

    def _tie_of(self, entity: Entity) -> Tie:
        return Tie(entity.device_id) if entity.device_id in self.home.devices else Tie(None, entity.entity_id)
