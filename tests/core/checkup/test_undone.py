"""Automations that people reverse, and reversals that are none."""

import pytest

from copilot_core.copilot import Scope
from tests.core.checkup.story import KIM, LIGHT, MOTION, NIGHT_LIGHT, SAVER
from tests.core.sample_home import at

UNDONE = [("undone", NIGHT_LIGHT)]


@pytest.fixture(autouse=True)
def automation(story):
    story.has(NIGHT_LIGHT, "on", controls=[LIGHT])


def light_up(story, days, off_after, *, hours=(18,), trigger=None, **who):
    """`off_after` gives the seconds, from the day and the hour."""
    for day in days:
        for hour in hours:
            story.set(LIGHT, "on", moment := at(day, hour), by=NIGHT_LIGHT, trigger=trigger)
            story.set(LIGHT, "off", moment + off_after(day, hour), **who)


def soon(day, _hour):
    return 8 + day % 5 * 7


def test_the_share_the_hours_in_which_it_is_unwanted_and_the_replay(story):
    def off_after(day, hour):
        is_unwanted = hour in (1, 3.2, 23.1) and (day, hour) != (5, 1)
        return soon(day, hour) if is_unwanted or (day, hour) == (6, 20) else 900

    light_up(story, range(14), off_after, hours=(1, 3.2, 7, 12, 17, 20, 22.6, 23.1))

    [finding] = story.findings(14)

    evidence = finding["evidence"]
    assert (evidence["runs"], evidence["reversals"], evidence["share"]) == (112, 42, 0.375)
    assert evidence["conditions"] == [{"after": "23:00", "before": "03:30"}]
    assert evidence["replay"] == {"prevented": 41, "lost": 1, "remaining": 1}
    assert evidence["examples"][0] == {
        "at": "2026-03-02T01:00:00+01:00",
        "action_at": "2026-03-02T01:00:08+01:00",
    }
    assert finding["description"].endswith("That happens mostly between 23:00 and 03:30.")
    assert "41 der 42" in story.findings(language="de")[0]["advice"]
    assert "between 11:00 PM and 3:30 AM." in story.findings(time_format="12")[0]["description"]
    answer = story.copilot.ask("Is anything wrong?", now="2026-03-16T00:00", time_format="12")
    assert "between 11:00 PM and 3:30 AM." in answer["results"][0]["description"]


@pytest.mark.parametrize(("set_back_to", "found"), [(21, UNDONE), (17, [])])
def test_a_thermostat_that_only_reports_has_undone_nothing(story, set_back_to, found):
    def report(moment, set_point, measured, action, **who):
        attributes = {"temperature": set_point, "current_temperature": measured, "hvac_action": action}
        story.set("climate.hall", "heat", moment, attributes=attributes, **who)

    story.has("climate.hall")
    for day in range(14):
        report(at(day, 6), 21, 18, "heating")
        report(moment := at(day, 22), 17, 21, "heating", by=NIGHT_LIGHT)
        report(moment + 2, 17, 20, "idle")
        report(moment + soon(day, 22), set_back_to, 21, "heating")

    assert story.found(14) == found


def test_a_dismissal_covers_the_devices_on_which_it_was_undone_by_then(story):
    def undone_on(device, days):
        story.has(device)
        for day in days:
            story.set(device, "on", at(day, 18), by=NIGHT_LIGHT)
            story.set(device, "off", at(day, 18) + soon(day, 18))

    undone_on(LIGHT, range(9))
    undone_on("light.stairs", range(2, 9))
    [finding] = story.findings(9)
    story.copilot.dismiss_finding(finding["id"])
    assert story.findings() == []

    undone_on("light.porch", range(9, 14))

    assert [each["evidence"]["device"] for each in story.findings(14)] == ["light.porch"]


def test_a_reading_can_be_the_condition_and_follows_a_rename(story):
    story.has("sensor.hall_lux", device_class="illuminance", area_id="hall", unit="lx")

    def is_bright(day, hour):
        return (day * 7 + hour * 3) % 11 < 4

    for day in range(14):
        for hour in (8, 12, 16):
            story.set(
                "sensor.hall_lux", (300 if is_bright(day, hour) else 10) + day + hour, at(day, hour) - 600
            )
    light_up(story, range(14), lambda *when: soon(*when) if is_bright(*when) else 900, hours=(8, 12, 16))
    story.findings(14)
    story.rename("sensor.hall_lux", "sensor.daylight")

    [condition] = story.findings()[0]["evidence"]["conditions"]

    assert condition["entity_id"] == "sensor.daylight"
    assert 40 <= condition["above"] <= 308


def test_a_condition_about_a_person_is_not_for_everyone(story):
    story.has(KIM, "home", user_id="kim")
    home_days = [day for day in range(40) if day * day % 11 < 4]
    for day in range(40):
        story.set(KIM, "home" if day in home_days else "not_home", at(day, 17))
        story.set(KIM, "home", at(day, 20))
    light_up(story, range(40), lambda day, hour: soon(day, hour) if day in home_days else 900)

    assert story.findings(40)[0]["evidence"]["conditions"] == [{"entity_id": KIM, "state": "home"}]
    assert "kim" not in str(story.findings(scope=Scope(user_id="guest"))[0]).lower()


