"""Sensors that went silent, and those that only seem to."""

from datetime import UTC, datetime

import pytest

from tests.core.checkup.story import DOOR, KETTLE, KIM, LIGHT, MOTION, NIGHT_LIGHT, THERMOMETER
from tests.core.sample_home import at

SHED = "binary_sensor.shed_door"


def live(story, days, *, but=None):
    for entity_id in {MOTION, DOOR, KETTLE, LIGHT} - {but}:
        story.daily(entity_id, days)


def test_a_sensor_that_reports_each_minute_and_is_silent_for_a_day(story):
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 2, every_minutes=1)

    assert story.findings(2.5) == []
    [finding] = story.findings(3)

    assert (finding["kind"], finding["entity_id"]) == ("silent", THERMOMETER)
    assert finding["description"] == (
        "The cellar temperature has reported nothing new for 24 hours. "
        "Its pauses hardly ever used to exceed 1 minute."
    )
    [sensor] = finding["evidence"]["entities"]
    assert (sensor["since"], sensor["usual_gap_seconds"]) == ("2026-03-03T23:59:01+01:00", 60)
    assert "seit 24 Stunden nichts Neues" in story.findings(language="de")[0]["description"]


def test_a_door_used_weekly_may_be_silent_for_days_but_not_for_a_month(story):
    story.has(SHED, "off", device_class="door")
    story.daily(SHED, range(0, 43, 7), hours=[10])
    live(story, range(46))
    assert story.found(46) == []

    live(story, range(46, 72))
    assert story.found(72) == [("silent", SHED)]


def test_the_first_weekend_of_an_office_is_no_failure(story):
    live(story, range(7), but=MOTION)
    story.daily(MOTION, range(5))

    assert story.found(7) == []


@pytest.mark.parametrize("is_tracked", [True, False])
def test_no_day_of_a_holiday_calls_a_sensor_silent(story, is_tracked):
    live(story, range(21))
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 36)
    story.has("light.porch", "off")
    for day in range(36):
        story.set("light.porch", "on", at(day, 19), context=None)
        story.set("light.porch", "off", at(day, 23), context=None)
    if is_tracked:
        story.has(KIM, "home")
        story.set(KIM, "not_home", at(21, 6))
        story.set(KIM, "home", at(35, 6))
    live(story, [35])
    story.tell(36)

    for hours in (*range(12, 72, 6), 14 * 24, 14 * 24 + 12):
        assert story.found(now=story_time(21, hours)) == [], hours


def story_time(day, hours):
    return datetime.fromtimestamp(at(day, hours), UTC)


def test_a_dead_motion_sensor_does_not_pass_for_an_empty_house(story):
    story.daily(MOTION, range(14), hours=[hour / 4 for hour in range(28, 90)])
    story.daily(KETTLE, range(16), hours=(7, 10, 13, 16, 19))

    assert story.found(16) == [("silent", MOTION)]


def test_time_when_nobody_listened_does_not_count(story):
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 3)

    assert story.found(9.2, listening=[(0, 3), (9, 9.2)]) == []
    assert story.found(10, listening=[(9, 10)]) == [("silent", THERMOMETER)]


def test_a_restart_that_restores_the_last_value_is_no_report(story):
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 3)
    story.set(THERMOMETER, 15, at(3, 0))
    story.set(THERMOMETER, "unavailable", at(4, 20))
    story.set(THERMOMETER, 15, at(4, 20.1))

    assert story.found(5) == [("silent", THERMOMETER)]


@pytest.mark.usefixtures("any_size")
def test_it_clears_with_the_next_report(story):
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 3)
    assert story.found(5)

    story.set(THERMOMETER, 19, at(5, 0.5))

    assert story.found(5.05) == []
    assert story.copilot.status()["findings"] == 0


def test_sensors_of_one_device_are_one_finding_and_so_are_those_of_one_hub(story):
    for name in ("temperature", "humidity"):
        story.has(f"sensor.attic_{name}", device_id="attic")
        story.readings(f"sensor.attic_{name}", 0, 3)
    for room in ("bath", "bed", "shed"):
        story.has(f"sensor.{room}", device_id=room)
        story.readings(f"sensor.{room}", 0, 4)
        story.set(f"sensor.{room}", "unavailable", at(4, 1) + len(room))

    hub, attic = story.findings(5.5)

    assert attic["title"] == "The attic humidity and the attic temperature have gone silent."
    assert len(hub["evidence"]["entities"]) == 3
    assert "hub" in hub["advice"]
    assert "battery" in attic["advice"]


