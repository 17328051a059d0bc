"""The panel's own pages, and what holds for all of them."""

import re

import pytest
from playwright.sync_api import Error, expect

from devtools.browser import PHONE, send
from tests.e2e.panel import CONTENT, add_files, confirm, show

MANUAL = """
<h1>Dishwasher manual</h1>
<p>Load the plates into the lower basket, and the glasses into the upper one.</p>
<h2 style="break-before: page">Error codes</h2>
<p>E24 means that the drain filter is blocked. Rinse it under the tap.</p>
"""
CHECKLIST = """
title: Drain care
criteria:
  - id: filter
    title: The filter is explained
    goal: The manual says what to do about a blocked drain filter.
    query: blocked drain filter
    rule: {type: phrase, met_if: [rinse it]}
"""
MARKUP = '<img src="x" class="smuggled"><b class="smuggled">{{ 7 * 7 }}'


def remove_document(main, name):
    main.get_by_role("button", name=f"Remove {name}").click()
    confirm(main, "Remove")


def test_a_manual_is_uploaded_searched_checked_asked_and_removed(demo, page):
    page.set_content(MANUAL)
    manual = page.pdf()
    main = show(page, "documents")
    add_files(main, **{"Spülmaschine.pdf": manual, "torn.pdf": manual[:200]})
    main.get_by_role("combobox", name="About the device").select_option(label="Dishwasher · Kitchen")
    confirm(main, "Add")

    expect(main.get_by_role("alert")).to_contain_text("torn.pdf")
    expect(main.locator(".item", has_text="Spülmaschine.pdf")).to_contain_text("Dishwasher · 2 pages")

    main.get_by_role("searchbox").fill("E24")
    main.get_by_role("searchbox").press("Enter")
    expect(main.locator("home-copilot-document-search")).to_contain_text("Spülmaschine.pdf · page 2")

    main.get_by_role("combobox", name="Checklist").select_option(label="Your own (YAML)")
    main.get_by_role("textbox", name="The checklist as YAML").fill(CHECKLIST)
    main.get_by_role("button", name="Run").click()
    expect(main).to_contain_text("Drain care: Met")
    main.get_by_text("The filter is explained").click()
    expect(main.locator("home-copilot-checklist blockquote").first).to_contain_text("drain filter is blocked")

    show(page, "ask").get_by_role("textbox").fill("What does E24 mean on the dishwasher?")
    page.keyboard.press("Enter")
    expect(main.locator(".answer")).to_contain_text("drain filter is blocked")

    remove_document(show(page, "documents"), "Spülmaschine.pdf")
    assert "Spülmaschine.pdf" not in {
        each["file"] for each in demo.sidecar.api("list_documents", {})["documents"]
    }


def test_a_zone_is_made_changed_used_to_filter_habits_and_deleted(demo, page):
    def own_zones():
        zones = demo.sidecar.api("list_zones", {})["zones"]
        return {zone["name"]: set(zone["areas"]) for zone in zones if zone["kind"] == "custom"}

    main = show(page, "zones")
    main.get_by_role("button", name="Add zone").click()
    main.get_by_role("button", name="Kitchen").click()
    main.get_by_label("Name").fill("upstairs")
    expect(main.get_by_role("button", name="Save")).to_be_disabled()
    main.get_by_label("Name").fill("Wet rooms")
    confirm(main, "Save")
    main.get_by_role("button", name="Edit Wet rooms").click()
    main.get_by_role("button", name="Bathroom").click()
    confirm(main, "Save")
    assert own_zones()["Wet rooms"] == {"kitchen", "bathroom"}

    show(page, "habits").get_by_role("combobox").select_option(label="Wet rooms")
    expect(main.locator(".entry", has_text="the desk lamp")).to_have_count(0)
    main.get_by_role("searchbox").fill("coffee")
    expect(main.locator("home-copilot-habits .title").filter(has_not_text="Coffee machine")).to_have_count(0)
    expect(main.locator(".title", has_text="Coffee machine").first).to_be_visible()

    show(page, "zones").get_by_role("button", name="Delete Wet rooms").click()
    confirm(main, "Delete")
    assert "Wet rooms" not in own_zones()


def test_someone_who_is_no_admin_can_look_but_not_change(demo, open_page, member_token):
    page = open_page(member_token)
    changing = re.compile(
        "Create automation|Dismiss$|Snooze$|Try for|Learn now|Choose files|Add zone|^Forget"
    )
    for tab in CONTENT:
        main = show(page, tab)
        expect(main.get_by_role("button", name=changing, include_hidden=True)).to_have_count(0)
    expect(show(page, "suggestions")).to_contain_text("Only administrators can decide on these.")

    expect(show(page, "things")).to_contain_text("An administrator can answer this.")
    expect(main.get_by_role("button", name="Yes", exact=True)).to_have_count(0)
    main.locator("a.item", has_text="dryer").press("Enter")
    expect(main.get_by_role("region", name="Sources")).to_contain_text("Worked out from its power")
    expect(main.get_by_role("button", name=re.compile("Edit|source"))).to_have_count(0)

    show(page, "data").get_by_role("button", name="Entities").click()
    main.get_by_role("searchbox").fill("person.")
    expect(main.locator(".item")).to_have_text([re.compile("person.sam")])

    first = demo.sidecar.api("list_suggestions", {"status": "open"})["suggestions"][0]
    with pytest.raises(Error, match="unauthorized"):
        send(page, "home_copilot/update_suggestion", suggestion_id=first["id"], status="dismissed")


def test_every_tab_fits_a_small_phone_in_german(open_page):
    page = open_page(language="de", viewport=PHONE, color_scheme="dark", has_touch=True)
    sticking_out = """(elements) => elements
        .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > innerWidth)
        .map((each) => each.outerHTML)"""
    for tab in CONTENT:
        assert show(page, tab).locator("*").evaluate_all(sticking_out) == [], tab
    expect(show(page, "suggestions").get_by_role("button", name="Automation erstellen").first).to_be_visible()
    expect(page.locator("home-copilot-suggestions .title", has_text="ausschalten").first).to_be_visible()


def test_markup_in_names_and_documents_stays_text(demo, page):
    def rename(entity, area):
        send(page, "config/entity_registry/update", entity_id="light.hallway", name=entity)
        send(page, "config/area_registry/update", area_id="hallway", name=area)
        demo.sidecar.wait_for(
            "the names",
            lambda: area in {each["name"] for each in demo.sidecar.api("list_zones", {})["areas"]},
        )

    def expect_as_text(part):
        expect(part).to_contain_text(MARKUP)
        expect(page.locator(".smuggled")).to_have_count(0)

    rename(f"Lamp {MARKUP}", f"Room {MARKUP}")
    try:
        for tab in ("suggestions", "habits", "zones", "data"):
            expect_as_text(show(page, tab))

        main = show(page, "ask")
        main.get_by_role("textbox").fill(f"When was Lamp {MARKUP} last on?")
        page.keyboard.press("Enter")
        expect(main.locator(".answer")).to_be_visible()
        expect_as_text(main.locator(".question"))

        add_files(show(page, "documents"), **{"<b class=smuggled>.txt": f"The descaler is {MARKUP}".encode()})
        confirm(main, "Add")
        expect(main.locator(".item", has_text="<b class=smuggled>.txt")).to_be_visible()
        main.get_by_role("searchbox").fill("descaler")
        page.keyboard.press("Enter")
        expect_as_text(main.locator("blockquote").first)
        remove_document(main, "<b class=smuggled>.txt")
    finally:
        rename(None, "Hallway")
