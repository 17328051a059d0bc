import json
import time

import pytest
import yaml

from copilot_core.copilot import Copilot, CopilotError, Scope
from copilot_core.suggestions import inbox
from tests.core.sample_home import (
    AUTOMATION,
    BLIND,
    DAYS,
    DESK,
    END,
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
    history,
    rule,
    rules,
    without,
)

KITCHEN, EVENING, COMING_HOME = (
    (MOTION, "on", LIGHT, "on"),
    (TV, "on", LAMP, "on"),
    (ROBIN, "home", PORCH, "on"),
)
DAY = 86400


def suggested(copilot, status="open", **options):
    return {rule(each): each for each in copilot.suggestions(status=status, **options)["suggestions"]}


def decide(copilot, which, status, **options):
    return copilot.update_suggestion(rules(copilot)[which]["id"], status, **options)["suggestion"]


def with_automation(**details):
    return description(entities=[*without(AUTOMATION)["entities"], entity(AUTOMATION, "Mine", **details)])


@pytest.fixture
def clock(monkeypatch):
    return lambda now: monkeypatch.setattr(time, "time", lambda: now)


def test_habits_done_by_hand_are_suggested_by_effort_saved_with_a_replay(learned):
    found = suggested(learned)
    assert found.keys() >= {KITCHEN, EVENING, COMING_HOME, (None, None, BLIND, "closed")}
    assert all(which[0] != which[2] or each["trigger"]["for_seconds"] for which, each in found.items())
    saved = [each["saved_per_week"] for each in found.values()]
    assert saved == sorted(saved, reverse=True)
    # Three times a day, on and off
    assert found[KITCHEN]["saved_per_week"] == pytest.approx(42, abs=4)
    replay = found[EVENING]["replay"]
    assert replay["start"] > "2026-03-24"
    assert replay["runs"] == replay["hits"] + replay["misses"] == len(replay["examples"]) >= 10
    assert found[EVENING]["description"].startswith(
        "When the television turns on, switch on the floor lamp (40% brightness), but only between 16:30 and "
        "22:30. It would have run"
    )
    assert yaml.safe_load(found[EVENING]["automation_yaml"]) == found[EVENING]["automation"]
    assert learned.status()["suggestions"] == len(found)


def test_a_german_home_gets_german_suggestions(learned):
    learned.set_home(description(language="de"))
    automation = suggested(learned)[KITCHEN]["automation"]
    assert (
        automation["alias"] == "Wenn „Kitchen motion“ Bewegung meldet: „Kitchen light“ einschalten, und mehr"
    )
    assert "Sie wäre in" in automation["description"]


def test_the_list_is_short_and_paged(learned, monkeypatch):
    monkeypatch.setattr(inbox, "MOST_OPEN", 3)
    everything = learned.suggestions()
    page = learned.suggestions(limit=1, offset=1)
    assert (everything["total"], page["total"], page["suggestions"]) == (3, 3, everything["suggestions"][1:2])


def test_an_empty_list_says_what_was_seen_and_is_needed(described):
    described.add_events(history(range(3)))
    described.learn()
    assert "in 3 days" in described.suggestions()["note"]


def test_what_an_automation_or_a_program_does_is_never_suggested_back(described):
    batch = history()
    batch["runs"] = [
        {
            "kind": "automation",
            "entity_id": AUTOMATION,
            "at": c["at"] - 1,
            "context": c["context"],
            "trigger_kind": "sun",
        }
        for c in batch["changes"]
        if c["entity_id"] == BLIND
    ]
    described.set_settings({"program_users": ["alex"]})
    described.add_events(batch)
    described.learn()
    assert {device for _, _, device, _ in suggested(described)} == {LIGHT, KETTLE, PORCH}


def test_a_lamp_in_three_groups_gives_one_suggestion(described):
    groups = [entity(f"light.group_{n}", f"Group {n}", members=[LAMP] if n else []) for n in range(3)]
    described.set_home(description(entities=[*description()["entities"], *groups]))
    batch = history()
    batch["changes"] += [
        {**c, "entity_id": g["entity_id"], "at": c["at"] + 0.05}
        for c in batch["changes"]
        if c["entity_id"] == LAMP
        for g in groups
    ]
    described.add_events(batch)
    described.learn()
    assert [which for which in suggested(described) if TV in which or "group" in str(which)] == [EVENING]


SAFETY = {"labels": [{"label_id": "x1", "name": "aicp.role.safety"}]}


