"""What the check-up has found."""

from dataclasses import replace

from msgspec import structs

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.checkup.presenting import ListFindings, list_findings
from copilot_core.json_object import Json, as_json
from copilot_core.times import to_datetime

_SPOKEN_FINDINGS = 3


def checkup(task: Task) -> Report:
    report = _findings(task)
    return replace(report, caveats=(task.say("caveat.only_now"),)) if task.is_of_the_past else report


def _findings(task: Task) -> Report:
    now = to_datetime(task.past.now) if task.is_dated else None
    request = ListFindings(now=now, **structs.asdict(task.phrasing.locale))
    listing = as_json(list_findings(task.readers, request))
    findings, about = listing["findings"], task.entity_ids_meant
    if about is not None:
        findings = [finding for finding in findings if not _involved(finding).isdisjoint(about)]
    if not findings:
        if not listing["checked_until"]:
            return no_data(listing["note"])
        text = listing["note"] if about is None else task.say("usual.nothing_wrong_there")
        return Report(
            text,
            value=0,
            sources=[{"type": "checkup", "id": listing["checked_until"], "found_by": ["checkup"]}],
        )
    titles = " ".join(finding["title"] for finding in findings[:_SPOKEN_FINDINGS])
    kept = ("id", "kind", "entity_id", "description", "advice")
    return Report(
        f"{task.say('usual.findings', count=len(findings))} {titles}",
        value=len(findings),
        results=[
            {"type": "finding", **{name: each[name] for name in kept}, "score": 1.0, "confidence": 1.0}
            for each in findings
        ],
        sources=[{"type": "finding", "id": each["id"], "found_by": ["checkup"]} for each in findings],
    )


def _involved(finding: Json) -> set[str]:
    evidence = finding["evidence"]
    named = [each["entity_id"] for each in (finding, *evidence.get("entities", ()))]
    return {*named, *evidence.get("devices", ()), *filter(None, [evidence.get("device")])}
