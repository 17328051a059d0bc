import json
import re

import pytest

from copilot_core.copilot import CopilotError, Scope
from copilot_core.habits.describing import HabitDescriber
from copilot_core.habits.model import TimeTrigger
from copilot_core.home.model import Home
from copilot_core.home.privacy import digest
from copilot_core.language.wording import Locale
from copilot_core.things.model import Things
from tests.core import sample_home
from tests.core.sample_home import BLIND, DESK, KETTLE, LAMP, LIGHT, MOTION, PORCH, ROBIN, TV, rule

ALEX = Scope(user_id="alex")
ONLY_TV = Scope(user_id="alex", entity_ids=frozenset({TV, LAMP}))


def actions(listing):
    return {habit["action"]["entity_id"] for habit in listing["habits"]}


def missing(overview):
    return [item["code"] for item in overview["learning"]["missing"]]


def by_name(items):
    return {item["name"]: item for item in items}


def test_pages_hold_every_habit_once_and_the_strongest_first(learned):
    everything = learned.panel.list_habits(limit=100)
    paged = [
        habit
        for offset in range(0, everything["total"], 2)
        for habit in learned.panel.list_habits(limit=2, offset=offset)["habits"]
    ]
    assert paged == everything["habits"]
    assert {habit["id"] for habit in paged} == {habit["id"] for habit in learned.habits()["habits"]}
    strengths = [habit["confidence"] + habit["evidence"]["lower_bound"] for habit in paged]
    assert strengths == pytest.approx(sorted(strengths, reverse=True), abs=0.003)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"kind": "routine", "zone_id": "Upstairs"}, {BLIND}),
        ({"entity_id": MOTION}, {LIGHT}),
        ({"zone_id": "kitchen"}, {LIGHT, KETTLE}),
        ({"text": "LIVING tele"}, {LAMP}),
        ({"text": "Bewegung", "language": "de"}, {LIGHT}),
        ({"text": "'; DROP TABLE facts"}, set()),
    ],
)
def test_habits_are_filtered(learned, filters, expected):
    assert actions(learned.panel.list_habits(**filters)) == expected


def test_an_area_is_not_taken_for_a_zone_or_floor_of_its_name_or_id(learned):
    home = sample_home.description()
    home["floors"] = [*home["floors"], {"floor_id": "kitchen", "name": "Kitchen"}]
    home["areas"] = [
        {**area, "floor_id": "kitchen"} if area["area_id"] == "bedroom" else area for area in home["areas"]
    ]
    learned.set_home(home)

    assert actions(learned.panel.list_habits(area_id="kitchen")) == {LIGHT, KETTLE}
    assert actions(learned.panel.list_habits(zone_id="kitchen")) == {BLIND}


@pytest.mark.parametrize(
    ("time", "language", "words"),
    [
        ("00:05", "en", "Around 12:05 AM"),
        ("07:30", "en", "Around 7:30 AM"),
        ("12:00", "en", "Around 12:00 PM"),
        ("23:59", "de", "Gegen 11:59 PM"),
    ],
)
def test_a_time_on_the_twelve_hour_clock(time, language, words):
    home = Home(sample_home.ZONE, "en", {}, {})
    assert (
        HabitDescriber(Things(home, {}), Locale(language=language, time_format="12")).moment(
            TimeTrigger(time)
        )
        == words
    )


def test_every_listing_keeps_to_the_readers_clock(learned):
    for read in (learned.panel.list_habits, learned.panel.graph, learned.suggestions):
        assert re.search(r"Around \d\d:\d\d,", json.dumps(read()))
        assert not re.search(r'Around [\d:]+,|"moment": "[\d:]+"', json.dumps(read(time_format="12")))


def test_the_revision_follows_a_new_name_but_no_event(learned):
    before = learned.status()["revision"]
    learned.add_events({"changes": [sample_home.change(LIGHT, "on", sample_home.END)]})
    assert learned.status()["revision"] == before
    learned.set_home(sample_home.edited(LIGHT, name="Worktop"))
    assert learned.status()["revision"] != before


def test_the_counts_by_status_outlast_the_status_filter(learned):
    listing = learned.panel.list_habits(status="faded")
    assert (listing["total"], listing["habits"]) == (0, [])
    assert listing["counts"]["active"] == learned.status()["habits"]


def test_habits_and_their_counts_are_the_askers(learned):
    everyone, own = learned.panel.list_habits(), learned.panel.list_habits(scope=ALEX)
    assert (ROBIN, "home", PORCH, "on") in map(rule, everyone["habits"])
    assert "robin" not in json.dumps(own).lower()
    assert own["total"] == own["counts"]["active"] == len(own["habits"]) < everyone["total"]
    with pytest.raises(CopilotError, match="Unknown entity"):
        learned.panel.list_habits(entity_id=ROBIN, scope=ALEX)