@pytest.mark.parametrize(
    ("home", "device"),
    [
        ({**edited(LAMP, labels=["x1"]), **SAFETY}, LAMP),
        (description(devices=[{"device_id": "plug", "labels": ["x1"]}], **SAFETY), KETTLE),
        (description(areas=[{"area_id": "kitchen", "name": "Kitchen", "labels": ["x1"]}], **SAFETY), LIGHT),
        (edited(BLIND, device_class="garage"), BLIND),
        (edited(KETTLE, name="Garagentor"), KETTLE),
        (
            description(
                entities=[*edited(KETTLE, members=["valve.gas"])["entities"], entity("valve.gas", "Gas")]
            ),
            KETTLE,
        ),
    ],
)
def test_a_safety_device_is_never_the_action(learned, home, device):
    assert device in {which[2] for which in suggested(learned)}
    learned.set_home(home)
    assert device not in {which[2] for which in suggested(learned)}


def test_a_name_never_becomes_a_template(learned):
    learned.set_home(edited(LIGHT, name="{{ states('lock.door') }} {% x %}: 'a'\n- b"))
    suggestion = suggested(learned)[KITCHEN]
    assert "{" not in suggestion["automation_yaml"]
    assert yaml.safe_load(suggestion["automation_yaml"]) == suggestion["automation"]


def test_someones_comings_and_goings_are_suggested_only_to_them_and_admins(learned, clock):
    assert COMING_HOME in suggested(learned, scope=Scope("robin"))
    assert "robin" not in json.dumps(learned.suggestions(scope=Scope("alex"))).lower()
    decide(learned, COMING_HOME, "trial")
    clock(time.time() + 8 * DAY)
    learned.backend.jobs.watch()
    assert learned.status()["news"][-1]["title"] == "A suggestion's trial is over."


@pytest.mark.parametrize("status", ["accepted", "snoozed", "dismissed"])
def test_a_decision_survives_relearning_a_rename_a_merge_and_a_restart(learned, folder, status):
    decided = decide(learned, KITCHEN, status)
    learned.add_events(history(range(DAYS, DAYS + 5)))
    learned.set_home(edited(LIGHT, new_id="light.galley"))
    learned.learn()
    learned.set_home(description(entities=[*without(LIGHT)["entities"], entity("light.new", "New")]))
    learned.merge_entity("light.galley", "light.new")
    learned.close()
    with Copilot(folder) as restarted:
        restarted.learn()
        assert [(each["id"], which[2]) for which, each in suggested(restarted, status).items()] == [
            (decided["id"], "light.new")
        ]
        assert "light.new" not in {which[2] for which in suggested(restarted)}


def test_a_snooze_ends_and_a_dismissal_can_be_undone(learned, clock, sql):
    decide(learned, KITCHEN, "snoozed", days=3)
    decide(learned, EVENING, "dismissed", user_id="robin")
    assert sql("SELECT target FROM edges WHERE type = 'avoided_by'") == [("user:robin",)]
    clock(time.time() + 4 * DAY)
    assert (KITCHEN in suggested(learned), EVENING in suggested(learned)) == (True, False)
    decide(learned, EVENING, "open")
    assert EVENING in suggested(learned)
    assert sql("SELECT target FROM edges WHERE type = 'avoided_by'") == []


def test_a_trial_watches_for_a_week_and_reports(learned, clock):
    clock(END)
    assert decide(learned, EVENING, "trial")["trial"]["description"] == "The trial has only just begun."
    later = history(range(DAYS, DAYS + 9))
    later["changes"] = [
        c
        for c in later["changes"]
        if c["entity_id"] != LAMP or not at(DAYS + 1, 4) < c["at"] < at(DAYS + 3, 4)
    ]
    clock(END + 9 * DAY)
    learned.add_events(later)
    clock(END + 2 * DAY)
    running = suggested(learned, "trial")[EVENING]["trial"]
    assert (running["runs"], running["hits"], running["finished"]) == (2, 1, False)
    clock(END + 9 * DAY)
    report = suggested(learned)[EVENING]["trial"]
    assert (report["description"], report["finished"]) == (
        # Once it has switched the lamp on in vain, the next two evenings find it on.
        "It would have run 5 times in 1 week; 4 times you did the same; once not.",
        True,
    )
    learned.backend.jobs.watch()
    assert learned.status()["news"][-1]["type"] == "trial_finished"


