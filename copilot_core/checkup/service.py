"""The check-up as the rest of the sidecar uses it."""

import threading
import time
from collections import Counter
from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple

from copilot_core.checkup.dismissals import Dismissals
from copilot_core.checkup.marks import Marks
from copilot_core.checkup.model import Finding, Lapse, Status, id_of
from copilot_core.checkup.outages import renamed_lapse
from copilot_core.checkup.presenting import FindingPresenter
from copilot_core.checkup.ranking import ranked
from copilot_core.checkup.standing import Standing
from copilot_core.checkup.study import Brief, study, study_folder
from copilot_core.errors import CopilotError, UnknownNameError, WorkerError
from copilot_core.habits.store import HabitStore
from copilot_core.history.model import CLOCK_SLACK
from copilot_core.history.reports import Reports
from copilot_core.history.store import EventStore
from copilot_core.home.scope import ADMIN, View
from copilot_core.home.settings import SettingsStore
from copilot_core.home.store import HomeStore
from copilot_core.language.locale import HOME_LOCALE, Locale
from copilot_core.progress import Progress, no_progress
from copilot_core.storage.database import Storage
from copilot_core.times import HOUR, SECOND, from_seconds
from copilot_core.worker import Workers

# The background job renews a study well before an asker would have to wait for that.
_RENEWED_AFTER = 3 * HOUR
_TOO_OLD_AFTER = 6 * HOUR
# A history this small is studied in less time than a process takes to start.
_FEW_EVENTS = 20_000
# One that has grown by this much is another.
_MUCH_GROWTH = 1.1


class _Kept(NamedTuple):
    basis: tuple[object, ...]
    events: int
    standing: Standing

    def is_fresh(self, basis: tuple[object, ...], events: int, end: int, oldest: int) -> bool:
        age = end - self.standing.study.until
        if self.basis != basis or not -CLOCK_SLACK <= age <= oldest:
            return False
        if events < _FEW_EVENTS:
            return events == self.events
        return events < _MUCH_GROWTH * self.events


