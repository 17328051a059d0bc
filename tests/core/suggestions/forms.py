"""Prints an automation for every form of trigger, condition and action, for a real Home Assistant to run."""

import json
from dataclasses import replace
from zoneinfo import ZoneInfo

from copilot_core.habits.model import (
    Action,
    Evidence,
    Habit,
    LimitTrigger,
    NumericCondition,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeCondition,
    TimeTrigger,
    WeekdayCondition,
)
from copilot_core.habits.rules.model import (
    AutomationRule,
    DateCondition,
    HouseholdCondition,
    HouseholdTrigger,
    Notice,
    SeasonCondition,
)
from copilot_core.home.model import Entity, Home
from copilot_core.suggestions.automation import automation_for
from copilot_core.suggestions.proposal import Proposal
from copilot_core.things.model import Things

MOTION = "binary_sensor.motion"
CAPABILITIES = ("speed", "position", "target_temperature", "volume")
PLAIN = Habit("12e45", StateTrigger(MOTION, "on"), Action("light.lamp", "on"), 30)
TRIGGERS = {
    "state": PLAIN.trigger,
    "quiet": StateTrigger(MOTION, "off", 300),
    "named press": StateTrigger("event.button", "double"),
    "any press": StateTrigger("input_button.bell", "pressed"),
    "leaving": StateTrigger("person.robin", "not_home"),
    "limit": LimitTrigger("sensor.lux", below=50),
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
    "adjusted": Action("light.lamp", "on", {"brightness": 51.0}, "brightness"),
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

LIT = (PLAIN.action,)
PROPOSALS = {
    **{name: Proposal.of([habit]) for name, habit in HABITS.items()},
    **{
        name: Proposal("12e45", "wish", rules)
        for name, rules in {
            "last one leaves": (AutomationRule((HouseholdTrigger(at_home=False, for_seconds=60),), LIT),),
            "somebody home": (AutomationRule((PLAIN.trigger,), LIT, (HouseholdCondition(at_home=True),)),),
            "date": (AutomationRule((PLAIN.trigger,), LIT, (DateCondition((3,), (9,)),)),),
            "season": (AutomationRule((PLAIN.trigger,), LIT, (SeasonCondition(309, 306),)),),
            "once a day": (AutomationRule((PLAIN.trigger,), LIT, once_a_day=True),),
            "two rules": (
                AutomationRule((PLAIN.trigger,), LIT, (CONDITIONS["below"],)),
                AutomationRule((TRIGGERS["quiet"],), (Action("light.lamp", "off"),)),
            ),
            "reading": (AutomationRule((PLAIN.trigger,), notice=Notice(reading="sensor.lux")),),
        }.items()
    },
}


def automation(proposal):
    entities = {key: Entity(key, capabilities=CAPABILITIES) for key in proposal.entity_ids}
    things = Things(Home(ZoneInfo("UTC"), "en", entities, {}), {})
    return automation_for(things, proposal, "{{ 1 / 0 }}", "{% if %}", lambda rule: "{{ 2 / 0 }}:")


if __name__ == "__main__":
    print(json.dumps({name: automation(proposal) for name, proposal in PROPOSALS.items()}))
