"""Prints an automation for every form of trigger, condition and action, for a real Home Assistant to run."""

import json
from dataclasses import replace

from copilot_core.habits.model import (
    Action,
    Evidence,
    Habit,
    NumericCondition,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.habits.rules.model import rule_for
from copilot_core.home.model import Entity
from copilot_core.suggestions.automation import automation_for

MOTION = "binary_sensor.motion"
CAPABILITIES = ("speed", "position", "target_temperature", "volume")
PLAIN = Habit("12e45", StateTrigger(MOTION, "on"), Action("light.lamp", "on"), 30)
TRIGGERS = {
    "state": PLAIN.trigger,
    "quiet": StateTrigger(MOTION, "off", 300),
    "named press": StateTrigger("event.button", "double"),
    "any press": StateTrigger("input_button.bell", "pressed"),
    "leaving": StateTrigger("person.robin", "not_home"),
    "clock": TimeTrigger("00:05"),
    "after sunset": SunTrigger("sunset", 1200),
    "before sunrise": SunTrigger("sunrise", -3900),
}
CONDITIONS = {
    "hours": TimeCondition("20:00", "02:00"),
    "weekdays": WeekdayCondition((0, 1, 2, 3, 4)),
    "other state": StateCondition("media_player.tv", "on"),
    "away": StateCondition("person.robin", "not_home"),
    "below": NumericCondition("sensor.lux", below=100),
    "above": NumericCondition("sensor.lux", above=0),
}
ACTIONS = {
    "dimmed": Action("light.lamp", "on", {"brightness": 102.0, "color_temp_kelvin": 2700.0}),
    "fan": Action("fan.ceiling", "on", {"percentage": 33.0}),
    "half open": Action("cover.blind", "open", {"current_position": 40.0}),
    "closed": Action("cover.blind", "closed", {"current_position": 0.0}),
    "set point": Action("climate.bath", "heat", {"temperature": 21.5}),
    "volume": Action("media_player.tv", "playing", {"volume_level": 0.25}),
    "option": Action("input_select.scene", "Film: late"),
    "template": Action("input_select.scene", "{{ 1 }}"),
}
HABITS = {
    **{name: replace(PLAIN, trigger=trigger) for name, trigger in TRIGGERS.items()},
    **{name: replace(PLAIN, conditions=(condition,)) for name, condition in CONDITIONS.items()},
    **{name: replace(PLAIN, action=action) for name, action in ACTIONS.items()},
    "delayed": replace(PLAIN, evidence=Evidence(usual_delay_seconds=290)),
    "presence in the dark": replace(
        PLAIN, trigger=StateTrigger(MOTION, "on", 120), conditions=(CONDITIONS["below"],)
    ),
}

if __name__ == "__main__":
    configs = {
        name: automation_for(rule_for(habit), device, habit.id, "{{ 1 / 0 }}", "{% if %}")
        for name, habit in HABITS.items()
        for device in [Entity(habit.action.entity_id, capabilities=CAPABILITIES)]
    }
    print(json.dumps(configs))