class Checkup:
    def __init__(
        self,
        storage: Storage,
        homes: HomeStore,
        settings: SettingsStore,
        events: EventStore,
        habits: HabitStore,
        workers: Workers,
    ) -> None:
        self._storage, self._homes, self._settings = storage, homes, settings
        self._events, self._habits, self._reports = events, habits, Reports(storage)
        self._dismissals, self.announced = Dismissals(storage), Marks(storage, "announced")
        self._workers, self._studying = workers, threading.Lock()
        self._kept: _Kept | None = None

    def listing(
        self,
        view: View,
        locale: Locale = HOME_LOCALE,
        now: float | None = None,
        status: Status = "open",
        page: slice = slice(None),
    ) -> dict[str, Any]:
        """The findings as of `now`, or as of the end of the history if that comes first."""
        with self._storage.snapshot():
            until, findings = self._findings(now)
            listed = self._ranked(view, findings)
            presenter = self._presenter(view, locale, until)
            counts = Counter(each for _, each in listed)
            wanted = [finding for finding, each in listed if each == status]
            return {
                "findings": [presenter.finding(finding, status) for finding in wanted[page]],
                "total": counts[status],
                "waiting": counts["waiting"],
                "dismissed": counts["dismissed"],
                "checked_until": presenter.time(until / SECOND) if until else None,
                "note": presenter.note(
                    status, counts, now or time.time(), sees_all=view.scope.entity_ids is None
                ),
            }

    def renew(self, progress: Progress) -> None:
        """Study the history again, if that is due."""
        with self._storage.snapshot():
            self._standing(self._end_of_history(), _RENEWED_AFTER, progress)

    def current(self) -> list[tuple[Finding, Status]]:
        with self._storage.snapshot():
            return self._ranked(View(self._homes.home, ADMIN), self._findings(None)[1])

    def settle_dismissals(self) -> None:
        with self._storage.write():
            if self._dismissals.has_inherited:
                self._dismissals.settle_inherited(self._homes.home, self._findings(None)[1])

    def headline(self, view: View, finding: Finding) -> tuple[str | None, list[str]]:
        """Its title as that asker may see it, and the entities that the title can name."""
        if not (visible := ranked(view, [finding], ())):
            return None, []
        shown = self._presenter(view, HOME_LOCALE, self._end_of_history()).finding(*visible[0])
        named = (*shown["automations"], *shown["evidence"].get("entities", ()))
        return shown["title"], [e["entity_id"] for e in named if e["entity_id"] in view.home.entities]

    def dismiss(self, finding_id: str, language: str | None, *, undo: bool) -> dict[str, Any]:
        self.renew(no_progress)  # A study must not hold up the writers.
        with self._storage.write():
            view, (until, findings) = View(self._homes.home, ADMIN), self._findings(None)
            by_id = {id_of(finding): finding for finding in findings}
            if not (finding := by_id.get(finding_id)):
                raise UnknownNameError("finding", finding_id, by_id)
            self.settle_dismissals()
            if undo:
                self._dismissals.take_back(view.home, finding)
                self.announced.add(finding.keys, time.time())
            else:
                self._dismissals.add(view.home, finding, time.time())
                # If it opens again by itself, it says something new.
                self.announced.remove(finding.keys)
            shown, status = next(
                pair for pair in self._ranked(view, findings) if id_of(pair[0]) == finding_id
            )
            return self._presenter(view, Locale(language), until).finding(shown, status)

    def merge(self, old: int, new: int) -> None:
        former_ids = self._homes.registry.directory.former_ids_of([new])
        self._dismissals.merge(old, new, former_ids)
        if at := self.announced.all().get(Lapse(old, "gone").key):
            self.announced.add((renamed_lapse(key, new).key for key in former_ids), at)
        self.announced.merge(old, new)

    def erase(self, refs: Collection[int]) -> None:
        self._dismissals.erase(refs, self._homes.registry.directory.former_ids_of(refs))
        self.announced.erase(refs)
        self._kept = None

    def erase_rest(self) -> None:
        self._dismissals.erase_all()
        self.announced.remove(self.announced.all())

    def _ranked(self, view: View, findings: list[Finding]) -> list[tuple[Finding, Status]]:
        return ranked(view, findings, self._dismissals.claims(view.home, findings))

    def _presenter(self, view: View, locale: Locale, until: int) -> FindingPresenter:
        habits = [habit for habit in self._habits.knowledge.holding if view.sees(habit.entity_ids)]
        return FindingPresenter(view.home, locale, habits, until / SECOND)

    def _findings(self, now: float | None) -> tuple[int, list[Finding]]:
        end = self._end_of_history()
        if now is not None and (then := from_seconds(now)) < end - CLOCK_SLACK:
            return then, self._study(then, no_progress).at(then)
        return end, self._standing(end, _TOO_OLD_AFTER, no_progress).at(end)

    def _standing(self, end: int, oldest: int, progress: Progress) -> Standing:
        basis, events = self._basis(), self._events.count
        if not ((kept := self._kept) and kept.is_fresh(basis, events, end, oldest)):
            with self._studying:
                if not ((kept := self._kept) and kept.is_fresh(basis, events, end, oldest)):
                    kept = self._kept = _Kept(basis, events, self._study(end, progress))
        if kept.standing.home is not self._homes.home:
            standing = Standing(self._homes, self._reports, kept.standing.study)
            kept = self._kept = kept._replace(standing=standing)
        return kept.standing

    def _study(self, until: int, progress: Progress) -> Standing:
        homes = self._homes
        # Home Assistant streams neither what only a file described, nor its diagnostic entities.
        watched = [
            entry.ref
            for entry in homes.registry.directory.by_ref.values()
            if entry.status == "present"
            and not entry.entity.category
            and not (entry.from_file and homes.is_described)
        ]
        brief = Brief(homes.home, self._settings.current, watched, until)
        if self._events.count < _FEW_EVENTS:
            return Standing(homes, self._reports, study(self._storage, brief, progress))
        try:
            studied = self._workers.call(partial(study_folder, self._storage.folder, brief), progress)
        except WorkerError as error:
            raise CopilotError(f"The check-up failed: {error}.") from error
        return Standing(homes, self._reports, studied)

    def _basis(self) -> tuple[object, ...]:
        revisions = map(self._storage.revision, ("identities", "settings"))
        return (*revisions, self._habits.last_learned)

    def _end_of_history(self) -> int:
        """When a hub dies, its sensors stop together, and only the time we listened goes on."""
        listened = [end for _, end in self._events.coverage.of_any()[-1:]]
        latest = from_seconds(time.time()) + CLOCK_SLACK
        return min(max([self._events.newest() or 0, *listened]), latest)
