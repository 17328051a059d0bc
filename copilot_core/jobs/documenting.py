"""`Copilot.documents`: manuals and papers, added, searched and checked."""

import shutil
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from datetime import datetime
from os import PathLike
from pathlib import Path

from copilot_core.documents import evaluation, limits
from copilot_core.documents.criteria.checking import Checker
from copilot_core.documents.criteria.checklist import read_checklist, shipped
from copilot_core.documents.files import Source, sources_in
from copilot_core.documents.indexing import Filing, Indexer, embed_waiting
from copilot_core.documents.model import DEFAULT_COLLECTION, TYPES_BY_EXTENSION
from copilot_core.documents.presenting import document_json, failure_json, hit_json
from copilot_core.documents.question import Question
from copilot_core.documents.requests import checked
from copilot_core.documents.search import search
from copilot_core.errors import InvalidFileError, InvalidRequestError
from copilot_core.home.scope import ADMIN, Scope, View
from copilot_core.jobs.refreshing import refresh
from copilot_core.jobs.stores import Stores
from copilot_core.json_object import Json
from copilot_core.language.wording import Wording
from copilot_core.progress import Progress

# Called with {"file", "step", "done", "total"}.
Watcher = Callable[[Json], None]
ByType = int | str | Mapping[str, int]


class Documents:
    """Where no collection is named, files go into `default` and everything else means all collections."""

    def __init__(self, stores: Stores, progress: Progress, has_jobs: Callable[[], bool]) -> None:
        self._stores, self._library, self._progress, self._has_jobs = (
            stores,
            stores.library,
            progress,
            has_jobs,
        )
        # By thread: how far its file is.
        self._indexing: dict[int, Json] = {}
        self._trials = stores.storage.folder / "trials"
        # A crash may have left a copy behind, and `forget` would never reach it.
        shutil.rmtree(self._trials, ignore_errors=True)

    def add(
        self,
        paths: Sequence[str | PathLike[str] | Source],
        *,
        collection: str | None = None,
        device_id: str | None = None,
        area_id: str | None = None,
        user_id: str | None = None,
        chunk_size: ByType | None = None,
        chunk_overlap: ByType | None = None,
        shared: bool | None = None,
        replace: bool | None = None,
        watcher: Watcher | None = None,
    ) -> Json:
        """Files and folders. One that cannot be read is reported, and the others go on."""
        given = checked(
            collection=collection, device_id=device_id, area_id=area_id, user_id=user_id,
            chunk_size=chunk_size, chunk_overlap=chunk_overlap, shared=shared, replace=replace,
        )  # fmt: skip
        if isinstance(paths, str | PathLike):
            paths = [paths]
        sources = [s for p in paths for s in ([p] if isinstance(p, Source) else sources_in([Path(p)]))]
        if not sources:
            raise InvalidRequestError("There is no file to add.")
        filing = Filing(
            given["collection"] or DEFAULT_COLLECTION,
            self._library.ties.find(given["device_id"], given["area_id"], self._view(ADMIN)),
            given["user_id"],
            given["chunk_size"] or {},
            given["chunk_overlap"] or {},
            given["shared"],
            bool(given["replace"]),
        )
        embedder = self._library.slot.embedder
        try:
            with closing(Indexer(self._library, filing)) as indexer:
                reports = [self._add(indexer, source, filing.collection, watcher) for source in sources]
        finally:
            self._indexing.pop(threading.get_ident(), None)
        if self._has_jobs() and self._library.slot.embedder is not embedder:
            # The model came meanwhile, and the background job may have looked before these files were stored.
            embed_waiting(self._library, self._report)
        self._follow_change()
        return {"files": reports}

    def list(
        self, *, collection: str | None = None, language: str | None = None, scope: Scope = ADMIN
    ) -> Json:
        given = checked(collection=collection, language=language)
        with self._stores.storage.snapshot():
            view, ties = self._view(scope), self._library.ties
            documents = self._library.select(view, given["collection"])
        collections: dict[str, Json] = {}
        for document in documents:
            counts = collections.setdefault(
                document.collection, {"name": document.collection, "documents": 0, "chunks": 0}
            )
            counts["documents"] += 1
            counts["chunks"] += document.chunks
        spoken = self._wording(given["language"]).language
        return {
            "documents": [document_json(document, ties, view) for document in documents],
            "collections": [*collections.values()],
            "indexing": [*self._indexing.copy().values()] if scope.admin else [],
            "checklists": [
                {"name": k, "title": c.title and c.title.in_(spoken)} for k, c in shipped().items()
            ],
            "limits": {
                "file_bytes": limits.MOST_FILE_BYTES,
                "pages": limits.MOST_PAGES,
                "extensions": [*TYPES_BY_EXTENSION],
            },
        }

    def remove(
        self, document: str | None = None, *, collection: str | None = None, whole_collection: bool = False
    ) -> Json:
        """`document` is an id or a file's name."""
        given = checked(document=document, collection=collection, whole_collection=whole_collection)
        is_clear = (
            given["collection"] and not given["document"] if given["whole_collection"] else given["document"]
        )
        if not is_clear:
            raise InvalidRequestError(
                "Name either a document, or a collection together with whole_collection."
            )
        view = self._view(ADMIN)
        removed = self._library.remove(view, given["collection"], given["document"])
        self._follow_change()
        self._stores.storage.release_free_space()
        return {"removed": [document_json(each, self._library.ties, view) for each in removed]}

    def share(self, document: str, *, collection: str | None = None, shared: bool = True) -> Json:
        """Without sharing, a document is for whoever added it and for admins."""
        given = checked(document=document or "", collection=collection, shared=shared)
        view = self._view(ADMIN)
        changed = self._library.share(view, given["collection"], given["document"], shared=given["shared"])
        self._follow_change()
        return {"document": document_json(changed, self._library.ties, view)}

    def search(
        self,
        text: str,
        *,
        collection: str | None = None,
        device_id: str | None = None,
        area_id: str | None = None,
        max_results: int | None = None,
        scope: Scope = ADMIN,
    ) -> Json:
        where = checked(collection=collection, device_id=device_id, area_id=area_id)
        given = checked(text=text or "", max_results=max_results)
        self._prepare()
        with self._stores.storage.snapshot():
            view = self._view(scope)
            documents = self._library.select(view, **where)
            findings = search(self._library, Question(given["text"]), documents, given["max_results"])
        return {
            "results": [hit_json(hit, view.home) for hit in findings.hits],
            "found": findings.found,
            "confidence": round(findings.confidence, 3),
            "related_terms": [*findings.related_terms],
        }

    def check(
        self,
        checklist: object,
        *,
        collection: str | None = None,
        document: str | None = None,
        device_id: str | None = None,
        area_id: str | None = None,
        language: str | None = None,
        now: str | datetime | None = None,
        scope: Scope = ADMIN,
    ) -> Json:
        """`checklist` is the name of a shipped one, YAML text, or what that stands for."""
        where = checked(collection=collection, document=document, device_id=device_id, area_id=area_id)
        given, criteria = checked(language=language, now=now), read_checklist(checklist)
        zone = self._stores.homes.home.time_zone
        moment = given["now"] or datetime.now(zone)
        today = (moment.astimezone(zone) if moment.tzinfo else moment).date()
        self._prepare()
        checker = Checker(self._library, self._wording(given["language"]), today, self._stores.settings.chat)
        return checker.check(criteria, lambda: self._library.select(self._view(scope), **where))

    def evaluate(
        self, questions: object, *, collection: str | None = None, chunk_sizes: Sequence[int] = ()
    ) -> Json:
        """`questions` is YAML text, or the list that it stands for. What is stored does not change."""
        given = checked(collection=collection, chunk_sizes=chunk_sizes)
        if not (documents := self._library.select(self._view(ADMIN), given["collection"])):
            raise InvalidRequestError("There are no documents yet. Add some first.")
        probes, ids = evaluation.read_questions(questions, documents), [each.id for each in documents]
        self._prepare()
        runs = []
        for size in given["chunk_sizes"] or ():
            with evaluation.cut_again(self._library, ids, size, self._trials, self._report) as trial:
                runs.append({"chunk_size": size, **evaluation.score(trial, ids, probes, self._report)})
        return {
            "runs": runs
            or [{"chunk_size": None, **evaluation.score(self._library, ids, probes, self._report)}]
        }

    def _add(self, indexer: Indexer, source: Source, collection: str, watcher: Watcher | None) -> Json:
        def report(step: str, done: float, total: float | None) -> None:
            state = {
                "file": source.name,
                "collection": collection,
                "step": step,
                "done": done,
                "total": total,
            }
            self._indexing[threading.get_ident()] = state
            self._report(f"{step} {source.name}", done, total)
            if watcher:
                watcher(state)

        try:
            outcome = indexer.add(source, report, self._load_model)
        except InvalidFileError as error:
            return failure_json(source.name, error)
        document = document_json(outcome.document, self._library.ties, self._view(ADMIN))
        return {
            "file": source.name,
            **outcome._asdict(),
            "document": document,
            "warnings": [*outcome.warnings],
            "error": None,
        }

    def _report(self, step: str, done: float, total: float | None) -> None:
        self._progress(step[0].upper() + step[1:], done, total)

    def _view(self, scope: Scope) -> View:
        return View(self._stores.homes.home, scope)

    def _wording(self, language: str | None) -> Wording:
        return Wording(language or self._stores.homes.home.language)

    def _follow_change(self) -> None:
        refresh(self._stores)
        if self._has_jobs():
            self._library.warm_up()

    def _load_model(self) -> None:
        if not self._has_jobs():
            self._library.slot.load(self._stores.settings.embedding, retry=False)

    def _prepare(self) -> None:
        """Without background jobs, do now what they would have done."""
        if not self._has_jobs() and self._library.store.documents:
            self._load_model()
            embed_waiting(self._library, self._report)
