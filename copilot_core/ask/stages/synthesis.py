"""Stage 4: one answer from what the agents found."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.ask.refusals import Refusal
from copilot_core.ask.stages.hypothesis import passed_over
from copilot_core.ask.stages.running import Outcome

# An answer that passed over a word, or mended one, is less sure than its figure.
_WITH_DOUBT = 0.8


def refused(refusal: Refusal) -> Report:
    return Report(refusal.text, refusal.status, confidence=0.0, offers=refusal.offers)


def synthesise(task: Task, outcomes: Sequence[Outcome]) -> Report:
    """`outcomes` has the leading agent's first."""
    failures = tuple(
        task.say(f"warning.agent_{each.status}", agent=each.agent)
        for each in outcomes
        if each.status != "done"
    )
    reports = [each.report for each in outcomes if each.report]
    answers = [report for report in reports if report.status == "answered"]
    if answers:
        # "The cause was not recorded" stays in front of a habit that fits.
        lead = _joined(reports if task.question.topic == "cause" else answers, answers[0])
    elif task.refusal:
        lead = _declined(
            refused(task.refusal), reports, is_documented=any(each.agent == "documents" for each in outcomes)
        )
    else:
        lead = _joined(reports, reports[0]) if reports else no_data(" ".join(failures))
    skipped = () if task.refusal else tuple(filter(None, [passed_over(task)]))
    has_doubt = skipped or task.question.corrections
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
