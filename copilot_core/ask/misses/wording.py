"""The phrases that the reasons for a miss are made of."""

from collections.abc import Sequence
from datetime import date

from copilot_core.ask.agents.task import Task
from copilot_core.automations.endings import Stop
from copilot_core.history.states import State, has_value
from copilot_core.language.wording import Plural
from copilot_core.things.health import battery
from copilot_core.times import DAY, SECOND, Micros, Span

_MOST_MOMENTS = _MOST_READ = 3
_UNITS = {"current_humidity": "%", "humidity": "%", "current_position": "%", "percentage": "%"}


class MissWording:
    def __init__(self, task: Task) -> None:
        self.task, self.phrasing, self.now = task, task.phrasing, task.past.now
        self.name, self.at = task.phrasing.name, task.phrasing.at

    def say(self, key: str, **values: object) -> str:
        return self.task.say(f"miss.{key}", **values)

    def moments(self, moments: Sequence[Micros]) -> str:
        if len(moments) <= _MOST_MOMENTS:
            return self.phrasing.moments(sorted(moments))
        return self.say("many_times", times=self.phrasing.times(len(moments)), moment=self.at(max(moments)))

    def span(self, span: Span) -> str:
        return self.phrasing.span(span[0], span[1] + 1 if span[1] >= self.now else span[1])

    def during(self, key: str, span: Span, **values: object) -> str:
        """Of a time that may not be over."""
        return self.say(f"{key}_still" if span[1] > self.now else key, span=self.span(span), **values)

    def that_was(self, day: date) -> str:
        return self.say("that_was", weekday=self.task.say(f"day_names.{day.weekday()}"))

    def value(self, entity_id: str, state: State, attribute: str | None = None) -> str:
        if isinstance(state, str) or not attribute:
            return self.phrasing.value(entity_id, state)
        unit = self.task.home.temperature_unit if "temp" in attribute else _UNITS.get(attribute)
        return self.phrasing.reading(state, unit)

    def battery(self, entity_id: str) -> str:
        thing = self.phrasing.things.of_entity(entity_id)
        found = battery(self.task.readers, thing) if thing else None
        if not found or not found.is_low:
            return ""
        return (
            self.say("battery_low") if found.level is None else self.say("battery", level=round(found.level))
        )

    def stayed_home(self, people: Sequence[str]) -> str:
        return self.say("stayed_home", name=self.several(people))

    def stop(self, stop: Stop, at: Micros) -> str:
        """The clause that tells what a condition met."""
        if stop.kind in ("time", "sun") and not stop.is_negated and (limits := self._hours(stop, at)):
            return limits
        if stop.kind == "presence":
            people = (each.entity_id for each in self.task.home.personal_entities if each.domain == "person")
            at_home = [key for key in people if self._state(key, None, at) == "home"]
            return self.say("was_home", name=self.several(at_home)) if at_home else self.say("nobody_home")
        facts = list(filter(None, (self._fact(stop, key, at) for key in stop.entity_ids[:_MOST_READ])))
        listed = self.phrasing.wording.listing(facts) if facts else ""
        if stop.kind == "template":
            return self.say("template_with", facts=listed) if facts else self.say("template")
        return listed or self.say("wrong_time" if stop.kind in ("time", "sun") else "other_condition")

    def several(self, entity_ids: Sequence[str]) -> str:
        names = self.phrasing.names(entity_ids)
        return Plural(names) if entity_ids[1:] else names

    def _hours(self, stop: Stop, at: Micros) -> str:
        phrasing = self.phrasing
        day = phrasing.calendar.day_of(at)
        if stop.weekdays and day.weekday() not in stop.weekdays:
            weekday = self.task.say(f"day_names.{day.weekday()}")
            return self.say("only_on", days=phrasing.on_weekdays(stop.weekdays), weekday=weekday)
        limits = []
        for side, clock, sun in (
            ("after", stop.after, stop.after_sun),
            ("before", stop.before, stop.before_sun),
        ):
            point = self.task.say(f"set_off.{sun}") if sun else None
            time = self.say("clock", time=phrasing.clock_time(clock)) if clock else None
            if point or time:
                limits.append(
                    self.say(
                        side,
                        point=self.say("by_the_sun", time=time, sun=point)
                        if point and time
                        else point or time,
                    )
                )
        return self.say("only_at", limits=phrasing.wording.listing(limits)) if limits else ""

    def _fact(self, stop: Stop, entity_id: str, at: Micros) -> str:
        name, state = self.name(entity_id), self._state(entity_id, stop.attribute, at)
        if stop.is_in_another_zone:
            return self.say("in_another_zone", name=name)
        if stop.mode and not stop.entity_ids[1:]:
            return self.say("in_mode", name=name, attribute=stop.attribute, mode=stop.mode)
        if state is None:
            return self.say(
                "other_attribute" if stop.attribute else "depends_on", name=name, attribute=stop.attribute
            )
        value = self.value(entity_id, state, stop.attribute)
        if stop.is_too_recent:
            began = self._began(entity_id, at)
            return self.say(
                "too_recent", name=name, state=value, length=self.phrasing.length((at - began) / SECOND)
            )
        if isinstance(state, float) and not stop.is_negated:
            is_low = stop.above is not None and state <= stop.above
            if (limit := stop.above if is_low else stop.below) is not None:
                limit_said = self.value(entity_id, float(limit), stop.attribute)
                return self.say(
                    "not_above" if is_low else "not_below", name=name, state=value, limit=limit_said
                )
        return self.say("read" if isinstance(state, float) else "was", name=name, state=value)

    def _state(self, entity_id: str, attribute: str | None, at: Micros) -> State | None:
        if not (row := self.task.past.row_at(entity_id, at)):
            return None
        is_plain = not attribute or not has_value(row.state)
        return row.state if is_plain else self.task.past.attributes(entity_id, at).get(attribute or "")

    def _began(self, entity_id: str, at: Micros) -> Micros:
        changes = self.task.past.timeline(entity_id, (at - 7 * DAY, at + 1)).changes()
        return changes[-1].at if changes else at
