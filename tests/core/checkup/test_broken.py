"""Automations, scripts and scenes that use what is gone or dead."""

import pytest

from copilot_core.home.privacy import digest
from tests.core.checkup.story import KETTLE, KIM, LIGHT, NIGHT_LIGHT, SAVER, THERMOMETER
from tests.core.sample_home import at


def replacement(finding):
    found = finding["evidence"]["entities"][0]["replacement"]
    return found and (found["entity_id"], found["reason"])


def test_one_finding_names_all_that_use_a_missing_entity(story):
    story.has(NIGHT_LIGHT, controls=["light.attic", LIGHT])
    story.has("script.bedtime", "off", reads=[("light.attic", "template")])
    story.has("scene.cosy", controls=["light.attic"])

    [finding] = story.findings(1)

    assert (finding["kind"], finding["entity_id"]) == ("broken", NIGHT_LIGHT)
    assert finding["description"] == (
        "“light.attic” no longer exists, or is disabled. "
        "This affects “Night light”, “Bedtime” (in a template) and “Cosy”."
    )
    assert replacement(finding) is None


def test_a_rename_breaks_an_automation_until_it_is_edited(story):
    story.has(NIGHT_LIGHT, controls=[LIGHT])
    assert story.findings(1) == []

    story.rename(LIGHT, "light.corridor")
    [finding] = story.findings()
    assert replacement(finding) == ("light.corridor", "renamed")
    assert "(light.corridor)" in finding["advice"]

    story.has(NIGHT_LIGHT, controls=["light.corridor"])
    assert story.findings() == []


@pytest.mark.parametrize(
    ("missing", "present", "is_replacement"),
    [
        ("light.reading_lamp", "light.reading_lamp_2", True),
        ("switch.reading_lamp", "light.reading_lamp", True),
        ("light.raeding_lamp", "light.reading_lamp", True),
        ("light.lamp_reading", "light.reading_lamp", True),
        ("light.ceiling_1", "light.ceiling_2", False),
        ("sensor.bedroom_temperature", "sensor.bathroom_temperature", False),
        ("sensor.reading_lamp", "light.reading_lamp", False),
    ],
)
def test_a_replacement_by_name(story, missing, present, is_replacement):
    story.has(NIGHT_LIGHT, controls=[missing])
    story.has(present)

    [finding] = story.findings()

    assert replacement(finding) == ((present, "similar_name") if is_replacement else None)


def test_a_newcomer_in_the_room_is_the_replacement_and_an_old_neighbour_is_not(story):
    story.has(NIGHT_LIGHT, controls=[LIGHT])
    story.has("light.hall_2", "off", area_id="hall")
    story.daily(LIGHT, range(9))
    story.tell(9)
    del story.entities[LIGHT]
    assert replacement(story.findings()[0]) is None

    story.has("light.bulb_a19", area_id="hall")
    story.set("light.bulb_a19", "off", at(9, 1))

    assert replacement(story.findings(10)[0]) == ("light.bulb_a19", "took_over")


@pytest.mark.parametrize(("via", "words"), [("area", "through an area"), ("label", "through a label")])
@pytest.mark.usefixtures("any_size")
def test_a_lamp_that_has_long_been_unavailable_with_the_path_to_it(story, via, words):
    story.has(NIGHT_LIGHT, controls=[(LIGHT, via)])
    story.set(LIGHT, "unavailable", at(1, 0))
    story.set(KETTLE, "unavailable", at(1, 9))
    assert story.findings(2) == []

    [finding] = story.findings(4)
    assert (
        finding["description"]
        == f"The hall light has been unavailable for 3 days. This affects “Night light” ({words})."
    )
    assert finding["evidence"]["uses"] == [
        {"automation": NIGHT_LIGHT, "entity_id": LIGHT, "role": "controls", "via": via}
    ]

    story.set(LIGHT, "off", at(4, 0.5))
    assert story.findings(4.05) == []


