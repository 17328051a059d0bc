"""Replaying in the panel, and the proof of the demo's suggestions against Home Assistant's own engine."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from devtools.browser import open_tab
from tests.e2e.panel import confirm

PASTED = """\
alias: Reading light
triggers: {trigger: time, at: 20:00:00}
conditions: {condition: time, weekday: [sat, sun]}
actions: {action: light.turn_on, entity_id: light.porch, data: {note: <b>bold</b>}}
"""


def seconds(runs):
    return [datetime.fromisoformat(run["at"]).timestamp() for run in runs]


def lane(main, name):
    return main.locator("section").first.locator(".lane", has_text=name)


def replayed(main, text):
    main.get_by_label("YAML").fill(text)
    main.get_by_role("button", name="Replay", exact=True).click()


def test_each_suggestion_runs_as_its_proof_says(demo):
    ha, sidecar = demo
    suggestions = sidecar.api("list_suggestions", {"status": "open", "limit": 100})["suggestions"]
    assert len(suggestions) >= 4
    for suggestion in suggestions:
        proof = suggestion["replay"]
        period = {side: proof[side] for side in ("start", "end")}
        engine = ha.ask("home_copilot.replay_automation", config=suggestion["automation_yaml"], **period)
        assert (engine["totals"]["runs"], engine["not_replayed"]) == (proof["runs"], []), suggestion["title"]
        # The recorded sun rises a little earlier or later than the one that is worked out.
        slack = 120 if "trigger: sun" in suggestion["automation_yaml"] else 1
        shown = seconds(proof["examples"])
        assert seconds(engine["runs"])[-len(shown) :] == pytest.approx(shown, abs=slack), suggestion["title"]


def test_an_edit_is_shown_beside_what_happened_and_saved_only_by_a_click(demo, page):
    main = open_tab(page, "replay")
    main.get_by_label("Period").select_option("7")
    main.get_by_label("Automation", exact=True).select_option(label="Porch light off at night")
    expect(lane(main, "As saved")).to_contain_text("7 runs")
    expect(lane(main, "What really happened")).to_contain_text("runs")
    expect(main.locator(".item").first).to_contain_text("Turn off")

    saved = main.get_by_label("YAML").input_value()
    replayed(main, saved + "conditions: {condition: time, weekday: [sat, sun]}\n")
    expect(lane(main, "With your edit")).to_contain_text("2 runs · 5 skipped")
    expect(main.locator(".item", has_text="the time or the day")).to_have_count(5)
    main.get_by_role("button", name="Last 24 hours").click()
    expect(lane(main, "As saved")).to_contain_text("1 run")
    main.get_by_role("button", name="Discard edits").click()
    expect(main.get_by_label("YAML")).to_have_value(saved)
    assert "conditions" not in demo.ha.api("config/automation/config/porch_light_off_at_night")

    main.get_by_label("Automation", exact=True).select_option("")
    replayed(main, PASTED.replace("trigger: time", "trigger: tide"))
    expect(main.get_by_role("alert")).to_contain_text("tide")
    expect(main.get_by_role("button", name="Save", exact=True)).to_be_disabled()
    replayed(main, PASTED)
    expect(lane(main, "Replayed")).to_contain_text("2 runs")
    expect(main.locator(".item", has_text="<b>bold</b>")).to_have_count(2)

    main.get_by_role("button", name="Save", exact=True).click()
    confirm(main, "Save")
    automation_id = demo.ha.api("states/automation.reading_light")["attributes"]["id"]
    route = f"config/automation/config/{automation_id}"
    try:
        expect(lane(main, "As saved")).to_contain_text("2 runs")
        replayed(main, main.get_by_label("YAML").input_value().replace("- sat\n", "- fri\n  - sat\n"))
        expect(lane(main, "With your edit")).to_contain_text("3 runs")
        main.get_by_role("button", name="Save", exact=True).click()
        confirm(main, "Save")
        expect(lane(main, "As saved")).to_contain_text("3 runs")
        assert "fri" in str(demo.ha.api(route)["conditions"])
    finally:
        page.evaluate(
            "(route) => document.querySelector('home-assistant').hass.callApi('DELETE', route)", route
        )


def test_the_tab_is_for_admins(open_page, member_token):
    page = open_page(member_token)
    page.goto("/home-copilot/replay/automation.porch_light_off_at_night")
    expect(page.locator("home-copilot-replay")).to_contain_text("For administrators only")
    expect(page.get_by_role("link", name="Replay")).to_have_count(0)