@pytest.mark.parametrize(
    ("off_after", "details", "expected"),
    [
        pytest.param(soon, {}, UNDONE, id="at the wall"),
        pytest.param(lambda *_: 20, {"user": "kim"}, UNDONE, id="in the app"),
        pytest.param(soon, {"by": SAVER, "trigger": "event.remote"}, UNDONE, id="with a remote"),
        pytest.param(soon, {"trigger": MOTION}, UNDONE, id="right after motion"),
        pytest.param(lambda day, _: 90 + day * 9, {"trigger": MOTION}, [], id="after a short visit"),
        pytest.param(lambda day, _: 600 + day, {}, [], id="much later"),
        pytest.param(lambda day, _: 120 + day / 20, {}, [], id="by the lamp's own timer"),
        pytest.param(soon, {"user": "node-red"}, [], id="by a program"),
        pytest.param(soon, {"user": "child"}, [], id="by an ignored account"),
        pytest.param(lambda day, hour: soon(day, hour) if day > 6 else 900, {}, [], id="three times"),
    ],
)
def test_what_counts_as_undoing(story, off_after, details, expected):
    story.has(SAVER)
    story.has("event.remote")
    story.copilot.set_settings({"program_users": ["node-red"], "ignored_users": ["child"]})
    trigger = None if "by" in details else details.get("trigger")
    for day in range(10):
        story.set(LIGHT, "on", at(day, 18), by=NIGHT_LIGHT, trigger=trigger)
        story.set(LIGHT, "off", at(day, 18) + off_after(day, 18), **details)

    assert story.found(10) == expected


def test_a_few_reversals_among_many_runs_are_no_dislike(story):
    light_up(
        story, range(20), lambda d, h: soon(d, h) if (d * 5 + h) % 13 == 0 else 900, hours=(7, 12, 18, 21)
    )

    assert story.found(20) == []


def test_a_light_that_is_always_brief_is_not_undone(story):
    light_up(story, range(10), soon)
    for day in range(10):
        story.pulse(LIGHT, at(day, 9), soon(day, 9))

    assert story.found(10) == []


def test_trying_an_automation_out_is_not_undoing_it(story):
    light_up(story, [0], lambda _, hour: hour * 10, hours=(1, 2, 3, 4, 5))

    assert story.found(1) == []


def test_a_set_point_that_is_turned_back_up(story):
    story.has("climate.study")
    story.set("climate.study", "heat", at(0, 0), attributes={"temperature": 21})
    for day in range(6):
        story.set("climate.study", "heat", at(day, 21), by=NIGHT_LIGHT, attributes={"temperature": 17})
        story.set("climate.study", "heat", at(day, 21) + 100 + day * 9, attributes={"temperature": 20.5})

    assert "has turned down the study thermostat 6 times" in story.findings(6)[0]["description"]


@pytest.mark.parametrize("is_sent_back", [True, False])
def test_a_blind_sent_back_on_its_way_and_one_that_stops_half_way(story, is_sent_back):
    story.has("cover.study", "open")
    for day in range(6):
        story.set("cover.study", "closing", moment := at(day, 13), by=NIGHT_LIGHT)
        if is_sent_back:
            story.set("cover.study", "opening", moment + 3 + day * 2)
        story.set("cover.study", "open", moment + 20 + day * 3)

    assert story.found(6) == (UNDONE if is_sent_back else [])


@pytest.mark.usefixtures("any_size")
def test_it_clears_when_the_runs_are_left_alone_or_the_automation_is_off(story):
    light_up(story, range(8), soon)
    assert story.found(8) == UNDONE

    story.set(NIGHT_LIGHT, "off", at(8, 0.1))
    assert story.found(8.01) == []
    story.set(NIGHT_LIGHT, "on", at(8, 1))
    assert story.found(8.1) == UNDONE

    light_up(story, range(8, 12), lambda *_: 900)
    assert story.found(12) == []


def test_it_clears_when_the_automation_no_longer_runs_at_those_times(story):
    light_up(story, range(12), lambda d, h: soon(d, h) if h == 2 else 900, hours=(2, 18))
    light_up(story, range(12, 15), lambda *_: 900)
    assert story.found(15) == UNDONE

    light_up(story, range(15, 26), lambda *_: 900)
    assert story.found(26) == []


@pytest.mark.usefixtures("any_size")
def test_an_edit_clears_it_at_once_and_only_later_runs_count(story):
    light_up(story, range(8), soon)
    assert story.found(8) == UNDONE

    story.set(NIGHT_LIGHT, "unavailable", at(8, 0.1))
    story.set(NIGHT_LIGHT, "on", at(8, 0.1) + 0.01)
    assert story.found(8.01) == []

    light_up(story, range(8, 13), soon)
    assert story.findings(13)[0]["evidence"]["runs"] == 5
