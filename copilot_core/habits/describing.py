"""Puts a habit into a sentence that a layperson understands."""

from collections.abc import Mapping

from copilot_core.habits.model import (
    Action,
    Condition,
    Habit,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.habits.preferences import Preference
from copilot_core.home.model import Home
from copilot_core.language.wording import HOME_LOCALE, Locale
from copilot_core.things.model import Things
from copilot_core.things.naming import Naming

_NAMED_DAYS = {(0, 1, 2, 3, 4): "weekday", (5, 6): "weekend"}
# Settings that Home Assistant keeps on another scale than per cent.
_FULL_SCALE = {"brightness": 255, "volume_level": 1}


def as_shown(setting: str, value: float) -> float:
    return round(100 * value / _FULL_SCALE[setting]) if setting in _FULL_SCALE else value


class HabitDescriber(Naming):
    def __init__(self, things: Things, locale: Locale = HOME_LOCALE) -> None:
        super().__init__(things, locale.language)
        self._has_twelve_hours = locale.time_format == "12"
        self._o_clock = "" if self._has_twelve_hours else self.wording.say("clock.o_clock")

    def description(self, habit: Habit) -> str:
        """The rule, how often it held, and its status."""
        sentences = [self.rule(habit)]
        if habit.evidence.chances and habit.status != "faded":
            sentences.append(self._say("tally", hits=habit.evidence.hits, chances=habit.evidence.chances))
        if habit.status != "active":
            is_watched = habit.status == "unconfirmed" and habit.imported is None
            sentences.append(self._say("watched" if is_watched else habit.status))
        return " ".join(sentences)

    def rule(self, habit: Habit) -> str:
        parts = {
            "device": self.name(habit.action.entity_id),
            "action": self.action(habit.action),
            "conditions": self.conditions(habit.conditions),
        }
        if isinstance(habit.trigger, StateTrigger):
            window = self.wording.duration(habit.within_seconds)
            return self._say("sequence", trigger=self.trigger(habit.trigger), window=window, **parts)
        return self._say("routine", moment=self.moment(habit.trigger), **parts)

    def trigger(self, trigger: StateTrigger) -> str:
        entity, name = self.home.entities[trigger.entity_id], self.name(trigger.entity_id)
        if trigger.for_seconds:
            state = self.state(entity.entity_id, trigger.state)
            duration = self.wording.duration(trigger.for_seconds)
            return self._say("lasted", name=name, state=state, duration=duration)
        fallback = self.wording.first("triggers", entity.domain, "other")
        is_named_event = entity.domain == "event" and trigger.state != "pressed"
        template = (not is_named_event and self.phrase("triggers", entity, trigger.state)) or fallback
        return self.wording.fill(template, name=name, state=trigger.state)

    def moment(self, trigger: TimeTrigger | SunTrigger) -> str:
        if isinstance(trigger, TimeTrigger):
            return self._with_clock_times("clock", time=trigger.time)
        offset = trigger.offset_seconds
        key = "at_sun" if abs(offset) < 120 else "after_sun" if offset > 0 else "before_sun"
        return self._say(key, sun=self._say(trigger.sun), duration=self.wording.duration(abs(offset)))

    def clock_time(self, time: str) -> str:
        """A habit's `18:30` on the reader's clock."""
        if not self._has_twelve_hours:
            return time
        hours, _, minutes = time.partition(":")
        half, hour = divmod(int(hours) % 24, 12)
        return self.wording.say(f"clock.{'pm' if half else 'am'}", time=f"{hour or 12}:{minutes}")

    def action(self, action: Action) -> str:
        entity = self.home.entities[action.entity_id]
        template = self.phrase("actions", entity, action.state) or self.wording.first("actions", "other")
        done = str(template.format(state=action.state))
        if not action.data:
            return done
        return self._say("with_settings", action=done, settings=self.settings(action.data))

    def settings(self, data: Mapping[str, float]) -> str:
        return ", ".join(
            self.wording.say(f"settings.{name}", value=self.wording.number(round(as_shown(name, value), 1)))
            for name, value in data.items()
        )

    def conditions(self, conditions: tuple[Condition, ...]) -> str:
        if not conditions:
            return ""
        return self._say(
            "conditions", conditions=self.wording.listing(list(map(self._condition, conditions)))
        )

    def on_weekdays(self, weekdays: tuple[int, ...]) -> str:
        if named := _NAMED_DAYS.get(weekdays):
            return self.wording.say(f"times.{named}")
        days = [self.wording.say(f"weekdays.{day}") for day in weekdays]
        return self._say("on_days", days=self.wording.listing(days))

    def preference(self, preference: Preference) -> str:
        who = {"user": self.user(preference.user), "name": self.name(preference.entity_id)}
        sentences = []
        if preference.preferred and preference.usual_state:
            action = self.action(
                Action(preference.entity_id, preference.usual_state, preference.usual_settings)
            )
            sentences.append(
                self.wording.say("preference.preferred", count=preference.actions, action=action, **who)
            )
        if preference.avoided and preference.reversed_state:
            action = self.action(Action(preference.entity_id, preference.reversed_state))
            sentences.append(
                self.wording.say("preference.avoided", count=preference.reversals, action=action, **who)
            )
        return " ".join(sentences)

    def _condition(self, condition: Condition) -> str:
        if isinstance(condition, TimeCondition):
            return self._with_clock_times("between", after=condition.after, before=condition.before)
        if isinstance(condition, WeekdayCondition):
            return self.on_weekdays(condition.weekdays)
        entity_id, name = condition.entity_id, self.name(condition.entity_id)
        if isinstance(condition, StateCondition):
            return self._say("in_state", name=name, state=self.state(entity_id, condition.state))
        limits = {
            side: self.state(entity_id, float(limit))
            for side, limit in (("above", condition.above), ("below", condition.below))
            if limit is not None
        }
        return self._say("within" if len(limits) == 2 else next(iter(limits)), name=name, **limits)

    def _with_clock_times(self, key: str, **times: str) -> str:
        shown = {name: self.clock_time(time) for name, time in times.items()}
        return self._say(key, o_clock=self._o_clock, **shown)

    def _say(self, key: str, **values: object) -> str:
        return self.wording.say(f"habit.{key}", **values)


class StoredDescriber(HabitDescriber):
    """For texts that are stored for all askers. A spoken name may depend on what is hidden from one."""

    def __init__(self, home: Home) -> None:
        super().__init__(Things(home, {}))

    def name(self, entity_id: str) -> str:
        return self.wording.say("general.name", name=self.home.entities[entity_id].label)
