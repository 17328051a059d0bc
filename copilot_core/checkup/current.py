"""The cheap part of a check-up: what of a study still stands, and what the home's description adds."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache

from copilot_core.checkup.lapses import UNAVAILABLE
from copilot_core.checkup.model import Conflict, Dormant, Finding, Lapse, Undone, Use
from copilot_core.checkup.outages import entity_id_of, find_gone, join, used_beside, uses_by_entity
from copilot_core.checkup.replacements import likely_replacement
from copilot_core.checkup.reports import Reports
from copilot_core.checkup.study import Study
from copilot_core.home.model import Home
from copilot_core.home.registry import Directory


class CurrentFindings:
    """Made anew for each study and each description of the home."""

    def __init__(
        self, home: Home, directory: Directory, excluded: Collection[str], reports: Reports, study: Study
    ) -> None:
        self.home, self.study, self._reports = home, study, reports
        self._uses = uses_by_entity(self.home)
        present = (lapse for lapse in study.lapses if lapse.ref in self.home.entity_ids_by_ref)
        self._lapses = [
            *find_gone(home, directory, excluded, reports, self._uses, study.until),
            *map(self._with_replacement, present),
        ]

    def at(self, until: float) -> list[Finding]:
        @cache
        def is_on(ref: int) -> bool:
            # A script is `off` whenever it is not running.
            if not self.home.entity_ids_by_ref.get(ref, "").startswith("automation."):
                return ref in self.home.entity_ids_by_ref
            latest = self._reports.latest(ref, until, with_value=True)
            return latest is None or latest.state != "off"

        lapses = [lapse for lapse in self._lapses if not self._has_recovered(lapse, until)]
        uses: dict[str, list[Use]] = {
            key: [use for use in self._uses.get(key, ()) if is_on(use.automation)]
            for key in (entity_id_of(self.home, lapse) for lapse in lapses)
        }
        outages = list(join(self.home, lapses, uses))
        broken = [use for outage in outages if outage.kind == "broken" for use in outage.uses]

        def is_unchanged(ref: int) -> bool:
            return is_on(ref) and self._reports.last_dropout(ref, self.study.until, until) <= self.study.until

        others = self._still_wired(broken, until)
        return [*outages, *(each for each in others if all(map(is_unchanged, each.automations)))]

    def _still_wired(self, broken: Sequence[Use], until: float) -> Iterator[Undone | Conflict | Dormant]:
        present = self.home.entity_ids_by_ref
        # That an automation has stopped is no news where what it reads is known to be missing.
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

    def _has_recovered(self, lapse: Lapse, until: float) -> bool:
        if lapse.ref is None or lapse.state == "gone":
            return False
        entity = self.home.entities[entity_id_of(self.home, lapse)]
        if self._reports.has_changed(lapse.ref, entity.domain, self.study.until, until):
            return True
        latest = self._reports.latest(lapse.ref, until)
        return lapse.state == UNAVAILABLE and latest is not None and latest.state != UNAVAILABLE

    def _with_replacement(self, lapse: Lapse) -> Lapse:
        entity_id = entity_id_of(self.home, lapse)
        if not (lapse.is_down and entity_id in self._uses):
            return lapse
        beside, old = used_beside(self.home, self._uses[entity_id]), self.home.entities[entity_id]
        new = likely_replacement(self._reports, self.home, old, lapse.ref, beside, self.study.until)
        return replace(lapse, replacement=new)
