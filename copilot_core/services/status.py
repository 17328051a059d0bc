"""Counts, the news, and what the user should know about."""

from typing import Literal

from msgspec import Struct

from copilot_core.checkup.store import FindingStore
from copilot_core.documents.store import DocumentStore
from copilot_core.embeddings.store import PassageStore
from copilot_core.errors import Failure
from copilot_core.habits.store import HabitStore
from copilot_core.history.store import EventStore
from copilot_core.home.privacy import digest
from copilot_core.home.scope import ANYONE
from copilot_core.home.store import HomeStore
from copilot_core.inputs import Request
from copilot_core.knowledge_graph.store import GraphStore
from copilot_core.moods.store import MoodStore
from copilot_core.news.store import News, NewsStore, NewsType
from copilot_core.services.housekeeping import size_cap_notice
from copilot_core.services.runs import finished_runs
from copilot_core.services.wiring import Services
from copilot_core.suggestions.describing import RuleDescriber
from copilot_core.suggestions.inbox import shortlist
from copilot_core.suggestions.reader import SuggestionReader
from copilot_core.suggestions.store import SuggestionStore
from copilot_core.things.runs.model import FinishedRun
from copilot_core.things.runs.store import RunStore
from copilot_core.things.store import ThingStore
from copilot_core.times import from_seconds, to_iso
from copilot_core.version import PROTOCOL_MAX, PROTOCOL_MIN, VERSION

SidecarState = Literal["ready", "learning", "indexing", "full_text_only"]
_PLAIN_TITLES = {
    "suggestion": "suggestion.new",
    "trial_finished": "suggestion.trial_over",
    "finding": "finding.new",
}


class Info(Struct):
    instance_id: str
    version: str = VERSION
    protocol_min: int = PROTOCOL_MIN
    protocol_max: int = PROTOCOL_MAX


class ZoneMood(Struct):
    zone_id: str
    name: str
    mood: str


class Moods(Struct):
    home: str
    zones: list[ZoneMood]


class NewsItem(Struct):
    number: int
    type: NewsType
    id: str
    title: str


class EmbeddingStatus(Struct):
    state: Literal["ready", "loading", "unavailable", "off"]
    model: str | None
    pending: int
    reason: str | None


class SidecarStatus(Struct):
    state: SidecarState
    revision: str
    events: int
    habits: int
    suggestions: int
    findings: int
    moods: Moods
    news: list[NewsItem]
    finished_runs: list[FinishedRun]
    awaits_run_end: bool
    graph_nodes: int
    graph_edges: int
    vectors: int
    last_learned: str | None
    database_bytes: int
    forgotten_revision: str
    has_home: bool
    embedding: EmbeddingStatus
    notices: list[Failure]


def info(services: Services, _: Request) -> Info:
    """Identifies the sidecar."""
    return Info(services.instance_id.get())


def status(services: Services, _: Request) -> SidecarStatus:
    """Counts and condition."""
    storage, habits = services.storage, services[HabitStore]
    loader, debounced = services[PassageStore].loader, services[MoodStore].debounced
    with storage.snapshot():
        counts = (services[PassageStore].vectors.counts(), services[DocumentStore].vectors.counts())
        vectors, pending = map(sum, zip(*counts, strict=True))
        # Passages change with each state, and no screen lists them.
        revisions = sorted(item for item in storage.revisions().items() if item[0] != "passages")
        zones = [
            ZoneMood(key, zone.name, debounced.of(key))
            for key, zone in services[HomeStore].home.zones.items()
        ]
        last_learned = habits.last_learned.get()
        search_state: SidecarState = "indexing" if pending else "ready"
        if loader.state != "ready":
            search_state = "full_text_only"
        return SidecarStatus(
            "learning" if habits.learning.locked() else search_state,
            digest(repr(revisions))[:16],
            services[EventStore].count,
            len(habits.knowledge.discovered),
            sum(each.status == "open" for each in shortlist(services[SuggestionStore].suggestions)),
            services[FindingStore].open_count.get(),
            Moods(debounced.of(None), zones),
            _news(services),
            finished_runs(services),
            services[RunStore].awaits_an_end,
            *services[GraphStore].counts,
            vectors,
            to_iso(from_seconds(last_learned)) if last_learned else None,
            storage.used_bytes(),
            storage.revision("tombstones"),
            services[HomeStore].is_described.get(),
            EmbeddingStatus(
                loader.state, loader.embedder.name if loader.embedder else None, pending, loader.reason
            ),
            [Failure(code, str(message)) for code, message in _notices(services).items() if message],
        )


def _news(services: Services) -> list[NewsItem]:
    """Every user of Home Assistant can read it, so it must not reveal when anyone comes or goes."""
    anyone, readers = services[HomeStore].visibility(ANYONE), services.readers(ANYONE)
    presenter = RuleDescriber(services[ThingStore].limited_to(anyone.home))
    proposals = {
        key: each.proposal for each in services[SuggestionStore].suggestions for key in each.proposal.ids
    }

    def title(news: News) -> str:
        if news.title and anyone.sees(news.entity_ids):
            return news.title
        if news.type != "finding" and readers[SuggestionReader].sees(proposals[news.id]):
            return presenter.title(proposals[news.id])
        return presenter.wording.say(_PLAIN_TITLES[news.type])

    told = services[NewsStore].latest().items()
    return [
        NewsItem(number, n.type, n.id, title(n))
        for number, n in told
        if n.type == "finding" or n.id in proposals
    ]


def _notices(services: Services) -> dict[str, str | bool | None]:
    loader, copies = services[PassageStore].loader, services.storage.damaged_copies
    return {
        "embedding_unavailable": loader.state == "unavailable" and loader.reason,
        "size_cap": size_cap_notice(services),
        "future_events": services[EventStore].is_clock_ahead.get()
        and "Events dated in the future were refused. Check the clocks of Home Assistant and the sidecar.",
        "learning_failed": services[HabitStore].failure,
        "storage_failed": services.storage.write_failure,
        "database_damaged": bool(copies)
        and f"The database was damaged. It was set aside as {copies[-1]}, and a new one was begun. "
        "That copy holds all it held, also what is forgotten later. Restore a backup to get the older "
        "history back, or delete the copy: call forget with damaged_copies.",
    }
