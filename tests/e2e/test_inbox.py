"""Deciding on suggestions and findings in the card."""

import re

import pytest
import yaml
from playwright.sync_api import expect

LAMP = "light.desk_lamp"
HASS = "document.querySelector('home-assistant').hass"


@pytest.fixture
def title(demo):
    """Of the suggestion that these tests decide on, and leave open."""
    listed = demo.sidecar.api("list_suggestions", {"status": "open"})["suggestions"]
    # Once it is created, it goes by the automation's name, which begins alike.
    return next(each["title"].partition(",")[0] for each in listed if each["action"].get("entity_id") == LAMP)


@pytest.fixture
def inbox(page):
    page.goto("/home-copilot/suggestions")
    return page.locator("home-copilot-suggestions")


def opened(inbox, text):
    entry = inbox.locator(".entry", has=inbox.page.locator(".title", has_text=text))
    if entry.get_attribute("open") is None:
        entry.locator("summary").first.click()
    return entry


def asked_to_create(inbox, title):
    opened(inbox, title).get_by_role("button", name="Create automation").click()
    return inbox.get_by_role("dialog")


def call_api(page, method, route):
    page.evaluate(f"([method, route]) => {HASS}.callApi(method, route)", [method, route])


def suggestion(sidecar, text):
    (found,) = (
        each
        for each in sidecar.api("list_suggestions", {"limit": 100, "time_format": "12"})["suggestions"]
        if text in each["title"]
    )
    return found


def automations(ha):
    return {
        state["attributes"].get("id")
        for state in ha.api("states")
        if state["entity_id"].startswith("automation.")
    }


def test_a_suggestion_shows_its_proof_and_becomes_an_automation(demo, page, inbox, title):
    ha, sidecar = demo
    offered = suggestion(sidecar, title)
    automation_id = offered["automation"]["id"]
    were_hits = [bool(example["action_at"]) for example in offered["replay"]["examples"]]

    entry = opened(inbox, title)
    expect(entry.locator(".week .seen")).to_have_count(sum(map(bool, offered["evidence"]["week_hours"])))
    expect(entry.locator(".lane.good i")).to_have_count(were_hits.count(True))
    expect(entry.locator(".lane.bad i")).to_have_count(were_hits.count(False))
    entry.get_by_text("YAML").click()
    assert yaml.safe_load(entry.locator("pre").inner_text()) == offered["automation"]

    dialog = inbox.get_by_role("dialog")
    entry.get_by_role("button", name="Create automation").click()
    dialog.get_by_role("button", name="Cancel").click()
    expect(dialog).to_have_count(0)
    assert automation_id not in automations(ha)

    entry.get_by_role("button", name="Create automation").click()
    dialog.get_by_role("button", name="Create").click()
    expect(entry).to_contain_text("Automation created")
    assert automation_id in automations(ha)
    assert ha.api(f"config/automation/config/{automation_id}") == offered["automation"]
    sidecar.wait_for("the automation", lambda: suggestion(sidecar, title)["status"] == "accepted")

    entry.get_by_role("link", name="Open in editor").click()
    expect(page.locator("ha-automation-editor")).to_contain_text(offered["automation"]["alias"])

    page.go_back()
    inbox.get_by_role("button", name="Created").click()
    opened(inbox, title).get_by_role("button", name="Delete automation").click()
    dialog.get_by_role("button", name="Delete").click()
    expect(entry).to_have_count(0)
    assert automation_id not in automations(ha)
    sidecar.wait_for("the suggestion's return", lambda: suggestion(sidecar, title)["status"] == "open")


def test_an_automation_that_is_deleted_elsewhere_is_no_longer_shown_as_created(demo, page, inbox, title):
    asked_to_create(inbox, title).get_by_role("button", name="Create").click()
    expect(opened(inbox, title)).to_contain_text("Automation created")

    call_api(
        page, "DELETE", f"config/automation/config/{suggestion(demo.sidecar, title)['automation']['id']}"
    )

    expect(inbox).not_to_contain_text("Automation created")
    expect(opened(inbox, title).get_by_role("button", name="Create automation")).to_be_visible()


def test_no_automation_is_made_for_a_device_that_has_gone_meanwhile(demo, page, inbox, title):
    ha, sidecar = demo
    offered = suggestion(sidecar, title)
    motion = offered["trigger"]["entity_id"]
    state = ha.state(motion)
    dialog = asked_to_create(inbox, title)

    call_api(page, "DELETE", f"states/{motion}")
    try:
        page.wait_for_function(f"(id) => !{HASS}.states[id]", arg=motion)
        dialog.get_by_role("button", name="Create").click()
        expect(inbox.get_by_role("alert")).to_contain_text(f"no longer has {motion}")
    finally:
        ha.call("demo_home.report", entity_id=motion, state=state)
    assert offered["automation"]["id"] not in (ha.config / "automations.yaml").read_text()


