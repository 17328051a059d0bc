"""What an agent is given, and what it hands back."""

from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.reader import AskReader
from copilot_core.ask.refusals import Offer, Refusal, Status
from copilot_core.ask.triggers import Setup
from copilot_core.automations.endings import Replayed
from copilot_core.errors import CopilotError
from copilot_core.figures.members import members
from copilot_core.figures.query import Subject
from copilot_core.figures.result import Found
from copilot_core.history.reader import HistoryReader
from copilot_core.home.model import Area, Zone
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ScopedHome
from copilot_core.json_object import Json
from copilot_core.llm.chat_client import ChatClient
from copilot_core.parsing.question import Question, Setting
from copilot_core.times import Span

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
    offers: tuple[Offer, ...] = ()
    # What the value was taken from.
    found: Found | None = None
    # Those of which it could say more, if it had their triggers.
    automations: tuple[str, ...] = ()
    # Those of which it could say more, if it had their replay of that time.
    replays: Mapping[str, Span] = field(default_factory=dict)


@dataclass(frozen=True)
class Task:
    question: Question
    readers: Readers
    phrasing: Phrasing
    chat: ChatClient | None
    # Raises once the answer is no longer wanted.
    raise_if_cancelled: Callable[[], None]
    # Whether the asker named the time that counts as now.
    is_dated: bool = False
    # With no agent for the question this is the answer; otherwise it is what to say if they find nothing.
    refusal: Refusal | None = None
    # The triggers of a report's `automations`, when its agent runs again with them.
    setups: Mapping[str, Setup] = field(default_factory=dict)
    replays: Mapping[str, Replayed] = field(default_factory=dict)

    @property
    def home(self) -> ScopedHome:
        return self.readers.home

    @property
    def past(self) -> HistoryReader:
        return self.readers[HistoryReader]

    @property
    def setting(self) -> Setting:
        language = self.phrasing.home.language
        return Setting(
            self.readers, self.readers[AskReader].names(language), self.phrasing.calendar, language
        )

    @property
    def entity_ids(self) -> tuple[str, ...]:
        """Those that the question names."""
        return self.question.about.entity_ids if self.question.about else ()

    @property
    def place(self) -> Zone | Area | None:
        return self.question.about.place if self.question.about else None

    @property
    def entity_ids_meant(self) -> AbstractSet[str] | None:
        """Those named, or else those in the place named. None stands for the whole home."""
        return set(self.entity_ids) or (self.home.entity_ids_of(self.place) if self.place else None)

    @property
    def is_of_the_past(self) -> bool:
        """For what is known of the present alone."""
        period = self.question.period
        return bool(self.question.conditions or (period and period.relative != "now"))

    def entity_ids_of(self, subject: Subject) -> set[str]:
        """None where the engine refuses the subject, which the agent then tells."""
        try:
            return {key for member in members(self.readers, subject) for key in member.entity_ids}
        except CopilotError:
            return set()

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
