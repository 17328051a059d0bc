"""What an agent is given, and what it hands back."""

from collections.abc import Callable, Iterable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Choice, Plan, Status
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ScopedHome
from copilot_core.json_object import Json
from copilot_core.llm.chat_client import ChatClient

MOST_RESULTS = 100


@dataclass(frozen=True)
class Report:
    text: str
    status: Status = "answered"
    value: float | str | None = None
    unit: str | None = None
    results: list[Json] = field(default_factory=list)
    # How many more results there are.
    left_out: int = 0
    sources: list[Json] = field(default_factory=list)
    confidence: float = 1.0
    chart: Json | None = None
    # What limits the answer. It is spoken after the text, whoever words that.
    caveats: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()


@dataclass(frozen=True)
class Task:
    plan: Plan
    readers: Readers
    phrasing: Phrasing
    chat: ChatClient | None
    # Raises once the answer is no longer wanted.
    raise_if_cancelled: Callable[[], None]
    # Whether the asker named the time that counts as now.
    is_dated: bool = False

    @property
    def home(self) -> ScopedHome:
        return self.readers.home

    @property
    def past(self) -> HistoryReader:
        return self.readers[HistoryReader]

    @property
    def entity_ids_meant(self) -> AbstractSet[str] | None:
        """Those named, or else those in the place named. None stands for the whole home."""
        target = self.plan.target
        return set(target.entity_ids) or (self.home.entity_ids_of(target.place) if target.place else None)

    def say(self, key: str, **values: object) -> str:
        return self.phrasing.say(key, **values)

    def result(self, entity_id: str, description: str, **details: object) -> Json:
        return result_of(self.home, entity_id, description, **details)


def result_of(home: ScopedHome, entity_id: str, description: str, **details: object) -> Json:
    area = home.area_of(entity_id)
    return {
        "type": "entity",
        "id": entity_id,
        "entity_id": entity_id,
        "name": home.entities[entity_id].label,
        "area": area.name if area else None,
        "description": description,
        **details,
        "score": 1.0,
        "confidence": 1.0,
    }


def sources_of(entity_ids: Iterable[str], found_by: str) -> list[Json]:
    unique = list(dict.fromkeys(entity_ids))[:MOST_RESULTS]
    return [{"type": "entity", "id": entity_id, "found_by": [found_by]} for entity_id in unique]


def no_data(text: str) -> Report:
    return Report(text, "no_data", confidence=0.0)