def test_an_appliance_that_rests_has_no_silent_meter(story):
    live(story, range(20))
    story.has("sensor.heater_power", device_class="power", device_id="heater")
    story.has("sensor.heater_energy", device_class="energy", device_id="heater")
    for day in range(10):
        story.set("sensor.heater_power", 900, at(day, 7))
        story.set("sensor.heater_power", 0, at(day, 8))
        story.set("sensor.heater_energy", day, at(day, 8))
    assert story.found(20) == []

    story.set("sensor.heater_power", "unavailable", at(20, 0))
    assert story.findings(21)[0]["title"] == "The heater's energy and the heater's power have gone silent."


@pytest.mark.parametrize("is_alive", [True, False])
def test_an_unused_room_gets_more_time_while_its_device_still_reports(story, is_alive):
    story.has(MOTION, device_class="motion", device_id="multi")
    story.has(THERMOMETER, device_id="multi" if is_alive else "other")
    story.readings(THERMOMETER, 0, 12)
    live(story, range(12), but=MOTION)
    story.daily(MOTION, range(10))

    assert story.found(12) == ([] if is_alive else [("silent", MOTION)])


def test_it_names_the_automations_and_habits_that_depend_on_it(story):
    story.has("binary_sensor.any_motion", members=[MOTION])
    story.has(NIGHT_LIGHT, reads=[(MOTION, "template")])
    story.has("script.patrol", reads=["binary_sensor.any_motion"])
    story.daily(KETTLE, range(16), hours=(8, 10, 13, 16, 19, 22))
    for visit in range(14 * 5):
        story.pulse(MOTION, moment := at(visit // 5, 7 + visit % 5 * 3) + visit * visit * 977 % 9000)
        story.pulse(LIGHT, moment + 4 + visit % 3, 300 + visit * 61 % 900)
    story.tell(16)
    story.copilot.learn()

    [finding] = story.findings()

    assert "“Night light” (in a template) and “Patrol” (through a group)" in finding["description"]
    assert any(
        habit["description"].startswith(
            "When the hall motion sensor detects motion, the hall light is usually switched on"
        )
        for habit in finding["evidence"]["habits"]
    )


def export(write, last_days):
    rows = [
        f"{entity_id},{hour % 7},{story_time(0, hour + 0.01).isoformat()}"
        for entity_id, days in last_days.items()
        for hour in range(days * 24)
    ]
    return write(f"{len(rows)}.csv", "\n".join(["entity_id,state,last_changed", *rows]))


def test_an_old_export_is_judged_as_of_its_end_even_where_readings_are_thinned(empty, write):
    empty.import_files([export(write, {"sensor.a_heat": 5, "sensor.a_damp": 5, "sensor.b": 25})])

    listing = empty.findings()

    assert [len(finding["evidence"]["entities"]) for finding in listing["findings"]] == [2]
    assert "The history ends on 2026-03-26" in listing["note"]
    assert empty.findings(now="2030-01-01T00:00")["findings"] == listing["findings"]
    assert empty.findings(now="2026-03-07T06:00")["findings"] == []


def test_an_export_that_ends_earlier_than_another_is_not_a_silence(empty, write):
    empty.import_files([export(write, {"sensor.a": 5}), export(write, {"sensor.b": 9})])

    assert empty.findings()["findings"] == []


@pytest.mark.parametrize(("name", "is_reported"), [("Dryer", False), ("Freezer", True)])
def test_a_power_that_rests_at_standby_is_silent_only_for_what_should_keep_working(story, name, is_reported):
    power = "sensor.appliance_power"
    story.has(power, name=f"{name} power", device_class="power", unit="W")
    for step in range(3 * 144):
        story.set(power, 900 + step % 7 if step % 24 < 6 else 0.4 + step % 2 / 10, at(0, step / 6) + 1)

    assert story.found(6) == [("silent", power)] * is_reported
