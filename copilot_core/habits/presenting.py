"""Habits, and the state of learning, as users and programs get them."""

from dataclasses import asdict
from typing import Any

from copilot_core.habits.describing import HabitDescriber
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Example, Habit
from copilot_core.times import from_seconds, to_iso


class HabitPresenter(HabitDescriber):
    def as_dict(self, habit: Habit) -> dict[str, Any]:
        return {**self.outline(habit), "evidence": self.evidence(habit)}

    def outline(self, habit: Habit) -> dict[str, Any]:
        return {
            **habit.rule_as_dict(),
            "confidence": round(habit.trust, 3),
            "description": self.description(habit),
        }

    def evidence(self, habit: Habit) -> dict[str, Any]:
        evidence = habit.evidence
        shown = {name: round(v, 3) if isinstance(v, float) else v for name, v in vars(evidence).items()}
        shown |= {name: self.time(getattr(evidence, name)) for name in ("first_seen", "last_seen", "since")}
        shown |= {
            "week_hours": list(evidence.week_hours),
            "examples": list(map(self.example, evidence.examples)),
        }
        return {**shown, "imported": dict(habit.imported)} if habit.imported is not None else shown

    def example(self, example: Example) -> dict[str, Any]:
        return {"at": self.time(example.at), "action_at": self.time(example.action_at)}

    def time(self, seconds: float | None) -> str | None:
        return None if seconds is None else to_iso(from_seconds(seconds), self.home.time_zone)

    def learning(self, knowledge: Knowledge) -> dict[str, Any]:
        """What was seen, dropped and is still needed."""
        figures = asdict(knowledge.summary) if knowledge.summary else {}
        return {
            "summary": self.summary(knowledge),
            **figures,
            "watching": list(map(self.as_dict, knowledge.watching)),
        }

    def summary(self, knowledge: Knowledge) -> str:
        def say(key: str, days: float = 0, **values: object) -> str:
            return self.wording.say(f"learning.{key}", days=self.wording.number(days), **values)

        if not (seen := knowledge.summary):
            return say("not_yet")
        count = len(knowledge.holding)
        known_actions = seen.actions_by_hand + seen.actions_automated
        sentences = [
            say("found" if count else "none", seen.days_observed, count=count, changes=seen.changes_seen),
            known_actions and say("actions", by_hand=seen.actions_by_hand, automated=seen.actions_automated),
            seen.actions_unknown and say("unknown_actions", count=seen.actions_unknown),
            not (known_actions or seen.actions_unknown or seen.actions_ignored) and say("no_actions"),
            seen.actions_ignored and say("ignored", count=seen.actions_ignored),
            seen.changes_mirrored and say("mirrored", count=seen.changes_mirrored),
            seen.days_away and say("away", seen.days_away),
            seen.days_not_listening and say("not_listening", seen.days_not_listening),
            seen.days_still_needed and say("needed", count=seen.days_still_needed),
            knowledge.watching and say("watching", count=len(knowledge.watching)),
        ]
        return " ".join(sentence for sentence in sentences if isinstance(sentence, str))
