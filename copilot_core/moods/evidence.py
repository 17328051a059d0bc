"""What a mood rests on, in words."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, structs

from copilot_core.habits.model import Habit
from copilot_core.habits.presenting import HabitPresenter
from copilot_core.habits.replies import HabitOutline
from copilot_core.moods.base import MoodReason, ReasonKind
from copilot_core.things.model import Things
from copilot_core.things.naming import Naming

_MOST_REASONS = 5


class MoodHabit(HabitOutline, tag="pattern"):
    """A habit that is at play."""


class MoodObservation(Struct, tag="observation"):
    """Something that is so right now."""

    id: ReasonKind | Literal["set_by_user"]
    description: str
    entity_id: str | None = None


def habits_at_play(things: Things, habits: Sequence[Habit]) -> list[MoodHabit]:
    words = HabitPresenter(things)
    return [MoodHabit(*structs.astuple(words.outline(habit))) for habit in habits]


def observations(
    things: Things, reasons: Sequence[MoodReason], *, is_told: bool
) -> Iterator[MoodObservation]:
    naming = Naming(things)
    say = naming.wording.say
    if is_told:
        yield MoodObservation("set_by_user", say("mood_evidence.set_by_user"))
    for reason in sorted(reasons, key=lambda each: -each.weight)[:_MOST_REASONS]:
        name = ""
        if key := reason.entity_id:
            name = naming.thing_name(thing) if (thing := things.of_entity(key)) else naming.name(key)
        yield MoodObservation(reason.kind, say(f"mood_evidence.{reason.kind}", name=name), key)
