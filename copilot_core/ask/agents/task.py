"""What an agent is given, and what it hands back."""

from collections.abc import Callable, Iterable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Choice, Plan, Status
from copilot_core.checkup.service import Checkup
from copilot_core.documents.library import Library
from copilot_core.habits.store import HabitStore
from copilot_core.history.past import Past
from copilot_core.history.store import EventStore
from copilot_core.home.scope import View
from copilot_core.home.settings import SettingsStore
from copilot_core.home.store import HomeStore
from copilot_core.json_object import Json
from copilot_core.llm.chat_client import ChatClient
from copilot_core.moods.service import Moods
from copilot_core.rag.query_engine import QueryEngine
from copilot_core.storage.database import Storage
from copilot_core.suggestions.inbox import Inbox

MOST_RESULTS = 100


@dataclass(frozen=True)
class Sources:
    """Where answers come from."""

    storage: Storage
    settings: SettingsStore
    homes: HomeStore
    events: EventStore
    habits: HabitStore
    engine: QueryEngine
    moods: Moods
    checkup: Checkup
    library: Library
    inbox: Inbox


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
    view: View
    past: Past
    phrasing: Phrasing
    sources: Sources
    chat: ChatClient | None
    # Raises once the answer is no longer wanted.
    go_on: Callable[[], None]
    # Whether the asker named the time that counts as now.
    is_dated: bool = False

    @property
    def entity_ids_meant(self) -> AbstractSet[str] | None:
        """Those named, or else those in the place named. None stands for the whole home."""
        target = self.plan.target
        return set(target.entity_ids) or (self.view.entity_ids_in(target.place) if target.place else None)

    def say(self, key: str, **values: object) -> str:
        return self.phrasing.say(key, **values)

    def ref(self, entity_id: str) -> int:
        return self.view.home.refs[entity_id]

    def result(self, entity_id: str, description: str, **details: object) -> Json:
        home = self.view.home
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
