"""The cheap part of a check-up: drops a study's outdated findings, and adds entities that are gone."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache

from copilot_core.checkup.failures import UNAVAILABLE
from copilot_core.checkup.model import Conflict, Dormant, EntityFailure, Finding, Undone, Use
from copilot_core.checkup.outages import entity_id_of, group_failures, renamed_failure, uses_by_entity
from copilot_core.checkup.replacements import likely_replacement
from copilot_core.checkup.reports import EntityReports
from copilot_core.checkup.study import Study
from copilot_core.home.model import Entity, Home
from copilot_core.home.privacy import is_listed
from copilot_core.home.registry import Directory


class CurrentFindings:
    """Made anew for each study and each description of the home."""

    def __init__(
        self, home: Home, known: Directory, excluded: Collection[str], reports: EntityReports, study: Study
    ) -> None:
        self.home, self.study, self._reports = home, study, reports
        self._uses = uses_by_entity(home)
        present = (failure for failure in study.failures if failure.ref in home.entity_ids_by_ref)
        self._failures = [*self._gone(known, excluded), *map(self._with_replacement, present)]

    def at(self, until: float) -> list[Finding]:
        @cache
        def is_on(ref: int) -> bool:
            # A script is `off` whenever it is not running.
            if not self.home.entity_ids_by_ref.get(ref, "").startswith("automation."):
                return ref in self.home.entity_ids_by_ref
            latest = self._reports.latest(ref, until, with_value=True)
            return latest is None or latest.state != "off"

        failures = [failure for failure in self._failures if not self._has_recovered(failure, until)]
        uses: dict[str, list[Use]] = {
            key: [use for use in self._uses.get(key, ()) if is_on(use.automation)]
            for key in (entity_id_of(self.home, failure) for failure in failures)
        }
        outages = list(group_failures(self.home, failures, uses))
        broken = [use for outage in outages if outage.kind == "broken" for use in outage.uses]

        def is_unchanged(ref: int) -> bool:
            return is_on(ref) and self._reports.last_dropout(ref, self.study.until, until) <= self.study.until

        others = self._still_valid(broken, until)
        return [*outages, *(each for each in others if all(map(is_unchanged, each.automations)))]

    def _still_valid(self, broken: Sequence[Use], until: float) -> Iterator[Undone | Conflict | Dormant]:
        present = self.home.entity_ids_by_ref
        # An automation whose input is missing is already reported as broken, so not as dormant too.
        excused = {use.automation for use in broken if use.role == "reads"}
        if any(isinstance(finding, Dormant) for finding in self.study.findings):
            latest = self._reports.runs(self.study.until, until).items()
            excused.update(ref for ref, runs in latest if runs[-1][0] > self.study.until)
        for finding in self.study.findings:
            match finding:
                case Dormant() if finding.automation not in excused:
                    yield finding
                case Undone() if finding.device in present:
                    yield finding
                case Conflict() if present.keys() >= set(finding.devices):
                    yield finding

    def _has_recovered(self, failure: EntityFailure, until: float) -> bool:
        if failure.ref is None or failure.state == "gone":
            return False
        entity = self.home.entities[entity_id_of(self.home, failure)]
        if self._reports.has_changed(failure.ref, entity.domain, self.study.until, until):
            return True
        latest = self._reports.latest(failure.ref, until)
        return failure.state == UNAVAILABLE and latest is not None and latest.state != UNAVAILABLE

    def _gone(self, known: Directory, excluded: Collection[str]) -> Iterator[EntityFailure]:
        for entity_id in sorted(self._uses.keys() - self.home.entities.keys()):
            entry = known.find(entity_id)
            if (entry and entry.status == "hidden") or is_listed(excluded, entity_id):
                continue
            if entry and entry.status == "present":
                yield renamed_failure(entity_id, entry.ref)
                continue
            old, ref = (entry.entity, entry.ref) if entry else (Entity(entity_id), None)
            uses = self._uses[entity_id]
            new = likely_replacement(self._reports, self.home, old, ref, uses, self.study.until)
            yield EntityFailure(ref, "gone", replacement=new, gone_id=entity_id)

    def _with_replacement(self, failure: EntityFailure) -> EntityFailure:
        old = self.home.entities[entity_id_of(self.home, failure)]
        if not (failure.is_down and (uses := self._uses.get(old.entity_id))):
            return failure
        new = likely_replacement(self._reports, self.home, old, failure.ref, uses, self.study.until)
        return replace(failure, replacement=new)
