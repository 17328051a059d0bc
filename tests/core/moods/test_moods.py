import time
from itertools import pairwise

import pytest

from copilot_core.copilot import CopilotError, RAGQuery, Scope
from copilot_core.home.privacy import digest
from copilot_core.moods.debouncing import DebouncedMood
from tests.core.sample_home import (
    ALEX,
    BLIND,
    DAYS,
    DESK,
    KETTLE,
    LAMP,
    LIGHT,
    MOTION,
    PORCH,
    ROBIN,
    TV,
    at,
    change,
    description,
    edited,
    entity,
    ids,
    rule,
    without,
)


@pytest.fixture
def scene(learned, monkeypatch):
    """Moves the clock to an hour of the day after the history, with these states set just before."""

    def set_scene(hour, states=None, day=DAYS + 1):
        now = at(day, hour)
        monkeypatch.setattr(time, "time", lambda: now)
        learned.add_events(
            {"changes": [change(key, state, now - 5) for key, state in (states or {}).items()]}
        )
        return learned

    return set_scene


@pytest.mark.parametrize(
    ("hour", "states", "home", "ground", "upper"),
    [
        (20, {TV: "on", LAMP: "on"}, "relax", "relax", "unknown"),
        (11, {DESK: "on"}, "focus", "unknown", "focus"),
        (12, {LIGHT: "on", KETTLE: "on"}, "active", "active", "unknown"),
        (2, {BLIND: "closed"}, "sleep", "unknown", "sleep"),
        (2, {MOTION: "on"}, "unknown", "unknown", "sleep"),
        (14, {ALEX: "not_home", ROBIN: "not_home", TV: "on"}, "away", "away", "away"),
        (14, {ALEX: "not_home", ROBIN: "unavailable"}, "unknown", "unknown", "unknown"),
        (14, {}, "unknown", "unknown", "unknown"),
    ],
)
def test_the_mood_follows_what_is_on_presence_and_time(scene, hour, states, home, ground, upper):
    copilot = scene(hour, states)
    replies = [copilot.get_mood(zone) for zone in (None, "ground", "Upstairs")]
    assert [reply["mood"] for reply in replies] == [home, ground, upper]
    assert [reply["confidence"] > 0.4 for reply in replies] == [
        mood != "unknown" for mood in (home, ground, upper)
    ]


def test_a_home_without_data_is_not_asleep(described, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: at(0, 2))
    assert described.get_mood()["mood"] == "unknown"


@pytest.mark.parametrize("provider", ["none", "local"])
def test_the_habits_of_similar_situations_tip_the_balance_and_are_the_evidence(scene, provider):
    copilot = scene(20, {LAMP: "on", DESK: "on"})
    copilot.set_settings({"embedding": {"provider": provider}})
    for _ in range(2):
        copilot.set_mood("active", "office")
    reply = copilot.get_mood()
    assert (reply["base"], reply["mood"]) == ("active", "relax")
    assert list(map(rule, reply["evidence"])) == [(TV, "on", LAMP, "on")]
    assert list(reply["correlations"]) == ["relax"]


def test_edges_are_learned_for_entities_habits_and_zones(learned, sql):
    learned.set_home({**edited(LAMP, name="Gizmo", area_id=None)})
    tied = sql(
        "SELECT n.type, n.id FROM edges JOIN nodes n ON key = source "
        "WHERE target = 'mood:relax' AND source_type = 'learned' AND retired IS NULL"
    )
    assert {kind for kind, _ in tied} == {"entity", "pattern"}
    assert ids(learned.mood_entities("relax")) == [TV, LAMP]
    assert sql("SELECT target FROM edges WHERE source = 'zone:upper' AND type = 'relates_mood'") == [
        ("mood:sleep",)
    ]


def test_a_correction_holds_for_an_hour_and_teaches(scene):
    reply = scene(20, {DESK: "on"}).set_mood("relax", "upper")
    assert (reply["mood"], reply["confidence"], reply["set_by_user"]) == ("relax", 1, True)
    assert scene(20.5, {DESK: "off"}).get_mood("upper")["mood"] == "relax"
    assert scene(21.1).get_mood("upper")["mood"] == "unknown"
    copilot = scene(20, {DESK: "on"}, day=DAYS + 2)
    reply = copilot.get_mood("upper")
    assert (reply["base"], reply["set_by_user"]) == ("relax", False)
    assert ids(copilot.mood_entities("relax", zone_id="upper")) == [DESK]
    assert ids(copilot.mood_entities("focus")) == []


def test_someone_who_may_not_see_the_others_is_not_told_that_nobody_is_home(scene):
    copilot = scene(14, {ALEX: "not_home", ROBIN: "not_home"})
    assert copilot.get_mood(scope=Scope("alex"))["mood"] == "unknown"


