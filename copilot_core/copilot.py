"""The Python API: the names in `__all__`. Everything else in the package is internal."""

import time
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self

from copilot_core import validation as v
from copilot_core.errors import CopilotError, StoppingError
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.history.batches import parse_batch
from copilot_core.history.importers.source import DateOrder
from copilot_core.history.model import SECOND
from copilot_core.home.description import parse_description
from copilot_core.home.scope import ADMIN, Scope, View
from copilot_core.home.settings import parse_settings
from copilot_core.jobs import forgetting, housekeeping, identities, importing, suggesting
from copilot_core.jobs.learning import Learner
from copilot_core.jobs.refreshing import refresh
from copilot_core.jobs.scheduler import Scheduler
from copilot_core.jobs.status import read_status
from copilot_core.jobs.stores import Stores
from copilot_core.overview.service import Panel
from copilot_core.progress import Progress, no_progress
from copilot_core.rag import copilot_bridge
from copilot_core.rag.models import RAGQuery, RAGResult, mood_name
from copilot_core.suggestions.decisions import STATUSES
from copilot_core.version import PROTOCOL_MAX, PROTOCOL_MIN, VERSION

__all__ = ["Copilot", "CopilotError", "RAGQuery", "RAGResult", "Scope"]

Json = dict[str, Any]
FilePath = str | PathLike[str]

_ZONE = v.record({"name": v.name, "areas": v.list_of(v.name)}, {"zone_id": v.name})
_MERGE = v.record({"old_entity_id": v.entity_id, "new_entity_id": v.entity_id})
_LISTING = v.record(
    {"limit": v.whole_number(1, 100), "offset": v.whole_number(0, 10**6)}, {"status": v.one_of(*STATUSES)}
)
_DECISION = v.record(
    {"suggestion_id": v.name, "status": v.one_of(*STATUSES)},
    {"days": v.whole_number(1, 365), "user_id": v.name},
)
_PLACE = v.record({}, {"zone_id": v.name})
_CORRECTION = v.record({"mood": mood_name}, {"zone_id": v.name, "user_id": v.name})
_PREFERENCE = v.record({"text": v.name}, {"user_id": v.name})
_FORGET = v.record({}, forgetting.FORGET_FIELDS)