def test_an_automation_that_was_made_meanwhile_is_not_overwritten(demo, page, inbox, title):
    ha, sidecar = demo
    edited = {**suggestion(sidecar, title)["automation"], "description": "Edited elsewhere"}
    route = f"config/automation/config/{edited['id']}"
    dialog = asked_to_create(inbox, title)

    ha.api(route, edited)
    try:
        sidecar.wait_for("the automation", lambda: suggestion(sidecar, title)["status"] == "accepted")
        dialog.get_by_role("button", name="Create").click()
        expect(inbox.get_by_role("alert")).to_contain_text("exists already")
        assert ha.api(route) == edited
    finally:
        call_api(page, "DELETE", route)
        sidecar.wait_for("the suggestion's return", lambda: suggestion(sidecar, title)["status"] == "open")


def test_an_automation_that_does_not_load_is_reported_and_not_overwritten(demo, page, title):
    ha, sidecar = demo
    route = f"config/automation/config/{suggestion(sidecar, title)['automation']['id']}"
    configuration = ha.config / "configuration.yaml"
    usual = configuration.read_text()
    page.clock.install()
    page.goto("/home-copilot/suggestions")
    inbox = page.locator("home-copilot-suggestions")
    create = asked_to_create(inbox, title).get_by_role("button", name="Create")

    def has_given_up():
        page.clock.fast_forward(30_000)
        return inbox.get_by_role("alert").count()

    configuration.write_text(usual.replace("automation: !include automations.yaml", ""))
    try:
        with page.expect_response(lambda reply: route in reply.url and reply.request.method == "POST"):
            create.click()
        ha.wait_for("the card's patience", has_given_up)
        expect(inbox.get_by_role("alert")).to_contain_text("automation: !include automations.yaml")

        create.click()
        expect(inbox.get_by_role("alert")).to_contain_text("exists already")
    finally:
        call_api(page, "DELETE", route)
        configuration.write_text(usual)


def test_each_decision_is_kept_and_can_be_undone(demo, page, inbox, title):
    def decide(label, status):
        opened(inbox, title).get_by_role("button", name=label).click()
        demo.sidecar.wait_for(status, lambda: suggestion(demo.sidecar, title)["status"] == status)

    entry = opened(inbox, title)
    decide("Try for a week", "trial")
    expect(entry).to_contain_text("On trial until")
    running = suggestion(demo.sidecar, title)
    for label, message in (("Snooze", "Snoozed"), ("Dismiss", "Dismissed"), ("End trial", "Open again")):
        opened(inbox, title).get_by_role("button", name=label).click()
        expect(inbox).not_to_contain_text("On trial until")
        page.locator("ha-toast", has_text=message).get_by_role("button", name="Undo").click()
        expect(entry).to_contain_text("On trial until")
        restored = suggestion(demo.sidecar, title)
        assert (restored["until"], restored["trial"]["start"]) == (
            running["until"],
            running["trial"]["start"],
        )
    decide("End trial", "open")

    decide("Dismiss", "dismissed")
    expect(entry).to_have_count(0)
    page.locator("ha-toast", has_text="Dismissed").get_by_role("button", name="Undo").click()
    expect(entry).to_be_visible()

    decide("Snooze", "snoozed")
    expect(entry).to_have_count(0)
    inbox.get_by_role("button", name="Snoozed").click()
    expect(entry).to_contain_text("Snoozed until")
    decide("Reopen", "open")
    expect(inbox).to_contain_text("Nothing is snoozed")


def test_a_finding_shows_its_evidence_and_can_be_dismissed_and_reopened(demo, inbox):
    def listed(status):
        return [
            each
            for each in demo.sidecar.api("list_findings", {"status": status})["findings"]
            if each["kind"] == "undone"
        ]

    finding = listed("open")[0]
    entry = opened(inbox, finding["title"])
    expect(entry).to_contain_text(finding["advice"])
    expect(entry.locator(".lane.bad i")).to_have_count(finding["evidence"]["reversals"])
    expect(entry.get_by_role("link", name="Open in editor")).to_have_attribute(
        "href", re.compile("/automation/edit/.")
    )

    entry.get_by_role("button", name="Dismiss").click()
    expect(entry).to_have_count(0)
    assert [each["id"] for each in listed("dismissed")] == [finding["id"]]

    inbox.get_by_role("button", name="Dismissed").click()
    opened(inbox, finding["title"]).get_by_role("button", name="Reopen").click()
    expect(entry).to_have_count(0)
    assert not listed("dismissed")


def test_findings_beyond_ten_are_a_tap_away_and_go_with_their_automation(demo, page, inbox):
    route = "config/automation/config/many_missing"
    missing = [f"light.missing_{number}" for number in range(115)]
    action = {"action": "light.turn_on", "target": {"entity_id": missing}}
    shown = inbox.locator(".title", has_text="light.missing_")
    expect(inbox.locator(".entry").first).to_be_visible()

    demo.ha.api(route, {"alias": "Party", "triggers": [], "actions": [action]})
    try:
        inbox.get_by_role("button", name=re.compile(r"Show 1\d\d more findings")).click()
        expect(shown).to_have_count(len(missing))
    finally:
        call_api(page, "DELETE", route)
    expect(shown).to_have_count(0)