@pytest.mark.parametrize(
    ("before", "options", "mistake"),
    [
        *(("trial", {}, mistake) for mistake in ("snoozed", "dismissed", "open", "trial")),
        *(("snoozed", {"days": 90}, mistake) for mistake in ("snoozed", "open")),
        ("dismissed", {}, "open"),
        (None, {}, "trial"),
    ],
)
def test_undo_restores_the_decision_whole(learned, clock, sql, before, options, mistake):
    clock(END)
    if before:
        decide(learned, EVENING, before, user_id="robin", **options)
    clock(END + 3 * DAY)
    learned.add_events(history(range(DAYS, DAYS + 2)))
    shown, stored = suggested(learned, None)[EVENING], sql("SELECT * FROM decisions")
    assert before != "trial" or shown["trial"]["runs"] == 2

    decide(learned, EVENING, mistake, user_id="alex")

    assert decide(learned, EVENING, mistake, undo=True) == shown
    assert sql("SELECT * FROM decisions") == stored


def test_undo_leaves_alone_what_has_happened_since(learned, sql):
    decide(learned, EVENING, "snoozed", user_id="robin")
    decide(learned, EVENING, "dismissed")
    with pytest.raises(CopilotError, match="can no longer be undone"):
        decide(learned, EVENING, "snoozed", undo=True)

    learned.forget(entity_ids=[ROBIN])

    with pytest.raises(CopilotError, match="can no longer be undone"):
        decide(learned, EVENING, "dismissed", undo=True)
    assert sql("SELECT status, user_id FROM decisions") == [("dismissed", None)]


def test_the_list_says_how_many_wait(learned, monkeypatch):
    total = learned.suggestions()["total"]
    monkeypatch.setattr(inbox, "MOST_OPEN", 2)
    assert learned.suggestions()["waiting"] == total - 2
    assert learned.suggestions(scope=Scope(entity_ids=frozenset()))["waiting"] == 0


def test_news_is_a_few_items_told_once(learned):
    news = learned.status()["news"]
    assert [(item["number"], item["type"]) for item in news] == [
        (1, "suggestion"),
        (2, "suggestion"),
        (3, "suggestion"),
    ]
    learned.learn()
    assert learned.status()["news"] == news


def test_once_its_automation_exists_a_habit_is_automated_and_not_suggested(learned):
    habit_id = rules(learned)[KITCHEN]["id"]
    learned.set_home(with_automation(suggestion_id=habit_id, controls=[{"entity_id": LIGHT}]))
    learned.learn()
    assert KITCHEN in rules(learned, "automated")
    assert KITCHEN not in suggested(learned)
    accepted = suggested(learned, "accepted")[KITCHEN]
    assert (accepted["automation_entity_id"], accepted["warnings"]) == (AUTOMATION, [])
    assert (accepted["title"], accepted["replay"], accepted["saved_per_week"]) == ("Mine", None, None)
    with pytest.raises(CopilotError, match="Delete it first"):
        learned.update_suggestion(habit_id, "open")
    learned.set_home(description())
    assert KITCHEN in suggested(learned)


@pytest.mark.parametrize(("actions", "is_offered"), [(["turn_on"], False), ([], False), (["turn_off"], True)])
def test_what_a_new_automation_of_the_users_own_does_is_not_offered(learned, actions, is_offered):
    controls = [{"entity_id": LIGHT, "actions": actions}]
    learned.set_home(with_automation(reads=[{"entity_id": MOTION}], controls=controls))
    assert (KITCHEN in suggested(learned)) == is_offered
    assert learned.status()["suggestions"] == len(suggested(learned))


def test_a_routine_that_an_automation_has_just_taken_over_is_not_offered(described):
    batch = history()
    last = [c for c in batch["changes"] if (c["entity_id"], c["state"]) == (BLIND, "closed")][-2:]
    for closing in last:
        closing["context"] = {"id": f"run {closing['at']}"}
    batch["runs"] = [
        {"kind": "automation", "entity_id": AUTOMATION, "at": c["at"] - 1, "context": c["context"]}
        for c in last
    ]
    described.add_events(batch)
    described.learn()
    assert (None, None, BLIND, "closed") in rules(described).keys() - suggested(described).keys()


def warnings(copilot, which):
    return [(warning["kind"], warning["entity_id"]) for warning in suggested(copilot)[which]["warnings"]]


def test_it_warns_of_a_shared_device_and_of_a_loop(learned):
    assert (warnings(learned, COMING_HOME), warnings(learned, EVENING)) == (
        [("shares_device", AUTOMATION)],
        [],
    )
    learned.set_home(with_automation(reads=[{"entity_id": LAMP}], controls=[{"entity_id": TV}]))
    assert warnings(learned, EVENING) == [("loop", AUTOMATION)]