class Copilot:
    """One home's memory, in a data folder that it locks until closed.

    Methods block, may be called from several threads, and raise `CopilotError`. Their dictionaries are
    the JSON of the HTTP routes.
    """

    def __init__(self, data_folder: FilePath, *, progress: Progress = no_progress) -> None:
        self._stores = stores = Stores(Path(data_folder))
        self._report, self._is_closing = progress, False
        self._learner = Learner(stores)
        self._scheduler = Scheduler(stores, self._learner)
        self._engine = stores.engine
        self.panel = Panel(
            stores.storage,
            stores.settings,
            stores.homes,
            stores.events,
            stores.habits,
            stores.graph,
            stores.moods.lessons,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def start_jobs(self) -> None:
        """Load the model, embed, learn and tidy in the background from now on."""
        self._stores.settings.embedding  # noqa: B018 - a mistake in the environment should stop the start
        self._scheduler.start()

    def close(self) -> None:
        self._is_closing = True
        self._scheduler.stop()
        self._learner.stop()
        self._stores.storage.close()

    def info(self) -> Json:
        versions = {"version": VERSION, "protocol_min": PROTOCOL_MIN, "protocol_max": PROTOCOL_MAX}
        return {"instance_id": self._stores.instance_id, **versions}

    def status(self) -> Json:
        with self._stores.storage.snapshot():
            return read_status(self._stores, self._learner)

    def set_settings(self, settings: Mapping[str, Any]) -> None:
        self._stores.settings.replace(parse_settings(settings))
        self._scheduler.index_soon()

    def set_home(self, description: Mapping[str, Any]) -> None:
        identities.describe_home(self._stores, parse_description(description))
        self._scheduler.index_soon()

    def set_zone(self, name: str, areas: Sequence[str], zone_id: str | None = None) -> Json:
        given = v.validated(_ZONE, {"name": name, "areas": areas, "zone_id": zone_id})
        with self._stores.storage.write():
            zone = self._stores.homes.set_zone(given["name"], given["areas"], given.get("zone_id"))
            refresh(self._stores)
        self._scheduler.index_soon()
        return {"zone_id": zone.zone_id, "name": zone.name, "areas": list(zone.area_ids)}

    def add_events(self, batch: Mapping[str, Any]) -> Json:
        parsed, storage = parse_batch(batch), self._stores.storage
        home_before = storage.revision("home")
        receipt = self._stores.events.append([parsed])
        if storage.revision("home") != home_before:
            self._scheduler.index_soon()
        return vars(receipt)

    def sync_state(self) -> Json:
        synced = [[start / SECOND, end / SECOND] for start, end in self._stores.events.synced.of()]
        return {"synced": synced, "not_before": self._stores.homes.tombstones.everything_before}

    def import_files(
        self,
        files: Sequence[FilePath],
        *,
        home: FilePath | None = None,
        time_zone: str | None = None,
        times_in: str | None = None,
        date_order: DateOrder | None = None,
        only: str | None = None,
    ) -> Json:
        """Store history and rule files, all or none, then learn."""
        options = importing.ImportOptions(Path(home) if home else None, time_zone, times_in, date_order, only)
        reports = importing.import_files(self._stores, list(map(Path, files)), options, self._progress)
        housekeeping.tidy(self._stores, self._progress)
        return {"files": reports, **self.learn()}

    def learn(self) -> Json:
        self._learner.learn(self._progress)
        self._scheduler.index_soon()
        with self._stores.storage.snapshot():
            knowledge, presenter = self._stores.habits.knowledge, HabitPresenter(self._stores.homes.home)
        return {"habits": len(knowledge.holding), "summary": presenter.summary(knowledge)}

    def habits(self) -> Json:
        with self._stores.storage.snapshot():
            knowledge, presenter = self._stores.habits.knowledge, HabitPresenter(self._stores.homes.home)
        ordered = sorted(knowledge.habits, key=lambda habit: -habit.strength)
        return {"habits": list(map(presenter.as_dict, ordered)), "learning": presenter.learning(knowledge)}

    def query(self, query: RAGQuery, *, scope: Scope = ADMIN) -> RAGResult:
        self._prepare(needs_model=bool(query.checked().text))
        return self._engine.run(query, scope)

    def search(self, text: str, *, max_results: int = 10, scope: Scope = ADMIN) -> RAGResult:
        self._prepare(needs_model=True)
        return copilot_bridge.search(self._engine, text, max_results, scope)

    def related_patterns(
        self,
        entity_id: str,
        *,
        max_results: int = 10,
        min_confidence: float = 0.5,
        include_evidence: bool = False,
        scope: Scope = ADMIN,
    ) -> RAGResult:
        self._prepare(needs_model=False)
        query = RAGQuery(
            query_type="causal",
            entity_id=entity_id,
            max_results=max_results,
            min_confidence=min_confidence,
            include_evidence=include_evidence,
        )
        return copilot_bridge.related_patterns(self._engine, query, scope)

    def suggestions(
        self, *, status: str | None = None, limit: int = 20, offset: int = 0, scope: Scope = ADMIN
    ) -> Json:
        given = v.validated(_LISTING, {"status": status, "limit": limit, "offset": offset})
        if not self._scheduler.is_running:
            suggesting.keep_up(self._stores, time.time())
        page = slice(given["offset"], given["offset"] + given["limit"])
        return suggesting.list_suggestions(self._stores, scope, time.time(), given.get("status"), page)

    def update_suggestion(
        self, suggestion_id: str, status: str, *, days: int | None = None, user_id: str | None = None
    ) -> Json:
        given = v.validated(
            _DECISION, {"suggestion_id": suggestion_id, "status": status, "days": days, "user_id": user_id}
        )
        stores, now = self._stores, time.time()
        with stores.storage.write():
            stores.inbox.decide(
                given["suggestion_id"], given["status"], given.get("days"), given.get("user_id"), now
            )
            refresh(stores)
            listed = [each for each in stores.inbox.suggestions if each.habit.id == given["suggestion_id"]]
            shown = suggesting.present(stores, View(stores.homes.home, ADMIN), listed, now)
        return {"suggestion": shown[0] if shown else None}

    def get_mood(self, zone_id: str | None = None, *, scope: Scope = ADMIN) -> Json:
        given = v.validated(_PLACE, {"zone_id": zone_id})
        self._prepare(needs_model=True)
        return self._stores.moods.get(given.get("zone_id"), scope, time.time())

    def set_mood(self, mood: str, zone_id: str | None = None, *, user_id: str | None = None) -> Json:
        """Correct the mood for the next hour, and tie it to what is in use."""
        given = v.validated(_CORRECTION, {"mood": mood, "zone_id": zone_id, "user_id": user_id})
        self._stores.moods.correct(given["mood"], given.get("zone_id"), given.get("user_id"), time.time())
        refresh(self._stores)
        return self.get_mood(zone_id)

    def mood_entities(
        self,
        mood: str,
        *,
        zone_id: str | None = None,
        time_context: str | None = None,
        max_results: int = 10,
        min_confidence: float = 0.5,
        scope: Scope = ADMIN,
    ) -> RAGResult:
        self._prepare(needs_model=False)
        query = RAGQuery(
            query_type="contextual",
            mood=mood,
            zone_id=zone_id,
            time_context=time_context,
            max_results=max_results,
            min_confidence=min_confidence,
        )
        return copilot_bridge.mood_entities(self._engine, query, scope)

    def remember(self, text: str, *, user_id: str | None = None) -> Json:
        """Keep a preference in words. With a `user_id`, only that user and admins find it."""
        given = v.validated(_PREFERENCE, {"text": text, "user_id": user_id})
        remembered = self._stores.moods.remember(given["text"], given.get("user_id"), time.time())
        refresh(self._stores)
        self._scheduler.index_soon()
        return remembered

    def merge_entity(self, old_entity_id: str, new_entity_id: str) -> None:
        given = v.validated(_MERGE, {"old_entity_id": old_entity_id, "new_entity_id": new_entity_id})
        identities.merge_entity(self._stores, **given)
        self._scheduler.index_soon()

    def forget(
        self,
        *,
        entity_ids: Sequence[str] = (),
        device_ids: Sequence[str] = (),
        area_ids: Sequence[str] = (),
        preference_ids: Sequence[str] = (),
        everything: bool = False,
        keep_learning: bool = False,
    ) -> Json:
        request = forgetting.ForgetRequest(
            entity_ids, device_ids, area_ids, preference_ids, everything, keep_learning
        )
        checked = v.validated(_FORGET, vars(request))
        erased = forgetting.forget(self._stores, forgetting.ForgetRequest(**checked))
        self._scheduler.index_soon()
        return erased

    def _progress(self, step: str, done: float, total: float | None) -> None:
        """Long work reports often, so this is where it is called off and rolled back."""
        if self._is_closing:
            raise StoppingError
        self._report(step, done, total)

    def _prepare(self, *, needs_model: bool) -> None:
        """Without background jobs, do now what they would have done."""
        if self._scheduler.is_running:
            return
        refresh(self._stores)
        if needs_model:
            vectors = self._stores.vectors
            vectors.slot.load(self._stores.settings.embedding, retry=False)
            vectors.embed_pending(self._progress)
