"""Suggestions as users and programs get them."""

from collections.abc import Iterable
from typing import Any

import yaml
from msgspec import UNSET, Struct, UnsetType

from copilot_core.habits.model import Habit
from copilot_core.habits.presenting import shown_part
from copilot_core.habits.replies import RulePart, ShownEvidence, ShownExample, ShownRule
from copilot_core.habits.rules.model import AnyCondition
from copilot_core.habits.rules.proof import Proof
from copilot_core.suggestions.automation import automation_for
from copilot_core.suggestions.candidates import has_unknown_cause
from copilot_core.suggestions.clashes import Clash
from copilot_core.suggestions.decisions import SuggestionStatus
from copilot_core.suggestions.describing import RuleDescriber
from copilot_core.suggestions.inbox import Suggestion, automation_of
from copilot_core.suggestions.proposal import Proposal, ProposalKind, Saving

_SHORTEST_TRIAL_SECONDS = 60
_WINDOW_WORTH_SAYING_SECONDS = 120


class ShownReplay(Struct):
    start: str
    end: str
    runs: int
    hits: int
    misses: int
    description: str
    examples: list[ShownExample]
    # Only of a trial.
    finished: bool | UnsetType = UNSET


class ClashWarning(Struct):
    kind: str
    entity_id: str | None
    message: str


class ShownSuggestion(ShownRule):
    kind: ProposalKind
    status: SuggestionStatus
    until: str | None
    title: str
    habit_ids: list[str]
    entity_ids: list[str]
    saved_per_week: float | None
    evidence: ShownEvidence
    saving: Saving | None
    # Why it is worth having, if that is a saving; what is still missing, if it is only being watched.
    reason: str | None
    days_needed: int | None
    replay: ShownReplay | None
    trial: ShownReplay | None
    warnings: list[ClashWarning]
    automation: dict[str, Any]
    automation_yaml: str
    automation_entity_id: str | None


class SuggestionPresenter(RuleDescriber):
    def suggestion(
        self, suggestion: Suggestion, latest: Habit | None, clashes: Iterable[Clash], trial: Proof | None
    ) -> ShownSuggestion:
        """`latest` is its first habit, as it is known now."""
        proposal, replay, decision = suggestion.proposal, suggestion.replay, suggestion.decision
        created = automation_of(self.home, proposal)
        if created and decision and decision.status == "accepted" and decision.proposal.id == proposal.id:
            proposal = decision.proposal
        title = self.home.entities[created].label if created else self.title(proposal)
        proof = self._replay(proposal, replay) if replay else None
        reason = self._reason(suggestion)
        told = [*filter(None, [reason, proof.description if proof else None])]
        about = [
            self._text("origin"),
            *(map(self.rule, proposal.habits) if proposal.habits else [self.title(proposal)]),
        ]
        automation = automation_for(
            self.things, proposal, self.alias(proposal), " ".join(about + told), self.message
        )
        habit = latest or next(iter(proposal.habits), None)
        warnings = [*clashes, *([Clash("cause_unknown")] if habit and has_unknown_cause(habit) else [])]
        if proposal.kind == "wish" and any(
            r.notice and not (r.notice.phones or r.notice.speaker) for r in proposal.rules
        ):
            warnings.append(Clash("no_phone"))
        return ShownSuggestion(
            proposal.id,
            *_first_parts(proposal),
            within_seconds=habit.within_seconds if habit else 0,
            confidence=habit.confidence if habit else 1.0,
            description=" ".join([title, *told]),
            kind=proposal.kind,
            status=suggestion.status,
            until=self.time(decision.until) if decision else None,
            title=title,
            habit_ids=[each.id for each in proposal.habits],
            entity_ids=sorted({key for rule in proposal.rules for key in rule.entity_ids}),
            saved_per_week=round(replay.saved_per_week, 1) if replay and habit else None,
            evidence=self.evidence(habit),
            saving=proposal.saving,
            reason=reason,
            days_needed=suggestion.days_needed,
            replay=proof,
            trial=self._replay(proposal, trial, finished=suggestion.status != "trial") if trial else None,
            warnings=list(map(self._warning, warnings)),
            automation=automation,
            automation_yaml=yaml.safe_dump(automation, allow_unicode=True, sort_keys=False, width=120),
            automation_entity_id=created,
        )

    def _reason(self, suggestion: Suggestion) -> str | None:
        proposal = suggestion.proposal
        if proposal.saving:
            return self.saving(proposal.saving, proposal.rests_on[0])
        if not suggestion.days_needed or suggestion.status == "accepted":
            return None
        seen = proposal.habits[0].evidence
        return self._text(
            "missing", hits=seen.hits, chances=seen.chances, days=seen.days, count=suggestion.days_needed
        )

    def _replay(self, proposal: Proposal, replay: Proof, finished: bool | UnsetType = UNSET) -> ShownReplay:
        """Only what copies a habit has hits and misses."""
        runs, is_judged = len(replay.examples), bool(proposal.habits)
        counts = {"runs": runs, "hits": replay.hits, "misses": replay.misses * is_judged}
        if replay.seconds < _SHORTEST_TRIAL_SECONDS and not runs:
            key = "no_record" if finished is UNSET else "trial_begun"
        elif runs and not is_judged:
            key = "replay_runs" if proposal.actions else "replay_told"
        else:
            key = "replay" if replay.misses else "replay_all" if runs else "replay_none"
        in_words = {name: self._times(count) for name, count in counts.items()}
        in_words["same"] = self._text("same")
        if replay.lead_seconds > _WINDOW_WORTH_SAYING_SECONDS:
            in_words["same"] = self._text("same_within", window=self.wording.duration(replay.lead_seconds))
        return ShownReplay(
            self.iso_time(replay.start),
            self.iso_time(replay.end),
            **counts,
            description=self._text(key, period=self.wording.duration(replay.seconds), **in_words),
            examples=self.examples(replay.examples),
            finished=finished,
        )

    def _warning(self, clash: Clash) -> ClashWarning:
        automation, device = (key and self.name(key) for key in (clash.automation_id, clash.device))
        message = self._text(clash.kind, automation=automation, device=device, times=self._times(clash.times))
        return ClashWarning(clash.kind, clash.automation_id, message)

    def _times(self, count: int) -> str:
        return self.wording.say("duration.times", count=count)


def _first_parts(proposal: Proposal) -> tuple[RulePart, list[RulePart], RulePart]:
    """Those of its first habit, or else of its first rule."""
    rule, habit = proposal.rules[0], next(iter(proposal.habits), None)
    if habit:
        return shown_part(habit.trigger), list(map(shown_part, habit.conditions)), shown_part(habit.action)
    conditions = [shown_part(each) for each in rule.conditions if not isinstance(each, AnyCondition)]
    return (
        shown_part(rule.triggers[0]),
        conditions,
        shown_part(rule.actions[0]) if rule.actions else RulePart(),
    )
