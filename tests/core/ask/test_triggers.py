"""What sets an automation off, as Home Assistant tells it for one answer."""

import pytest

from copilot_core.api.table import ASK
from copilot_core.progress import Hooks
from tests.core.ask.home import HALL, HEATING, KIM, MOTION, NIGHT_LIGHT, NOW, SECRET, WARMTH, WELCOME, at
from tests.core.sample_home import change

CONTROLS, WHY = "What controls the hall light?", "Why did the hall light come on yesterday at 3:02?"
MOVED = {"kind": "state", "entity_id": MOTION, "to": ["on"]}
WARM = {"kind": "level", "entity_id": WARMTH, "above": 23}
LATE = {"kind": "time", "time": "23:30"}


def answer(copilot, question, *triggers, asked=None, has_conditions=False, **fields):
    def ask_ha(kind, request):
        if kind != "triggers":
            return {}
        assert not copilot.backend.services.storage.db.conn.in_transaction
        if asked is not None:
            asked.extend(request["entity_ids"])
        setup = {"triggers": triggers, "has_conditions": has_conditions}
        return {"automations": dict.fromkeys(request["entity_ids"], setup)} if triggers else None

    reply = copilot.call(ASK, {"question": question, "now": NOW, **fields}, Hooks(ask_ha=ask_ha))
    assert (reply["status"], reply["warnings"]) == ("answered", [])
    return reply["answer"]


@pytest.mark.parametrize(
    ("trigger", "english", "german"),
    [
        (WARM, "goes above 23 °C", "über 23 °C liegt"),
        (
            {**WARM, "below": 25.5, "for_seconds": 600},
            "been between 23 °C and 25.5 °C for 10 minutes",
            "25,5 °C",
        ),
        ({**WARM, "entity_id": HEATING, "attribute": "current_temperature"}, "the temperature at", "über 23"),
        ({**WARM, "above": "sensor.garden"}, "above the value of", "über dem Wert"),
        (MOVED, "detects motion", "Bewegung meldet"),
        ({**MOVED, "to": ["off"], "for_seconds": None}, "for a while", "eine Weile lang"),
        ({**MOVED, "to": []}, "changes.", "sich ändert"),
        (LATE, "runs at 23:30.", "läuft um 23:30 Uhr."),
        ({**LATE, "weekdays": [0, 2]}, "at 23:30 on Mondays and Wednesdays", "montags und mittwochs"),
        ({"kind": "sun", "sun": "sunset"}, "at sunset", "bei Sonnenuntergang"),
        (
            {"kind": "sun", "sun": "sunrise", "offset_seconds": -900},
            "15 minutes before sunrise",
            "15 Minuten vor",
        ),
        ({"kind": "elevation", "below": -4}, "height goes below -4°", "unter -4°"),
        ({"kind": "interval", "every_seconds": 300}, "every 5 minutes", "alle 5 Minuten"),
        ({"kind": "interval", "every_seconds": 3600}, "every hour", "jede Stunde"),
        ({"kind": "start"}, "when Home Assistant starts", "wenn Home Assistant startet"),
    ],
)
def test_what_controls_it_tells_each_kind_of_trigger(shared, trigger, english, german):
    assert english in answer(shared, CONTROLS, trigger)
    assert german in answer(shared, "Welche Automation steuert das Flurlicht?", trigger)


def test_it_does_not_pass_a_part_off_as_the_whole(shared):
    said = answer(shared, CONTROLS, MOVED, LATE, {"kind": "other"}, has_conditions=True)
    assert "runs at 23:30, or when" in said
    assert said.endswith("detects motion, if its conditions hold. Something else can set it off too.")


def test_a_trigger_on_something_hidden_is_as_one_on_nothing(shared):
    scope = {"entity_ids": [HALL, NIGHT_LIGHT]}
    hidden, missing = ({**MOVED, "entity_id": key} for key in (SECRET, "light.none"))
    assert answer(shared, CONTROLS, LATE, hidden, scope=scope) == answer(
        shared, CONTROLS, LATE, missing, scope=scope
    )


def test_an_automation_that_follows_a_hidden_person_is_not_asked_about(shared):
    question, came_home = "What controls the kitchen light?", {**MOVED, "entity_id": KIM, "to": ["home"]}
    asked = []
    assert "comes home" not in answer(shared, question, came_home, asked=asked, scope={"user_id": "max"})
    assert asked == []
    assert "Kim comes home" in answer(shared, question, came_home, asked=asked)
    assert asked == [WELCOME]


@pytest.mark.parametrize("reply", [(), ({"kind": "level"},), ({"kind": "other"},), ("nonsense",)])
def test_an_answer_does_without_a_reply_that_tells_nothing(shared, ask, reply):
    for question in (CONTROLS, WHY):
        assert answer(shared, question, *reply) == ask(question)["answer"]


def test_why_tells_only_a_trigger_that_fits_what_was_recorded(own):
    def add_run(when, state, **trigger):
        changed = change(HALL, state, at(when) + 120)
        run = {"kind": "automation", "entity_id": NIGHT_LIGHT, "at": at(when), "context": changed["context"]}
        own.add_events({"changes": [changed], "runs": [run | trigger]})

    own.add_events({"changes": [change(WARMTH, "26", at("1 12:00") - 0.5)]})
    add_run("1 12:00", "on", trigger_kind="numeric_state", trigger_entity_id=WARMTH)
    add_run("1 13:30", "off", trigger_kind="time")
    on, off = (f"Why did the hall light turn {state} today?" for state in ("on", "off"))
    triggers = (WARM, {**WARM, "above": None, "below": 15}, LATE, {**LATE, "time": "13:30"})

    assert "goes above 23 °C, as today at 11:59 with 26 °C." in answer(own, on, *triggers)
    assert "It runs at 13:30." in answer(own, off, *triggers)
    # It has been edited since.
    assert "30 °C" not in answer(own, on, {**WARM, "above": 30})
    assert "at its set time" in answer(own, off, LATE)