def test_a_bulb_behind_a_wall_switch_is_often_unavailable(story):
    story.has(NIGHT_LIGHT, controls=[LIGHT])
    for day in (1, 4, 7):
        story.set(LIGHT, "on", at(day, 0))
        story.set(LIGHT, "unavailable", at(day, 2))

    assert story.found(11) == []
    assert story.found(18) == [("broken", NIGHT_LIGHT)]


def test_what_is_unplugged_for_a_holiday_breaks_nothing(story):
    story.has(NIGHT_LIGHT, controls=[LIGHT])
    story.has(KIM, "home")
    story.set(LIGHT, "unavailable", at(2, 8))
    story.set(KIM, "not_home", at(2, 9))
    story.set(KIM, "home", at(16, 9))

    assert story.found(17) == []
    assert story.found(19) == [("broken", NIGHT_LIGHT)]


def test_an_automation_that_is_off_and_an_excluded_entity_raise_nothing(story):
    story.has(SAVER, "off", controls=["light.attic"])
    story.has(NIGHT_LIGHT, "on", controls=[LIGHT])
    story.tell(1)
    del story.entities[LIGHT]
    story.extras["excluded"] = [digest(LIGHT)]

    assert story.findings() == []


def test_a_dead_sensor_stays_one_finding_and_one_piece_of_news_as_it_turns_broken(story):
    story.has(NIGHT_LIGHT, reads=[THERMOMETER])
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 3)
    story.set(THERMOMETER, "unavailable", at(3, 0))

    [silent], [broken] = story.findings(4), story.findings(6)

    assert (silent["kind"], broken["kind"], silent["id"]) == ("silent", "broken", broken["id"])
    assert len(story.copilot.status()["news"]) == 1


def test_dismissing_a_silence_hides_neither_the_breakdown_nor_the_removal(story):
    story.has(NIGHT_LIGHT, reads=[THERMOMETER])
    story.has(THERMOMETER)
    story.readings(THERMOMETER, 0, 3)
    story.set(THERMOMETER, "unavailable", at(3, 0))

    def dismiss(finding):
        story.copilot.dismiss_finding(finding["id"])
        assert story.findings() == []
        return finding["title"]

    titles = [dismiss(*story.findings(4)), dismiss(*story.findings(6))]
    del story.entities[THERMOMETER]
    titles.append(dismiss(*story.findings()))

    assert titles == [
        "The cellar temperature has gone silent.",
        "“Night light” uses the cellar temperature, which is unavailable.",
        f"“Night light” uses “{THERMOMETER}”, which is gone.",
    ]
    assert len(story.copilot.status()["news"]) == 3


def test_another_automation_that_uses_it_reopens_it_and_undo_goes_back_one_step(story):
    story.has(NIGHT_LIGHT, controls=["light.attic"])
    [first] = story.findings(1)
    story.copilot.dismiss_finding(first["id"])
    story.has(SAVER, controls=["light.attic"])
    [second] = story.findings()

    story.copilot.dismiss_finding(second["id"])
    assert story.findings() == []
    story.copilot.dismiss_finding(second["id"], undo=True)
    assert story.findings() == [second]

    story.has(SAVER)
    assert story.findings() == []


def test_forgetting_a_renamed_entity_erases_the_dismissal_of_its_old_id(story, sql):
    story.has(NIGHT_LIGHT, controls=[LIGHT])
    story.tell(1)
    story.rename(LIGHT, "light.corridor")
    story.copilot.dismiss_finding(story.findings()[0]["id"])

    story.copilot.forget(entity_ids=["light.corridor"])

    assert sql("SELECT * FROM finding_marks") == []


def test_a_dismissal_follows_a_missing_entity_into_the_one_it_is_merged_with(story):
    story.has(NIGHT_LIGHT, controls=[LIGHT])
    story.tell(1)
    del story.entities[LIGHT]
    story.has("light.new")
    story.copilot.dismiss_finding(story.findings()[0]["id"])

    story.copilot.merge_entity(LIGHT, "light.new")

    assert story.findings() == []
    assert replacement(story.findings(status="dismissed")[0]) == ("light.new", "renamed")
