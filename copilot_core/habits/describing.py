"""Puts a habit into a sentence that a layperson understands."""

from collections.abc import Mapping

from copilot_core.habits.model import (
    RUN_BEGUN,
    RUN_ENDED,
    Action,
    Condition,
    Habit,
    LimitTrigger,
    Link,
    NumericCondition,
    StateCondition,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.habits.preferences import Preference
from copilot_core.home.model import Home
from copilot_core.language.wording import HOME_LOCALE, Locale
from copilot_core.things.aspects import unit_of
from copilot_core.things.model import Source, Things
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
        if habit.automation:
            return sentences[0]
        if habit.evidence.chances and habit.status != "faded":
            sentences.append(self._say("tally", hits=habit.evidence.hits, chances=habit.evidence.chances))
        if habit.status != "active":
            is_watched = habit.status == "unconfirmed" and habit.imported is None
            sentences.append(self._say("watched" if is_watched else habit.status))
        return " ".join(sentences)

    def rule(self, habit: Habit) -> str:
        parts = {
            "device": self._name_in(habit.action.entity_id, habit.action.state),
            "action": self.action(habit.action),
            "conditions": self.conditions(habit.conditions),
        }
        key = "sequence" if habit.is_link else "routine"
        if habit.automation:
            # The conditions that were fitted only come close to its own.
            parts["conditions"] = self._say("its_conditions") if habit.conditions else ""
            parts["automation"], key = self.name(habit.automation), f"retold_{key}"
        if isinstance(habit.trigger, Link):
            window = self.wording.duration(habit.within_seconds)
            return self._say(key, trigger=self.trigger(habit.trigger), window=window, **parts)
        return self._say(key, moment=self.moment(habit.trigger), **parts)

    def _name_in(self, entity_id: str, state: str) -> str:
        """It is the appliance that has a run, and not its power."""
        thing = self.things.of_entity(entity_id) if state in (RUN_BEGUN, RUN_ENDED) else None
        return self.thing_name(thing) if thing else self.name(entity_id)

    def trigger(self, trigger: Link) -> str:
        if isinstance(trigger, LimitTrigger):
            side, parts = self._limits(trigger)
            duration = self.wording.duration(trigger.for_seconds or 0)
            return self._say(
                f"{'stayed' if trigger.for_seconds else 'passes'}_{side}", duration=duration, **parts
            )
        entity, name = self.home.entities[trigger.entity_id], self._name_in(trigger.entity_id, trigger.state)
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

    def money(self, value: float, currency: str | None) -> str:
        point = self.wording.number(0.5)[1]
        return f"{round(value, 2) + 0.0:.2f}".replace(".", point) + f" {currency or ''}".rstrip()

    def clock_time(self, time: str) -> str:
        """A habit's `18:30` on the reader's clock."""
        if not self._has_twelve_hours:
            return time
        hours, _, minutes = time.partition(":")
        half, hour = divmod(int(hours) % 24, 12)
        return self.wording.say(f"clock.{'pm' if half else 'am'}", time=f"{hour or 12}:{minutes}")

    def action(self, action: Action) -> str:
        entity = self.home.entities[action.entity_id]
        if action.adjusts and action.data:
            return self._say("adjusted", settings=self.settings(action.data))
        template = self.phrase("actions", entity, action.state) or self.wording.first("actions", "other")
        done = str(template.format(state=action.state))
        if not action.data:
            return done
        return self._say("with_settings", action=done, settings=self.settings(action.data))

    def settings(self, data: Mapping[str, float]) -> str:
        return ", ".join(
            self.wording.first("looks", f"{name}_{value:g}")
            or self.wording.say(
                f"settings.{name}", value=self.wording.number(round(as_shown(name, value), 1))
            )
            for name, value in data.items()
        )

    def conditions(self, conditions: tuple[Condition, ...]) -> str:
        if not conditions:
            return ""
        return self._say("conditions", conditions=self.wording.listing(list(map(self.condition, conditions))))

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

    def condition(self, condition: Condition) -> str:
        if isinstance(condition, TimeCondition):
            return self._with_clock_times("between", after=condition.after, before=condition.before)
        if isinstance(condition, WeekdayCondition):
            return self.on_weekdays(condition.weekdays)
        if isinstance(condition, StateCondition):
            entity_id = condition.entity_id
            return self._say(
                "in_state", name=self.name(entity_id), state=self.state(entity_id, condition.state)
            )
        side, parts = self._limits(condition)
        return self._say(side, **parts)

    def _limits(self, part: NumericCondition | LimitTrigger) -> tuple[str, dict[str, str]]:
        """Which limits it has, and the words for a template."""
        unit = unit_of(self.home, Source(part.entity_id, "", part.attribute))
        given = {
            side: limit for side, limit in (("above", part.above), ("below", part.below)) if limit is not None
        }
        # Home Assistant's limits are never included, so "at least 20" is written as 19.999.
        is_included = len(given) == 1 and all(
            round(1000 * limit) % 100 == (99 if side == "above" else 1) for side, limit in given.items()
        )
        limits = {
            side: f"{self.wording.number(round(limit, 1 if is_included else 4))} {unit or ''}".strip()
            for side, limit in given.items()
        }
        name = self.name(part.entity_id)
        if part.attribute:
            name = self._say("attribute_of", attribute=self._say(f"attribute_{part.attribute}"), name=name)
        side = "within" if len(limits) == 2 else next(iter(limits))
        return f"{side}_or_at" if is_included else side, {"name": name, **limits}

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
