"""A true link is not yet a good automation."""

from random import Random

import pytest

from tests.core.sample_home import ZONE, at, change, entity

DAYS = range(-7, 21)
KIM, MAX = "person.kim", "person.max"
BEDSIDE, COFFEE, OVEN = "light.bedside", "switch.coffee_machine", "switch.oven"
BATH, BATH_MOTION, STRIP = "light.bath", "binary_sensor.bath_motion", "light.strip"
LOUNGE, LOUNGE_MOTION, TV = "light.lounge", "binary_sensor.lounge_motion", "media_player.tv"
ENTITIES = [
    entity(KIM, "Kim"),
    entity(MAX, "Max"),
    entity(BEDSIDE, "Bedside lamp", "bedroom"),
    entity(COFFEE, "Coffee machine", "kitchen"),
    entity(OVEN, "Oven", "kitchen"),
    entity(STRIP, "Kitchen strip", "kitchen"),
    entity(BATH, "Bath light", "bath"),
    entity(BATH_MOTION, "Bath motion", "bath", device_class="motion"),
    entity(LOUNGE, "Lounge lamp", "lounge"),
    entity(LOUNGE_MOTION, "Lounge motion", "lounge", device_class="motion"),
    entity(TV, "TV", "lounge", device_class="tv"),
]


class Life:
    """Times are hours of a day."""

    def __init__(self, copilot):
        self.copilot, self.changes, self.between = copilot, [], Random(3).uniform

    def use(self, entity_id, day, hour, minutes, states=("on", "off")):
        for state, moment in zip(states, (hour, hour + minutes / 60), strict=True):
            self.changes.append(
                change(entity_id, state, at(day, moment), None if "person" in entity_id else "kim")
            )

    def soon(self, hour):
        return hour + self.between(4, 12) / 3600

    def learn(self, days=DAYS):
        rooms = [
            {"area_id": each, "name": each.title()} for each in {e["area_id"] for e in ENTITIES} - {None}
        ]
        users = [{"user_id": "kim", "name": "Kim"}]
        self.copilot.set_home({"time_zone": ZONE.key, "areas": rooms, "users": users, "entities": ENTITIES})
        keys = (each["entity_id"] for each in ENTITIES)
        first = [change(k, "home" if "person" in k else "off", at(days[0], 0), initial=True) for k in keys]
        changes = sorted([*first, *self.changes], key=lambda each: each["at"])
        self.copilot.add_events({"changes": changes, "coverage": [[at(days[0], 0), at(days[-1] + 1, 0)]]})
        self.copilot.learn()
        return self.copilot.suggestions()

    def titles(self, entity_id):
        listed = self.learn()["suggestions"]
        return [each["title"] for each in listed if each["action"]["entity_id"] == entity_id]


@pytest.fixture
def life(empty):
    return Life(empty)


def test_the_rooms_own_sensor_is_preferred_and_on_and_off_are_one_automation(life):
    for day in DAYS:
        life.use(COFFEE, day, morning := life.between(6, 9), life.between(10, 50))
        for hour in (morning + life.between(20, 40) / 3600, life.between(11, 15), life.between(17, 22)):
            life.use(BATH_MOTION, day, hour, stay := life.between(2, 12))
            life.use(BATH, day, life.soon(hour), stay + life.between(0.2, 2))
    (title,) = life.titles(BATH)
    assert title.startswith("When the bath motion sensor detects motion, switch on the bath light. ")
    assert title.endswith("switch off the bath light.")


def test_two_steps_of_a_morning_in_different_rooms_are_no_automation(life):
    for day in DAYS:
        life.use(STRIP, day, morning := life.between(6, 9), lit := life.between(10, 50))
        life.use(BATH_MOTION, day, morning + lit / 60 - life.between(20, 40) / 3600, life.between(2, 12))
    assert life.titles(STRIP) == []
    assert any(each["action"]["entity_id"] == STRIP for each in life.copilot.habits()["habits"])


def test_what_was_only_done_in_the_morning_and_at_home_keeps_to_that(life):
    for day in DAYS:
        life.use(BEDSIDE, day, morning := life.between(6, 9), life.between(10, 50))
        life.use(COFFEE, day, life.soon(morning), life.between(10, 50))
        for person in (KIM, MAX):
            life.use(person, day, life.between(11, 13), 120, ("not_home", "home"))
    (title,) = life.titles(COFFEE)
    assert title.endswith("coffee machine, but only between 05:00 and 09:30 and if somebody is at home.")


def test_a_routine_of_the_weekend_is_not_told_as_a_daily_one(life):
    for day in DAYS:
        if day % 7 >= 5:
            life.use(LOUNGE, day, life.between(8.95, 9.05), life.between(10, 300))
        else:
            life.use(STRIP, day, life.between(6, 21), life.between(10, 50))
        for person in (KIM, MAX):
            life.use(person, day, life.between(15, 16), 120, ("not_home", "home"))
    life.learn()
    (habit,) = (each for each in life.copilot.habits()["habits"] if each["action"]["entity_id"] == LOUNGE)
    assert "but only at weekends" in habit["description"]


def test_a_switch_off_needs_the_room_and_the_house_to_be_empty(life):
    for day in DAYS:
        leaving = life.between(9, 17)
        life.use(MAX, day, leaving - life.between(0.5, 2), 300, ("not_home", "home"))
        life.use(KIM, day, leaving, life.between(30, 90), ("not_home", "home"))
        life.use(LOUNGE_MOTION, day, leaving - life.between(0.2, 0.9), 2)
        life.use(LOUNGE, day, life.soon(leaving) - (lit := life.between(1, 3)), 60 * lit)
    assert life.titles(LOUNGE) == [
        "When Kim leaves, switch off the lounge lamp, but only if the lounge motion sensor is clear "
        "and if Max is away."
    ]


@pytest.mark.parametrize(("device", "is_offered"), [(STRIP, True), (COFFEE, False)])
def test_something_hot_may_miss_less_often_than_a_lamp(life, device, is_offered):
    for day in DAYS:
        for number, hour in enumerate((life.between(6, 9), life.between(11, 15), life.between(17, 21))):
            life.use(OVEN, day, hour, life.between(10, 50))
            if (day + number) % 5:
                life.use(device, day, life.soon(hour), life.between(10, 100))
    assert bool(life.titles(device)) == is_offered


def test_an_oven_is_never_started(life):
    for day in DAYS:
        life.use(STRIP, day, hour := life.between(11, 20), life.between(10, 100))
        life.use(OVEN, day, life.soon(hour), life.between(10, 100))
    assert life.titles(OVEN) == []
    assert any(each["action"]["entity_id"] == OVEN for each in life.copilot.habits()["habits"])


def test_a_young_home_sees_what_is_being_watched_and_can_try_it(life):
    days = range(7)
    for day in days:
        life.use(TV, day, hour := life.between(17, 21), life.between(30, 100))
        life.use(LOUNGE, day, life.soon(hour), life.between(30, 150))
    listed = life.learn(days)
    (watched,) = (each for each in listed["watched"] if each["action"]["entity_id"] == LOUNGE)
    assert listed["suggestions"] == []
    assert watched["reason"].startswith("So far that happened 7 of 7 times, on 7 days. About")
    assert watched["days_needed"] > 0

    life.copilot.update_suggestion(watched["id"], "trial")

    listed = life.copilot.suggestions()
    assert [(each["id"], each["status"]) for each in listed["suggestions"]] == [(watched["id"], "trial")]
    assert watched["id"] not in [each["id"] for each in listed["watched"]]
