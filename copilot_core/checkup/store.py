"""Keeps the dismissals and the latest study, from which the findings of the whole home follow."""

import threading
import time
from functools import partial
from typing import NamedTuple

from copilot_core.checkup import marks
from copilot_core.checkup.current import CurrentFindings
from copilot_core.checkup.dismissals import Dismissals
from copilot_core.checkup.marks import MarkedKeys
from copilot_core.checkup.model import EntityFailure, Finding, Undone, id_of
from copilot_core.checkup.outages import renamed_failure
from copilot_core.checkup.reports import EntityReports
from copilot_core.checkup.study import Study, study
from copilot_core.checkup.what_if import Advice
from copilot_core.errors import CopilotError, UnknownNameError, WorkerError
from copilot_core.habits.model import Example
from copilot_core.history.model import CLOCK_SLACK
from copilot_core.history.reader import HistoryReader
from copilot_core.history.reports import ReportReader
from copilot_core.history.store import EventStore
from copilot_core.home.reader import Readers, read_folder
from copilot_core.home.scope import ADMIN
from copilot_core.home.store import HomeStore
from copilot_core.progress import Hooks, Progress, no_progress
from copilot_core.storage.database import Record
from copilot_core.storage.store import Erasure, Merge, Store, Stores
from copilot_core.times import DAY_SECONDS, EPOCH, HOUR_SECONDS, SECOND

# The background job renews a study well before an asker would have to wait for that.
_RENEWED_AFTER_SECONDS = 3 * HOUR_SECONDS
_TOO_OLD_AFTER_SECONDS = 6 * HOUR_SECONDS
_CLOCK_SLACK_SECONDS = CLOCK_SLACK / SECOND
# A history this small is studied in less time than a process takes to start.
FEW_EVENTS = 20_000
# A history that has grown by this factor is studied again.
MUCH_GROWTH = 1.1


class _CachedStudy(NamedTuple):
    revisions: tuple[object, ...]
    events: int
    current: CurrentFindings

    def is_fresh(self, revisions: tuple[object, ...], events: int, end: float, oldest: float) -> bool:
        age = end - self.current.study.until
        if self.revisions != revisions or not -_CLOCK_SLACK_SECONDS <= age <= oldest:
            return False
        return events == self.events if events < FEW_EVENTS else events < MUCH_GROWTH * self.events


class _Tried(NamedTuple):
    at: float
    # An edit of the automation leaves its finding without the runs from before.
    last_run: Example
    advice: Advice | None


