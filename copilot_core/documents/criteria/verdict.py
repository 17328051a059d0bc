"""Decides a criterion by the evidence for its rule, or says why that cannot be done."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from copilot_core.documents.criteria.checklist import Criterion, DayLimit
from copilot_core.documents.criteria.evidence import RuleEvidence
from copilot_core.documents.model import DocumentPassage
from copilot_core.documents.presenting import citation
from copilot_core.language.wording import Wording

_MOST_NAMED = 5


@dataclass(frozen=True)
class Verdict:
    met: bool | None
    reason: str
    value: str | None = None
    confidence: float = 0.0
    # What it rests on. Without any, the query's best passages are shown.
    passages: Sequence[DocumentPassage] = ()


class Judge:
    def __init__(self, wording: Wording, today: date) -> None:
        self._wording, self._today = wording, today

    def decide(self, criterion: Criterion, found: Sequence[RuleEvidence]) -> Verdict:
        if not found:
            return Verdict(None, self._wording.say(f"criteria.no_{criterion.rule[0].type}"))
        if criterion.pick and found[0].rule.type != "phrase":
            found = _picked(found, is_top=criterion.pick in ("latest", "highest"))
        if unclear := next((each for each in found if len(self._outcomes(each)) > 1), None):
            return Verdict(None, self._why_unclear(unclear), unclear.quoted, passages=_passages([unclear]))
        if len({outcome for each in found for outcome in self._outcomes(each)}) > 1:
            return self._disagreement(found)
        best = found[0]
        met, passages = self._outcomes(best).pop(), _passages(found[:_MOST_NAMED])
        return Verdict(met, self._reason(best), best.quoted, best.confidence, passages)

    def _limits(self, evidence: RuleEvidence) -> tuple[Any, Any]:
        rule = evidence.rule
        if rule.type == "date":
            return self._day(rule.not_before), self._day(rule.not_after)
        return rule.at_least, rule.at_most

    def _day(self, limit: DayLimit | None) -> date | None:
        return limit if limit is None or isinstance(limit, date) else self._today + limit

    def _outcomes(self, evidence: RuleEvidence) -> set[bool]:
        if evidence.rule.type == "phrase":
            return set(evidence.meanings)
        low, high = self._limits(evidence)
        return {(low is None or low <= each) and (high is None or each <= high) for each in evidence.meanings}

    def _reason(self, evidence: RuleEvidence) -> str:
        say, source = self._wording.say, citation(evidence.passage, self._wording)
        key = "criteria.says_negated" if evidence.is_negated else "criteria.says"
        parts = [say(key, source=source, value=evidence.quoted)]
        if evidence.period:
            parts.append(say("criteria.plus", period=evidence.period.quoted, date=self._meanings(evidence)))
        if evidence.rule.type != "phrase":
            parts.append(self._comparison(evidence))
        return " ".join(parts)

    def _comparison(self, evidence: RuleEvidence) -> str:
        (low, high), value = self._limits(evidence), evidence.meanings[0]

        def shown(limit: Any) -> str:
            return f"{self._shown(limit)} {evidence.rule.unit or ''}".strip()

        if low is not None and value < low:
            of_date, of_number, limit = "before", "below", low
        elif high is not None and value > high:
            of_date, of_number, limit = "after", "above", high
        elif high is None:
            of_date, of_number, limit = "not_before", "at_least", low
        elif low is None:
            of_date, of_number, limit = "not_after", "at_most", high
        else:
            return self._wording.say("criteria.within", lowest=shown(low), highest=shown(high))
        key = of_date if evidence.rule.type == "date" else of_number
        return self._wording.say(f"criteria.{key}", limit=shown(limit))

    def _why_unclear(self, evidence: RuleEvidence) -> str:
        key = "too_vague" if evidence.is_vague else f"ambiguous_{evidence.rule.type}"
        return self._wording.say(f"criteria.{key}", value=evidence.quoted, meanings=self._meanings(evidence))

    def _disagreement(self, found: Sequence[RuleEvidence]) -> Verdict:
        sides = [next(each for each in found if side in self._outcomes(each)) for side in (True, False)]
        reason = self._wording.say("criteria.disagreement", reasons=" ".join(map(self._reason, sides)))
        return Verdict(None, reason, passages=_passages(sides))

    def _meanings(self, evidence: RuleEvidence) -> str:
        first, *others = map(self._shown, evidence.meanings)
        key = "criteria.between" if evidence.is_vague else "criteria.either"
        return self._wording.say(key, first=first, second=others[-1]) if others else first

    def _shown(self, value: date | float) -> str:
        if isinstance(value, date):
            return self._wording.say("criteria.day", day=value)
        return self._wording.number(value)


def _picked(found: Sequence[RuleEvidence], *, is_top: bool) -> list[RuleEvidence]:
    """The highest or lowest value, and any that could be so under another meaning of an ambiguous one."""
    if is_top:
        certain = max(each.meanings[0] for each in found)
        return [each for each in found if each.meanings[-1] >= certain]
    certain = min(each.meanings[-1] for each in found)
    return [each for each in found if each.meanings[0] <= certain]


def _passages(found: Sequence[RuleEvidence]) -> list[DocumentPassage]:
    return list(dict.fromkeys(e.passage for each in found for e in (each, each.period) if e))
