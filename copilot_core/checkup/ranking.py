"""What one asker may see of the findings, and in which order."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from copilot_core.checkup.dismissals import claims_of, with_news_first
from copilot_core.checkup.model import Conflict, Dormant, Finding, Key, Lapse, Outage, Status, Undone, id_of
from copilot_core.checkup.outages import entity_id_of
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of
from copilot_core.home.scope import View
from copilot_core.rag.visible_cause import tells_of_a_hidden_person

MOST_OPEN = 10
_URGENCY = ("broken", "conflict", "silent", "undone", "dormant")


def ranked(
    view: View, findings: Iterable[Finding], dismissed: Collection[Key]
) -> list[tuple[Finding, Status]]:
    """The most urgent first. Kinds take turns at the open places, so that one cannot crowd out the rest."""
    findings = (with_news_first(view.home, finding, dismissed) for finding in findings)
    visible = [seen for finding in findings if (seen := _as_seen(view, finding))]
    visible.sort(key=lambda finding: (_URGENCY.index(finding.kind), -finding.weight, id_of(finding)))
    counts = Counter[str]()
    turns = {}
    for index, finding in enumerate(visible):
        if not all(key in dismissed for key in claims_of(view.home, finding)):
            counts[finding.kind] += 1
            turns[index] = counts[finding.kind]
    opened = sorted(turns, key=turns.__getitem__)[:MOST_OPEN]
    return [
        (finding, "open" if index in opened else "waiting" if index in turns else "dismissed")
        for index, finding in enumerate(visible)
    ]


def _as_seen(view: View, finding: Finding) -> Finding | None:
    if isinstance(finding, Outage):
        return _outage_as_seen(view, finding)
    if not _sees(view, *finding.automations) or any(
        _tells_of_others(view, each) for each in finding.automations
    ):
        return None
    match finding:
        case Conflict():
            return finding if _sees(view, *finding.devices) else None
        case Dormant():
            return finding if _sees(view, finding.trigger) else replace(finding, trigger=None)
        case Undone():
            if not _sees(view, finding.device):
                return None
            read = [int(each.entity_id) for each in finding.conditions if hasattr(each, "entity_id")]
            return finding if _sees(view, *read) else replace(finding, conditions=())


def _sees(view: View, *refs: int | None) -> bool:
    return view.sees([view.home.entity_ids_by_ref.get(ref or 0, "") for ref in refs])


def _tells_of_others(view: View, automation: int) -> bool:
    """When an automation that follows a person ran is when that person came or went."""
    home = view.home
    reads = home.entities[home.entity_ids_by_ref[automation]].reads
    return tells_of_a_hidden_person((used.entity_id for used in reads), view)


def _outage_as_seen(view: View, finding: Outage) -> Outage | None:
    lapses = tuple(
        lapse
        if lapse.replacement and _sees(view, lapse.replacement.ref)
        else replace(lapse, replacement=None)
        for lapse in finding.lapses
        if (_may_know_of(view, lapse, finding) if lapse.gone_id else _sees(view, lapse.ref))
    )
    ids = {entity_id_of(view.home, lapse) for lapse in lapses}
    uses = tuple(use for use in finding.uses if use.entity_id in ids and _sees(view, use.automation))
    if finding.kind == "broken" and uses:
        return Outage("broken", lapses, uses)
    quiet = tuple(lapse for lapse in lapses if lapse.rhythm)
    return Outage("silent", quiet, uses) if quiet else None


def _may_know_of(view: View, gone: Lapse, finding: Outage) -> bool:
    """What no longer exists cannot be exposed, so the automations that use it decide."""
    scope = view.scope
    is_used = any(use.entity_id == gone.gone_id and _sees(view, use.automation) for use in finding.uses)
    return (scope.entity_ids is None or is_used) and (
        scope.admin or domain_of(gone.gone_id) not in PERSONAL_DOMAINS
    )