class FindingStore(Store):
    migrations = marks.migrations

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        storage, self._homes = stores.storage, stores[HomeStore]
        self.dismissals = Dismissals(MarkedKeys(storage, "dismissed"), MarkedKeys(storage, "inherited"))
        self.announced = MarkedKeys(storage, "announced")
        self.open_count = Record(storage, "open_findings", 0)
        # Of all that the findings say. Open screens load again when it changes.
        self.digest = Record(storage, "findings_digest", "", topic="findings")
        self._studying = threading.Lock()
        self._cached: _CachedStudy | None = None
        self._tried: dict[str, _Tried] = {}

    @property
    def basis(self) -> tuple[str, ...]:
        """When it changes, the history is studied again."""
        return tuple(map(self._storage.revision, ("identities", "settings", "learning")))

    def findings(self, at: float | None = None) -> tuple[float, list[Finding]]:
        """The time that they hold for, which is `at` or the end of the history, and the findings."""
        end = self._end_of_history()
        if at is not None and at < end - _CLOCK_SLACK_SECONDS:
            return at, self._findings_of(self._study(at, no_progress)).at(at)
        return end, self._up_to_date(end, _TOO_OLD_AFTER_SECONDS, no_progress).at(end)

    def renew(self, progress: Progress) -> None:
        """Study the history again, if that is due. Call it before a transaction, which it would hold up."""
        with self._storage.snapshot():
            self._up_to_date(self._end_of_history(), _RENEWED_AFTER_SECONDS, progress)

    def advice_for(self, found: Undone) -> Advice | None:
        tried = self._tried_on(found)
        return tried.advice if tried else None

    def is_due_for_trying(self, found: Undone) -> bool:
        tried = self._tried_on(found)
        return not tried or not 0 <= time.time() - tried.at < DAY_SECONDS

    def keep_advice(self, found: Undone, advice: Advice | None) -> None:
        self._tried[_key_of(found)] = _Tried(time.time(), found.runs[-1], advice)

    def _tried_on(self, found: Undone) -> _Tried | None:
        tried = self._tried.get(_key_of(found))
        return tried if tried and any(run.at == tried.last_run.at for run in found.runs) else None

    def settle_dismissals(self) -> None:
        if self.dismissals.legacy.all():
            self.dismissals.convert_legacy(self._homes.home, self.findings()[1])

    def dismiss(self, finding_id: str, *, undo: bool) -> None:
        with self._storage.write():
            by_id = {id_of(finding): finding for finding in self.findings()[1]}
            if not (finding := by_id.get(finding_id)):
                raise UnknownNameError("finding", finding_id, by_id)
            self.settle_dismissals()
            if undo:
                self.dismissals.take_back(self._homes.home, finding)
                self.announced.add(finding.keys, time.time())
            else:
                self.dismissals.add(self._homes.home, finding, time.time())
                # If it opens again by itself, it says something new.
                self.announced.remove(finding.keys)

    def merge(self, merge: Merge) -> None:
        former_ids = self._homes.registry.directory.former_ids_of([merge.new])
        self.dismissals.merge(merge.old, merge.new, former_ids)
        if at := self.announced.all().get(EntityFailure(merge.old, "gone").key):
            self.announced.add((renamed_failure(key, merge.new).key for key in former_ids), at)
        self.announced.merge(merge.old, merge.new)

    def erase(self, erasure: Erasure) -> None:
        self.dismissals.erase(erasure.refs, self._homes.registry.directory.former_ids_of(erasure.refs))
        self.announced.erase(erasure.refs)
        self._cached = None
        self._tried.clear()
        if erasure.everything:
            self._storage.db.execute("DELETE FROM finding_marks")

    def _up_to_date(self, end: float, oldest: float, progress: Progress) -> CurrentFindings:
        revisions, events = self.basis, self._stores[EventStore].count
        if not ((cached := self._cached) and cached.is_fresh(revisions, events, end, oldest)):
            with self._studying:
                if not ((cached := self._cached) and cached.is_fresh(revisions, events, end, oldest)):
                    current = self._findings_of(self._study(end, progress))
                    cached = self._cached = _CachedStudy(revisions, events, current)
        if cached.current.home is not self._homes.home:
            cached = self._cached = cached._replace(current=self._findings_of(cached.current.study))
        return cached.current

    def _findings_of(self, studied: Study) -> CurrentFindings:
        homes, reports = self._homes, EntityReports(Readers(self._stores, ADMIN)[ReportReader])
        excluded = set(homes.excluded_digests.get())
        return CurrentFindings(homes.home, homes.registry.directory, excluded, reports, studied)

    def _study(self, until: float, progress: Progress) -> Study:
        # Not what only a file described, nor statistics, nor a diagnostic entity: a battery is rightly quiet.
        entries, is_described = self._homes.registry.directory.by_ref, self._homes.is_described.get()
        watched = [
            ref
            for ref, e in entries.items()
            if not (e.entity.is_background or (e.from_file and is_described))
        ]
        work = partial(study, watched, until)
        if self._stores[EventStore].count < FEW_EVENTS:
            return work(Readers(self._stores, ADMIN, Hooks(progress)))
        try:
            with self._stores.workers.open() as worker:
                return worker.call(partial(read_folder, self._storage.folder, ADMIN, work), progress)
        except WorkerError as error:
            raise CopilotError(f"The check-up failed: {error}.") from error

    def _end_of_history(self) -> float:
        """The last event or the end of coverage, as a dead hub sends no events while time goes on."""
        history = Readers(self._stores, ADMIN)[HistoryReader]
        listened = [end for _, end in history.coverage[-1:]]
        return min(max([history.newest() or EPOCH, *listened]), history.now + CLOCK_SLACK) / SECOND


def _key_of(found: Undone) -> str:
    return f"{found.automation} {found.device} {found.state}"
