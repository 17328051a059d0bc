"""What one asker may see of the findings, and in which order."""

from collections import Counter
from dataclasses import replace

from copilot_core.checkup.dismissals import claims_of, with_undismissed_first
from copilot_core.checkup.model import (
    Conflict,
    Dormant,
    EntityFailure,
    Finding,
    FindingStatus,
    Outage,
    Undone,
    Use,
    id_of,
)
from copilot_core.checkup.outages import entity_id_of
from copilot_core.checkup.store import FindingStore
from copilot_core.checkup.what_if import Advice
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.home.reader import Reader
from copilot_core.home.store import HomeStore

MOST_OPEN = 10
_URGENCY = ("broken", "conflict", "silent", "undone", "dormant")


class FindingReader(Reader):
    def ranked(self, at: float | None = None) -> tuple[float, list[tuple[Finding, FindingStatus]]]:
        """The time checked (`at`, at most the end of the history) and the findings, most urgent first."""
        store, whole = self._stores[FindingStore], self._stores[HomeStore].home
        until, findings = store.findings(at)
        dismissed = store.dismissals.claims(whole, findings)
        findings = [with_undismissed_first(whole, each, dismissed) for each in findings]
        visible = list(filter(None, map(self.limited, findings)))
        visible.sort(key=lambda finding: (_URGENCY.index(finding.kind), -finding.weight, id_of(finding)))
        # Kinds take turns at the open places, so that one cannot crowd out the rest.
        counts, turns = Counter[str](), {}
        for index, finding in enumerate(visible):
            if not claims_of(whole, finding) <= dismissed:
                counts[finding.kind] += 1
                turns[index] = counts[finding.kind]
        opened = sorted(turns, key=turns.__getitem__)[:MOST_OPEN]
        return until, [
            (finding, "open" if index in opened else "waiting" if index in turns else "dismissed")
            for index, finding in enumerate(visible)
        ]

    def limited(self, finding: Finding) -> Finding | None:
        """What of it the asker may see."""
        if isinstance(finding, Outage):
            return self._limited_outage(finding)
        automations = [self.home.entity_ids_by_ref.get(ref) for ref in finding.automations]
        if not all(key and key not in self.home.private_runs for key in automations):
            return None
        match finding:
            case Conflict():
                return finding if self._sees(*finding.devices) else None
            case Dormant():
                return finding if self._sees(finding.trigger) else replace(finding, trigger=None)
            case Undone():
                if not self._sees(finding.device):
                    return None
                read = [int(each.entity_id) for each in finding.conditions if hasattr(each, "entity_id")]
                return finding if self._sees(*read) else replace(finding, conditions=())

    def uses_of_the_gone(self, automation: str) -> list[Use]:
        """Where it names entities that do not exist."""
        _, findings = self._stores[FindingStore].findings(None)
        outages = (self._limited_outage(each) for each in findings if isinstance(each, Outage))
        return [
            use
            for outage in filter(None, outages)
            for use in outage.uses
            if use.automation == self.home.refs[automation]
            and any(use.entity_id == failure.gone_id for failure in outage.failures)
        ]

    def advice_for(self, found: Undone) -> Advice | None:
        advice = self._stores[FindingStore].advice_for(found)
        is_of_a_limit = advice and advice.variant.kind in ("above", "below")
        return (
            None
            if advice and is_of_a_limit and advice.variant.entity_id not in self.home.entities
            else advice
        )

    def _sees(self, *refs: int | None) -> bool:
        return all(ref in self.home.entity_ids_by_ref for ref in refs)

    def _limited_outage(self, finding: Outage) -> Outage | None:
        failures = tuple(
            failure
            if failure.replacement and self._sees(failure.replacement.ref)
            else replace(failure, replacement=None)
            for failure in finding.failures
            if (self._may_know_of(failure, finding) if failure.gone_id else self._sees(failure.ref))
        )
        ids = {entity_id_of(self.home, failure) for failure in failures}
        uses = tuple(use for use in finding.uses if use.entity_id in ids and self._sees(use.automation))
        if finding.kind == "broken" and uses:
            return Outage("broken", failures, uses)
        quiet = tuple(failure for failure in failures if failure.rhythm)
        return Outage("silent", quiet, uses) if quiet else None

    def _may_know_of(self, gone: EntityFailure, finding: Outage) -> bool:
        """What no longer exists cannot be exposed, so the automations that use it decide."""
        scope = self.home.scope
        is_used = any(use.entity_id == gone.gone_id and self._sees(use.automation) for use in finding.uses)
        return (scope.entity_ids is None or is_used) and (
            scope.admin or domain_of(gone.gone_id) not in PERSONAL_DOMAINS
        )