def test_it_warns_of_an_automation_that_drives_the_device_the_other_way(described):
    batch = history()
    switched_on = [c["at"] for c in batch["changes"] if (c["entity_id"], c["state"]) == (PORCH, "on")]
    batch["runs"] = [
        {"kind": "automation", "entity_id": AUTOMATION, "at": moment + 30, "context": {"id": str(moment)}}
        for moment in switched_on
    ]
    batch["changes"] += [change(PORCH, "off", run["at"] + 1, context=run["context"]) for run in batch["runs"]]
    described.add_events(batch)
    described.learn()
    assert warnings(described, COMING_HOME) == [("fights", AUTOMATION)]


def test_forgetting_a_device_erases_the_decisions_about_it(learned, sql):
    decide(learned, KITCHEN, "dismissed")
    learned.forget(entity_ids=[LIGHT])
    assert sql("SELECT * FROM decisions") == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"suggestion_id": "nope"}, "Unknown suggestion 'nope'"),
        ({"status": "maybe"}, "status: expected one of"),
        ({"days": 3}, "only with the status snoozed"),
    ],
)
def test_a_bad_decision_is_refused(learned, arguments, message):
    with pytest.raises(CopilotError, match=message):
        learned.update_suggestion(
            **{"suggestion_id": rules(learned)[KITCHEN]["id"], "status": "dismissed", **arguments}
        )


def test_habitus_candidates_import_with_their_states(learned, write):
    def candidate(state, first, then, **more):
        return {
            "candidate_id": state,
            "state": state,
            "metadata": {"antecedent": {"full": first}, "consequent": {"full": then}},
            **more,
        }

    decide(learned, (LIGHT, "on", KETTLE, "on"), "accepted")
    candidates = [
        candidate("dismissed", f"media_player.turn_on:{TV}", f"light.turn_on:{LAMP}"),
        candidate("deferred", f"binary_sensor.on:{MOTION}", f"light.turn_on:{LIGHT}", retry_after=4e9),
        candidate("accepted", f"light.turn_on:{DESK}", f"switch.turn_on:{KETTLE}"),
        candidate("pending", f"light.turn_off:{DESK}", f"light.turn_on:{LAMP}"),
        candidate("dismissed", f"light.turn_on:{LIGHT}", f"switch.turn_on:{KETTLE}"),
        candidate("offered", f"light.toggle:{DESK}", f"light.turn_on:{LAMP}"),
    ]
    (report,) = learned.import_files(
        [write("candidates.json", json.dumps({"candidates": candidates}))], only="rules"
    )["files"]
    assert (report["kind"], report["refused"], len(report["warnings"])) == ("habitus_candidates", 1, 2)
    assert suggested(learned, "dismissed").keys() == {EVENING}
    assert suggested(learned, "snoozed")[KITCHEN]["until"].startswith("2096")
    assert suggested(learned, "accepted").keys() == {(DESK, "on", KETTLE, "on"), (LIGHT, "on", KETTLE, "on")}
    assert (DESK, "off", LAMP, "on") in rules(learned, "unconfirmed").keys() - suggested(learned).keys()


def test_a_replay_counts_only_the_days_with_data(described):
    described.add_events(history(range(17)))
    described.add_events(history(range(200, 204)))
    described.learn()
    kitchen = suggested(described)[KITCHEN]
    assert " in 1 week" in kitchen["replay"]["description"]
    assert kitchen["saved_per_week"] > 15


def test_what_an_automation_does_is_told_as_that_automation_with_its_own_trigger(described):
    batch = history()
    lit = [c for c in batch["changes"] if (c["entity_id"], c["state"]) == (KETTLE, "on")]
    seen = [c["at"] for c in batch["changes"] if (c["entity_id"], c["state"]) == (MOTION, "on")]
    # The light comes on in between, and so fits the kettle as well as the motion does.
    for each, motion in zip(lit, seen, strict=True):
        each["at"] = motion + 15
    run = {
        "kind": "automation",
        "entity_id": AUTOMATION,
        "trigger_kind": "state",
        "trigger_entity_id": MOTION,
    }
    batch["runs"] = [{**run, "at": c["at"] - 15, "context": c["context"]} for c in lit]
    batch["changes"].sort(key=lambda each: each["at"])
    described.add_events(batch)

    learned = described.learn()

    habits = described.habits()["habits"]
    (retold,) = (each for each in habits if rule(each)[2:] == (KETTLE, "on"))
    assert (retold["trigger"]["entity_id"], retold["automation_entity_id"]) == (MOTION, AUTOMATION)
    assert "by “Porch at dusk”" in retold["description"]
    assert learned["habits"] == sum(each["status"] == "active" for each in habits)
