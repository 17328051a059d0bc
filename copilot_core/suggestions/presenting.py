"""Suggestions as users and programs get them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import yaml
from msgspec import UNSET, Struct, UnsetType

from copilot_core.habits.model import Habit, StateTrigger
from copilot_core.habits.presenting import HabitPresenter, rule_fields
from copilot_core.habits.replies import ShownEvidence, ShownExample, ShownRule
from copilot_core.habits.rules.model import rule_for
from copilot_core.habits.rules.proof import Proof
from copilot_core.home.model import Entity
from copilot_core.suggestions.automation import automation_for
from copilot_core.suggestions.candidates import has_unknown_cause
from copilot_core.suggestions.clashes import Clash
from copilot_core.suggestions.commands import as_supported
from copilot_core.suggestions.decisions import SuggestionStatus
from copilot_core.suggestions.inbox import Suggestion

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
    status: SuggestionStatus
    until: str | None
    title: str
    saved_per_week: float | None
    evidence: ShownEvidence
    replay: ShownReplay | None
    trial: ShownReplay | None
    warnings: list[ClashWarning]
    automation: dict[str, Any]
    automation_yaml: str
    automation_entity_id: str | None


class SuggestionPresenter(HabitPresenter):
    def suggestion(
        self, suggestion: Suggestion, clashes: Iterable[Clash], trial: Proof | None
    ) -> ShownSuggestion:
        habit, replay, decision = suggestion.habit, suggestion.replay, suggestion.decision
        created, device = self.home.automations_by_suggestion.get(habit.id), self._device(habit)
        if created and decision and decision.status == "accepted":
            habit = replace(decision.habit, id=habit.id, evidence=habit.evidence)
        title = self.home.entities[created].label if created else self.title(habit)
        proof = self._replay(replay) if replay else None
        description = f"{title} {proof.description}" if proof else title
        about = [self._text("origin"), self.rule(habit), *([proof.description] if proof else [])]
        # An alias has to fit into lists, so the conditions are left to the description.
        alias = self.title(replace(habit, conditions=())).removesuffix(".")
        automation = automation_for(rule_for(habit), device, habit.id, alias, " ".join(about))
        warnings = [*clashes, *([Clash("cause_unknown")] if has_unknown_cause(habit) else [])]
        return ShownSuggestion(
            *rule_fields(habit),
            confidence=habit.confidence,
            description=description,
            status=suggestion.status,
            until=self.time(decision.until) if decision else None,
            title=title,
            saved_per_week=round(replay.saved_per_week, 1) if replay else None,
            evidence=self.evidence(habit),
            replay=proof,
            trial=self._replay(trial, finished=suggestion.status != "trial") if trial else None,
            warnings=[self._warning(habit, warning) for warning in warnings],
            automation=automation,
            automation_yaml=yaml.safe_dump(automation, allow_unicode=True, sort_keys=False, width=120),
            automation_entity_id=created,
        )

    def title(self, habit: Habit) -> str:
        """Of its rule, which may wait for longer and set less."""
        rule = rule_for(habit)
        action = as_supported(rule.action, self._device(habit))
        template = self.phrase("orders", self._device(habit), action.state)
        order = (template or self.wording.first("orders", "other")).format(
            name=self.name(action.entity_id), state=action.state
        )
        if action.data:
            order = self._say("with_settings", action=order, settings=self.settings(action.data))
        if delay := rule.delay_seconds:
            order = self._text("delayed", order=order, delay=self.wording.duration(delay))
        parts = {"order": order, "conditions": self.conditions(habit.conditions)}
        if isinstance(rule.trigger, StateTrigger):
            return self._text("sequence", trigger=self.trigger(rule.trigger), **parts)
        return self._text("routine", moment=self.moment(rule.trigger), **parts)

    def _device(self, habit: Habit) -> Entity:
        return self.home.entities[habit.action.entity_id]

    def _replay(self, replay: Proof, finished: bool | UnsetType = UNSET) -> ShownReplay:
        counts = {"runs": len(replay.examples), "hits": replay.hits, "misses": replay.misses}
        if replay.seconds < _SHORTEST_TRIAL_SECONDS and not replay.examples:
            key = "trial_begun"
        else:
            key = "replay" if replay.misses else "replay_all" if replay.hits else "replay_none"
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

    def _warning(self, habit: Habit, clash: Clash) -> ClashWarning:
        automation = self.name(clash.automation_id) if clash.automation_id else None
        device, times = self.name(clash.switched_back or habit.action.entity_id), self._times(clash.times)
        message = self._text(clash.kind, automation=automation, device=device, times=times)
        return ClashWarning(clash.kind, clash.automation_id, message)

    def _times(self, count: int) -> str:
        return self.wording.say("duration.times", count=count)

    def _text(self, key: str, **values: object) -> str:
        return self.wording.say(f"suggestion.{key}", **values)