@pytest.mark.parametrize(
    "filters",
    [
        {"limit": 0},
        {"status": "open"},
        {"zone_id": "attic"},
        {"area_id": "upper"},
        {"time_format": "13"},
        {"colour": "red"},
    ],
)
def test_a_bad_filter_is_named(described, filters):
    with pytest.raises(CopilotError, match=next(iter(filters)).removesuffix("_id")):
        described.panel.list_habits(**filters)


def test_zones_list_their_areas_as_far_as_the_asker_sees_them(described):
    described.set_zone("Cosy", ["living_room", "bedroom"])
    listing = described.panel.list_zones()
    assert [(zone["name"], zone["kind"], zone["areas"]) for zone in listing["zones"]] == [
        ("Ground floor", "floor", ["kitchen", "living_room"]),
        ("Upstairs", "floor", ["bedroom", "office"]),
        ("Cosy", "custom", ["living_room", "bedroom"]),
    ]
    assert by_name(listing["areas"])["Kitchen"]["entities"] == 3
    limited = described.panel.list_zones(scope=ONLY_TV)
    assert [zone["areas"] for zone in limited["zones"]] == [["living_room"], ["living_room"]]
    assert list(by_name(limited["areas"])) == ["Living room"]


def test_the_overview_counts_what_is_stored(learned, stored):
    overview = learned.panel.overview(include_entities=True)
    totals, forgettable = overview["stored"], overview["forgettable"]
    assert totals["events"] == learned.status()["events"] == sum(e["events"] for e in forgettable["entities"])
    assert (totals["entities"], totals["devices"], totals["areas"], totals["days"]) == (12, 1, 4, 35)
    assert totals["first_event"] == "2026-03-02T00:00:00+01:00"
    assert by_name(forgettable["devices"])["Kettle"]["events"] == len(stored(KETTLE))
    assert overview["learning"]["state"] == "ready"
    assert learned.panel.overview()["forgettable"] is None


def test_forgetting_an_area_erases_what_the_overview_announced(learned):
    kitchen = by_name(learned.panel.overview(include_entities=True)["forgettable"]["areas"])["Kitchen"]
    erased = learned.forget(area_ids=[kitchen["area_id"]])
    assert erased == {name: kitchen[name] for name in erased} != dict.fromkeys(erased, 0)
    assert "kitchen" not in json.dumps(learned.panel.overview(include_entities=True)).lower()


def test_the_overview_holds_nothing_of_what_the_asker_may_not_see(learned, stored):
    learned.remember("No music before nine", user_id="robin")
    learned.remember("The Kettle is too loud")
    learned.remember("Warm light is best", user_id="alex")
    own = learned.panel.overview(include_entities=True, scope=ALEX)
    assert [each["text"] for each in own["preferences"]] == ["Warm light is best", "The Kettle is too loud"]
    assert own["stored"]["events"] == learned.status()["events"] - len(stored(ROBIN))
    assert own["stored"]["database_bytes"] is None
    assert "robin" not in json.dumps(own).lower()
    limited = learned.panel.overview(include_entities=True, scope=ONLY_TV)
    assert limited["stored"]["events"] == len(stored(TV)) + len(stored(LAMP))
    assert not any(word in json.dumps(limited).lower() for word in ("kitchen", "kettle", "by hand"))


def test_admins_learn_of_history_that_outlasts_its_entity(learned):
    learned.remember("The Kettle is too loud")
    learned.set_home(sample_home.without(DESK, KETTLE, excluded=[digest(KETTLE)]))
    overview = learned.panel.overview(include_entities=True)
    assert [e["entity_id"] for e in overview["forgettable"]["entities"] if e["removed"]] == [DESK]
    assert overview["stored"]["excluded_entities"] == 1
    assert "kettle" not in json.dumps(overview).lower()
    assert DESK not in json.dumps(learned.panel.overview(include_entities=True, scope=ALEX))


def test_a_new_home_says_step_by_step_what_is_missing(empty):
    assert missing(empty.panel.overview()) == ["home"]
    empty.set_home(sample_home.description())
    overview = empty.panel.overview()
    assert (overview["learning"]["state"], missing(overview)) == ("empty", ["history"])
    empty.add_events(sample_home.history(range(2)))
    assert missing(empty.panel.overview()) == ["days", "run", "areas"]
    empty.learn()
    learning = empty.panel.overview(language="de")["learning"]
    assert (learning["state"], learning["days_observed"], learning["days_needed"]) == ("learning", 2, 12)
    assert (
        learning["seen"][0]
        == f"Bisher gesehen: 10 Entitäten und {empty.status()['events']} Ereignisse in 2 Tagen."
    )
    assert [item["code"] for item in learning["missing"]] == ["days", "areas"]


def test_a_home_of_thermometers_is_told_that_time_alone_will_not_help(described):
    readings = [
        sample_home.change("sensor.office_temperature", "20", sample_home.at(day, 0)) for day in (0, 20)
    ]
    described.add_events({"changes": readings})
    assert missing(described.panel.overview()) == ["actions", "sensors"]
