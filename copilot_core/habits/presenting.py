"""Habits, and the state of learning, as users and programs get them."""

from collections.abc import Sequence
from typing import cast

from msgspec import UNSET, Struct, structs

from copilot_core.habits.describing import HabitDescriber
from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Evidence, Example, Habit
from copilot_core.habits.reader import HabitReader
from copilot_core.habits.replies import (
    AllHabits,
    HabitOutline,
    LearningReport,
    RulePart,
    ShownEvidence,
    ShownExample,
    ShownHabit,
)
from copilot_core.home.reader import Readers
from copilot_core.inputs import Request
from copilot_core.json_object import Json, as_json
from copilot_core.things.reader import ThingReader
from copilot_core.times import from_seconds, to_iso

_MOST_EXAMPLES = 200


def all_habits(readers: Readers, _: Request) -> AllHabits:
    """Every habit, strongest first, and what learning has seen, dropped and still needs."""
    knowledge, presenter = readers[HabitReader].knowledge, HabitPresenter(readers[ThingReader].things)
    learning = LearningReport(
        summary=presenter.summary(knowledge), watching=list(map(presenter.habit, knowledge.watching))
    )
    learning.update(as_json(knowledge.summary or {}))
    ordered = sorted(knowledge.habits, key=lambda habit: -habit.strength)
    return AllHabits(list(map(presenter.habit, ordered)), learning)


def shown_part(part: Struct) -> RulePart:
    fields = structs.asdict(part).items()
    return cast(
        RulePart, {name: list(v) if isinstance(v, tuple) else v for name, v in fields if v is not None}
    )


class HabitPresenter(HabitDescriber):
    def habit(self, habit: Habit) -> ShownHabit:
        return ShownHabit(**structs.asdict(self.outline(habit)), evidence=self.evidence(habit))

    def outline(self, habit: Habit) -> HabitOutline:
        trigger, *conditions, action = map(shown_part, (habit.trigger, *habit.conditions, habit.action))
        return HabitOutline(
            *(habit.id, trigger, conditions, action, habit.within_seconds, round(habit.trust, 3)),
            *(self.description(habit), habit.kind, habit.status, habit.automation),
        )

    def evidence(self, habit: Habit | None) -> ShownEvidence:
        evidence, imported = (habit.evidence, habit.imported) if habit else (Evidence(), None)
        shown: Json = {name: round(v, 3) if isinstance(v, float) else v for name, v in vars(evidence).items()}
        shown |= {name: self.time(getattr(evidence, name)) for name in ("first_seen", "last_seen", "since")}
        shown |= {"week_hours": list(evidence.week_hours), "examples": self.examples(evidence.examples)}
        return ShownEvidence(**shown, imported=UNSET if imported is None else imported)

    def examples(self, examples: Sequence[Example]) -> list[ShownExample]:
        return [
            ShownExample(self.iso_time(each.at), self.time(each.action_at))
            for each in examples[-_MOST_EXAMPLES:]
        ]

    def iso_time(self, seconds: float) -> str:
        return to_iso(from_seconds(seconds), self.home.time_zone)

    def time(self, seconds: float | None) -> str | None:
        return None if seconds is None else self.iso_time(seconds)

    def summary(self, knowledge: Knowledge) -> str:
        def say(key: str, days: float = 0, **values: object) -> str:
            return self.wording.say(f"learning.{key}", days=self.wording.number(days), **values)

        if not (seen := knowledge.summary):
            return say("not_yet")
        count = len(knowledge.discovered)
        retold = len(knowledge.holding) - count
        known_actions = seen.actions_by_hand + seen.actions_automated
        sentences = [
            say("found" if count else "none", seen.days_observed, count=count, changes=seen.changes_seen),
            known_actions and say("actions", by_hand=seen.actions_by_hand, automated=seen.actions_automated),
            retold and say("retold", count=retold),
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
