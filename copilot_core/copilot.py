"""The Python API: the names in `__all__`. Everything else in the package is internal."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any, Self

from copilot_core import validation as v
from copilot_core.ask.agents.task import Sources
from copilot_core.ask.service import Asking
from copilot_core.documents.indexing import embed_waiting
from copilot_core.errors import CopilotError, StoppingError
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.history.batches import parse_batch
from copilot_core.history.importers.source import DateOrder
from copilot_core.history.long_term import parse_page
from copilot_core.home.description import parse_description
from copilot_core.home.scope import ADMIN, Scope, View
from copilot_core.home.settings import parse_settings
from copilot_core.jobs import checking, forgetting, housekeeping, identities, importing, restoring, suggesting
from copilot_core.jobs.documenting import Documents
from copilot_core.jobs.learning import Learner
from copilot_core.jobs.memory import giving_memory_back
from copilot_core.jobs.refreshing import refresh
from copilot_core.jobs.scheduler import Scheduler
from copilot_core.jobs.status import read_status
from copilot_core.jobs.stores import Stores
from copilot_core.json_object import Json
from copilot_core.language.locale import locale_of
from copilot_core.overview.service import Panel
from copilot_core.progress import Progress, no_progress
from copilot_core.rag import copilot_bridge
from copilot_core.rag.models import RAGQuery, RAGResult, mood_name
from copilot_core.suggestions.decisions import STATUSES
from copilot_core.times import SECOND, from_seconds
from copilot_core.version import PROTOCOL_MAX, PROTOCOL_MIN, VERSION

__all__ = ["Copilot", "CopilotError", "RAGQuery", "RAGResult", "Scope"]

FilePath = str | PathLike[str]

_ZONE = v.record({"name": v.name, "areas": v.list_of(v.name)}, {"zone_id": v.name})
_MERGE = v.record({"old_entity_id": v.entity_id, "new_entity_id": v.entity_id})
_LISTING = v.record(
    {"limit": v.whole_number(1, 100), "offset": v.whole_number(0, 10**6)},
    {"status": v.one_of(*STATUSES)},
)
_DECISION = v.record(
    {"suggestion_id": v.name, "status": v.one_of(*STATUSES)},
    {"days": v.whole_number(1, 365), "undo": v.flag, "user_id": v.name},
)
_PLACE = v.record({}, {"zone_id": v.name})
_CORRECTION = v.record({"mood": mood_name}, {"zone_id": v.name, "user_id": v.name})
_PREFERENCE = v.record({"text": v.name}, {"user_id": v.name})
_LET_IN = v.record({"digest": v.name})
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
        sources = Sources(**{field.name: getattr(stores, field.name) for field in fields(Sources)})
        self._asking = Asking(sources, lambda: self._prepare(needs_model=True))
        self.documents = Documents(stores, self._progress, lambda: self._scheduler.is_running)
        self.panel = Panel(
            stores.storage,
            stores.settings,
            stores.homes,
            stores.events,
            stores.habits,
            stores.graph,
            stores.moods.lessons,
            stores.library,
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
        self._stores.workers.stop()
        self._asking.close()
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
            homes = self._stores.homes
            zone = homes.zones.set(homes.home, given["name"], given["areas"], given.get("zone_id"))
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

    def wanted_statistics(self) -> Json:
        with self._stores.storage.snapshot():
            wanted = self._stores.long_term.wanted(from_seconds(time.time()))
        in_seconds = {key: [[a / SECOND, b / SECOND] for a, b in spans] for key, spans in wanted.items()}
        return {"wanted": in_seconds}

    def add_statistics(self, page: Mapping[str, Any]) -> Json:
        receipt = self._stores.long_term.add(parse_page(page), from_seconds(time.time()))
        return {**vars(receipt), "is_full": self._stores.long_term.is_full}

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
        with giving_memory_back():
            reports = importing.import_files(self._stores, list(map(Path, files)), options, self._progress)
            housekeeping.tidy(self._stores, self._progress)
        return {"files": reports, **self.learn()}

    def learn(self) -> Json:
        with giving_memory_back():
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

    def ask(
        self,
        question: str,
        *,
        language: str | None = None,
        time_format: str | None = None,
        conversation_id: str | None = None,
        area_id: str | None = None,
        now: datetime | str | None = None,
        thread: Sequence[str] | None = None,
        about: Sequence[str] | None = None,
        scope: Scope = ADMIN,
        on_event: Callable[[Json], object] | None = None,
        cancelled: threading.Event | None = None,
    ) -> Json:
        """Answer a question in words. `on_event` gets the progress events, and `cancelled` ends the work."""
        self._prepare(needs_model=False)
        given = {
            "question": question,
            "language": language,
            "time_format": time_format,
            "conversation_id": conversation_id,
            "area_id": area_id,
            "now": now,
            "thread": thread,
            "about": about,
        }
        return self._asking.ask(given, scope, on_event, cancelled)

    def example_questions(self, *, language: str | None = None, scope: Scope = ADMIN) -> Json:
        return self._asking.samples(language, scope)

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
        self,
        *,
        status: str | None = None,
        limit: int = 20,
        offset: int = 0,
        language: str | None = None,
        time_format: str | None = None,
        scope: Scope = ADMIN,
    ) -> Json:
        given = v.validated(_LISTING, {"status": status, "limit": limit, "offset": offset})
        locale = locale_of({"language": language, "time_format": time_format})
        if not self._scheduler.is_running:
            suggesting.keep_up(self._stores, time.time())
        page = slice(given["offset"], given["offset"] + given["limit"])
        return suggesting.list_suggestions(
            self._stores, scope, time.time(), given.get("status"), page, locale
        )

    def update_suggestion(
        self,
        suggestion_id: str,
        status: str,
        *,
        days: int | None = None,
        undo: bool = False,
        user_id: str | None = None,
        language: str | None = None,
    ) -> Json:
        """With `undo`, take back the decision that gave it this status, and restore the one before."""
        given = v.validated(
            _DECISION,
            {
                "suggestion_id": suggestion_id,
                "status": status,
                "days": days,
                "undo": undo,
                "user_id": user_id,
            },
        )
        stores, now, locale = self._stores, time.time(), locale_of({"language": language})
        with stores.storage.write():
            if given.get("undo"):
                stores.inbox.decisions.undo(given["suggestion_id"], given["status"])
            else:
                stores.inbox.decide(
                    given["suggestion_id"], given["status"], given.get("days"), given.get("user_id"), now
                )
            refresh(stores)
            listed = [each for each in stores.inbox.suggestions if each.habit.id == given["suggestion_id"]]
            shown = suggesting.present(stores, View(stores.homes.home, ADMIN), listed, now, locale)
        return {"suggestion": shown[0] if shown else None}

    def findings(
        self,
        *,
        status: str = "open",
        limit: int = 100,
        offset: int = 0,
        now: datetime | str | None = None,
        language: str | None = None,
        time_format: str | None = None,
        scope: Scope = ADMIN,
    ) -> Json:
        """What is wrong with automations and sensors, as of `now` or the end of the history."""
        if not self._scheduler.is_running and now is None:
            checking.check(self._stores, self._progress)
        given = {"status": status, "limit": limit, "offset": offset, "now": now}
        locale = locale_of({"language": language, "time_format": time_format})
        return checking.list_findings(self._stores, given, locale, scope)

    def dismiss_finding(self, finding_id: str, *, undo: bool = False, language: str | None = None) -> Json:
        return checking.dismiss_finding(
            self._stores, {"finding_id": finding_id, "undo": undo, "language": language}
        )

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
        damaged_copies: bool = False,
    ) -> Json:
        request = forgetting.ForgetRequest(
            entity_ids, device_ids, area_ids, preference_ids, everything, keep_learning, damaged_copies
        )
        checked = v.validated(_FORGET, vars(request))
        erased = forgetting.forget(self._stores, forgetting.ForgetRequest(**checked))
        self._scheduler.index_soon()
        return erased

    def share_forgotten(
        self, *, tombstones: Sequence[Mapping[str, Any]] = (), everything_before: float = 0.0
    ) -> Json:
        """Forget again what an earlier reply lists, and return all that is forgotten, as digests."""
        copy = restoring.parse_copy({"tombstones": tombstones, "everything_before": everything_before})
        restoring.forget_again(self._stores, copy)
        self._scheduler.index_soon()
        return restoring.current_copy(self._stores)

    def let_in(self, digest: str) -> None:
        forgetting.let_in(self._stores, v.validated(_LET_IN, {"digest": digest})["digest"])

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
            embed_waiting(self._stores.library, self._progress)