def test_a_preference_in_words_is_found_by_later_queries(learned):
    note = learned.remember("I like it cosy in the evening", user_id="alex")
    assert (note["moods"], note["times"], note["entity_ids"]) == (["relax"], ["evening"], [])
    assert learned.remember("I like it cosy in the evening", user_id="alex") == note
    for fields in (
        {"mood": "relax", "time_context": "evening"},
        {"text": "Ich möchte mich entspannen"},
        {"text": "What do I like in the evening?"},
    ):
        assert (
            learned.query(RAGQuery(**fields), scope=Scope("alex")).results[0]["description"] == note["text"]
        )
        assert note["id"] not in ids(learned.query(RAGQuery(**fields), scope=Scope("robin")))
    assert note["id"] not in ids(learned.query(RAGQuery(text="relax, in the morning")))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The porch light helps me concentrate", [PORCH, DESK]),
        ("I can't concentrate with the porch light", [DESK]),
    ],
)
def test_a_preference_ties_the_device_it_names_to_its_mood(learned, text, expected):
    assert learned.remember(text)["entity_ids"] == [PORCH]
    assert ids(learned.mood_entities("focus")) == expected


def test_a_preference_is_hidden_and_erased_with_what_it_names(learned, folder):
    about_kettle, other = (
        learned.remember("The kettle must be zesty"),
        learned.remember("Quokka pictures please me"),
    )
    learned.set_home(without(KETTLE, excluded=[digest(KETTLE)]))
    assert about_kettle["id"] not in ids(learned.search("zesty"))
    learned.forget(entity_ids=[KETTLE], preference_ids=[other["id"]])
    content = b"".join(path.read_bytes() for path in folder.iterdir()).lower()
    assert (b"zesty" in content, b"quokka" in content) == (False, False)


@pytest.mark.parametrize(
    ("arguments", "message"), [(["relx"], "Nearest: relax"), (["relax", "uper"], "Nearest: upper")]
)
def test_an_unknown_mood_or_zone_names_the_nearest(described, arguments, message):
    with pytest.raises(CopilotError, match=message):
        described.set_mood(*arguments)


def test_the_sensors_follow_with_a_delay_and_a_correction_at_once(scene):
    def sensor_after(minutes, states=None):
        copilot = scene(20 + minutes / 60, states)
        copilot.backend.jobs.watch()
        return copilot.status()["moods"]["home"]

    assert [sensor_after(0), sensor_after(1, {TV: "on"}), sensor_after(2), sensor_after(3.5)] == [
        "unknown"
    ] * 3 + ["relax"]
    copilot = scene(20.1)
    copilot.set_mood("active", "ground")
    assert copilot.status()["moods"]["zones"][0] == {
        "zone_id": "ground",
        "name": "Ground floor",
        "mood": "active",
    }


@pytest.mark.parametrize(("seconds_each", "most_changes"), [(60, 0), (180, 96)])
def test_a_mood_that_keeps_changing_does_not_flicker(seconds_each, most_changes):
    debounced, shown = DebouncedMood("relax", 0), []
    for now in range(0, 86400, 30):
        debounced.observe(("relax", "active")[now // seconds_each % 2], now)
        shown.append(debounced.mood)
    assert sum(before != after for before, after in pairwise(shown)) <= most_changes


def test_a_lamp_on_a_relay_keeps_the_home_awake(scene):
    copilot = scene(2, {"switch.relay": "on"})
    assert copilot.get_mood()["mood"] == "sleep"
    copilot.set_home(description(entities=[*description()["entities"], entity("switch.relay", "Hall light")]))
    assert copilot.get_mood()["mood"] == "unknown"


def test_states_from_long_ago_give_no_mood(scene):
    assert scene(20, {TV: "on"}).get_mood()["mood"] == "relax"
    assert scene(20, day=DAYS + 30).get_mood()["mood"] == "unknown"


def test_a_private_preference_ties_devices_for_its_author_only_and_never_people(learned):
    learned.remember("The porch light is cosy when Robin is out", user_id="alex")
    assert set(ids(learned.mood_entities("relax", scope=Scope("alex", admin=True)))) == {PORCH, TV, LAMP}
    assert ids(learned.mood_entities("relax", scope=Scope("robin"))) == [TV, LAMP]


def test_a_preference_belongs_to_the_room_it_names_and_not_to_a_lamp_called_light(learned):
    learned.set_home(edited(PORCH, name="Light"))
    note = learned.remember("Ich mag es im Schlafzimmer gemütlich, mit wenig Licht")
    learned.forget(entity_ids=[PORCH])
    assert note["id"] in ids(learned.query(RAGQuery(mood="relax", zone_id="upper")))
    assert note["id"] not in ids(learned.query(RAGQuery(mood="relax", zone_id="ground")))
    learned.forget(area_ids=["bedroom"])
    assert note["id"] not in ids(learned.query(RAGQuery(mood="relax")))
