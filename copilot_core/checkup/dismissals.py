"""Dismissing a finding hides the claims that it makes now. If it gains a new one, it opens again."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from copilot_core.checkup.marks import MarkedKeys
from copilot_core.checkup.model import Conflict, Dormant, Finding, Key, Outage, Undone
from copilot_core.checkup.outages import entity_id_of
from copilot_core.home.model import Home
from copilot_core.home.privacy import digest


def claims_of(home: Home, finding: Finding) -> set[Key]:
    """Each thing that the finding says. It is dismissed while all of them are."""
    match finding:
        case Outage():
            claims = {Key("silent", str(failure.ref)) for failure in finding.failures if failure.rhythm}
            return claims | _breakages(home, finding) if finding.kind == "broken" else claims
        case Undone():
            return {Key("undone", str(each.automation), str(each.device)) for each in _cases(home, finding)}
        case Conflict():
            return {key._replace(topic=finding.pattern) for key in finding.keys}
        case Dormant():
            return set(finding.keys)


def with_undismissed_first(home: Home, finding: Finding, dismissed: Collection[Key]) -> Finding:
    """For an automation that is undone on several devices, show a device that was not dismissed."""
    if not isinstance(finding, Undone):
        return finding
    cases = (replace(each, others=()) for each in _cases(home, finding))
    return next((each for each in cases if not claims_of(home, each).issubset(dismissed)), finding)


class Dismissals:
    def __init__(self, marks: MarkedKeys, legacy: MarkedKeys) -> None:
        self._marks, self.legacy = marks, legacy

    def claims(self, home: Home, findings: Iterable[Finding]) -> set[Key]:
        """All that is dismissed."""
        legacy = self._legacy_dismissals(findings)
        return set(self._marks.all()).union(*(_covered_by(home, finding) for finding, _ in legacy))

    def add(self, home: Home, finding: Finding, at: float) -> None:
        self._marks.add(_covered_by(home, finding), at)

    def take_back(self, home: Home, finding: Finding) -> None:
        """Only the last dismissal: what had been dismissed before the finding grew stays so."""
        marked, claims = self._marks.all(), claims_of(home, finding)
        if claims <= marked.keys():
            last = max(marked[claim] for claim in claims)
            self._marks.remove(key for key in _covered_by(home, finding) if marked.get(key) == last)

    def convert_legacy(self, home: Home, findings: Iterable[Finding]) -> None:
        """Release 0.1.0 noted only a dismissal's subject. It is taken to mean the first finding about it."""
        for finding, at in self._legacy_dismissals(findings):
            self.add(home, finding, at)
            self.legacy.remove(finding.keys)
        # The migration has kept these as dismissals of silence.
        self.legacy.remove(key for key in self.legacy.all() if key.topic == "lapse")

    def merge(self, old: int, new: int, former_ids: Collection[str]) -> None:
        # Automations that still name the old entity now name a former id of the new one.
        for key, at in self._marks.all().items():
            if key[:2] == ("gone", str(old)):
                self._marks.remove([key])
                self._marks.add((key._replace(first=digest(each)) for each in former_ids), at)
        for marks in (self._marks, self.legacy):
            marks.merge(old, new)

    def erase(self, refs: Collection[int], former_ids: Collection[str]) -> None:
        for marks in (self._marks, self.legacy):
            marks.erase([*refs, *map(digest, former_ids)])

    def _legacy_dismissals(self, findings: Iterable[Finding]) -> list[tuple[Finding, float]]:
        legacy = self.legacy.all()
        return [(f, legacy[f.keys[0]]) for f in findings if legacy.keys() >= set(f.keys)]


def _covered_by(home: Home, finding: Finding) -> set[Key]:
    """Its claims, and the silence of its devices' other entities, which may only be noticed later."""
    failures = finding.failures if isinstance(finding, Outage) else ()
    entities = [home.entities[entity_id_of(home, failure)] for failure in failures if not failure.gone_id]
    devices = {entity.device_id for entity in entities if entity.device_id}
    siblings = (home.refs[key] for key, entity in home.entities.items() if entity.device_id in devices)
    return claims_of(home, finding) | {Key("silent", str(ref)) for ref in siblings}


def _breakages(home: Home, outage: Outage) -> set[Key]:
    missing = {entity_id_of(home, each): each for each in outage.failures if each.gone_id or each.is_down}
    return {
        Key("gone" if failure.gone_id else "down", failure.key.first, str(use.automation))
        for use in outage.uses
        if (failure := missing.get(use.entity_id))
    }


def _cases(home: Home, finding: Undone) -> list[Undone]:
    return [each for each in (finding, *finding.others) if each.device in home.entity_ids_by_ref]
