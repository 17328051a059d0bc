"""Stage 4: one answer from what the agents found."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.agents.task import Report, Task, no_data, sources_of
from copilot_core.ask.plan import Refusal
from copilot_core.ask.stages.running import Outcome

# An answer that passed over a word, or mended one, is less sure than its figure.
_WITH_DOUBT = 0.8


def refused(refusal: Refusal) -> Report:
    text = refusal.gap.suggested_query or str(refusal)
    return Report(text, refusal.status, confidence=0.0, choices=refusal.choices)


def synthesise(task: Task, outcomes: Sequence[Outcome]) -> Report:
    """`outcomes` has the leading agent's first."""
    plan = task.plan
    failures = tuple(
        task.say(f"warning.agent_{each.status}", agent=each.agent)
        for each in outcomes
        if each.status != "done"
    )
    reports = [each.report for each in outcomes if each.report]
    answers = [report for report in reports if report.status == "answered"]
    if answers:
        # "The cause was not recorded" stays in front of a habit that fits.
        lead = _joined(reports if plan.intent == "why" else answers, answers[0])
    elif plan.refusal:
        lead = _declined(
            refused(plan.refusal), reports, is_documented=any(each.agent == "documents" for each in outcomes)
        )
    else:
        lead = _joined(reports, reports[0]) if reports else no_data(" ".join(failures))
    if plan.anchor and not plan.refusal:
        event = Report("", sources=sources_of(plan.anchor.target.entity_ids, "history"))
        lead = replace(_joined([lead, event], lead), text=f"{lead.text} {plan.anchor.told}")
    skipped = tuple(gap.description for gap in plan.gaps if gap.severity == "important")
    has_doubt = skipped or plan.question.corrections
    return replace(
        lead,
        caveats=lead.caveats + skipped,
        warnings=lead.warnings + failures,
        confidence=round(lead.confidence * (_WITH_DOUBT if has_doubt else 1), 3),
    )


def _declined(refusal: Report, reports: Sequence[Report], *, is_documented: bool) -> Report:
    if not reports or not is_documented:
        return next(iter(reports), refusal)
    text = reports[0].text if refusal.status == "out_of_scope" else f"{reports[0].text} {refusal.text}"
    return replace(refusal, text=text)


def _joined(reports: Sequence[Report], lead: Report) -> Report:
    sources = {(source["type"], source["id"]): source for report in reports for source in report.sources}
    return replace(
        lead,
        text=" ".join(report.text for report in reports),
        results=[result for report in reports for result in report.results],
        left_out=sum(report.left_out for report in reports),
        sources=list(sources.values()),
    )
