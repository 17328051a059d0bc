"""A screen that is open while the home changes, or while the sidecar hangs."""

from contextlib import suppress

import pytest
from playwright.sync_api import expect

from devtools.browser import add_dashboard, open_tab, send
from devtools.process import ServerError

GRAPH = {"type": "custom:home-copilot-brain-graph", "view": "list"}


@pytest.fixture
def set_zone(demo):
    """Whatever zones it has made are gone after the test."""
    made = {}

    def save(name, *areas, zone_id=None):
        zone_id = demo.sidecar.api("zones", {"name": name, "areas": areas, "zone_id": zone_id})["zone_id"]
        made[zone_id] = name
        return zone_id

    yield save
    for zone_id, name in list(made.items()):
        with suppress(ServerError):
            save(name, zone_id=zone_id)


def test_deleting_the_zone_that_tabs_are_filtered_by_shows_the_whole_home(page, set_zone):
    zone_id = set_zone("Damp", "bathroom")
    main = open_tab(page, "graph")
    main.get_by_label("Zone").select_option(label="Damp")
    open_tab(page, "habits").get_by_role("combobox").select_option(label="Damp")
    desk = main.locator(".entry", has_text="the desk lamp")
    expect(main.locator(".entry").first).to_be_visible()
    expect(desk).to_have_count(0)

    set_zone("Damp", zone_id=zone_id)

    expect(main).to_contain_text("“Damp” no longer exists")
    expect(main.get_by_role("combobox")).to_have_value("")
    expect(desk.first).to_be_visible()
    expect(open_tab(page, "graph")).to_contain_text("“Damp” no longer exists")
    expect(main.get_by_label("Zone")).to_have_value("")
    expect(main.locator("canvas")).to_be_visible()


def test_an_area_and_a_zone_of_one_name_each_give_their_own_habits(page, set_zone):
    set_zone("Kitchen", "bedroom")
    main = open_tab(page, "habits")
    for place, own, other in (("Area", "Coffee machine", "Bedside"), ("Zone", "Bedside", "Coffee machine")):
        main.get_by_role("combobox").select_option(label=f"Kitchen ({place})")
        expect(main.locator(".title", has_text=other)).to_have_count(0)
        expect(main.locator(".title", has_text=own).first).to_be_visible()


def test_cards_keep_their_zone_when_it_is_renamed(page, set_zone):
    zone_id = set_zone("Büro & Bad", "office", "bathroom")
    path = add_dashboard(page, "zone-cards", GRAPH, {**GRAPH, "zone": "Büro & Bad"})
    page.goto(f"{path}?edit=1")
    page.get_by_role("button", name="Edit", exact=True).first.click()
    page.locator("hui-form-editor ha-selector-select", has_text="Zone").click()
    page.locator("hui-form-editor").get_by_text("Büro & Bad (Zone)").click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("hui-form-editor")).to_have_count(0)
    saved = send(page, "lovelace/config", url_path="zone-cards")["views"][0]["cards"]
    assert saved[0]["zone"] == f"zone:{zone_id}"

    set_zone("Daytime", "office", "bathroom", zone_id=zone_id)
    page.goto(path)

    cards = page.locator("home-copilot-brain-graph")
    expect(cards.locator("select[aria-label=Zone] option:checked")).to_have_text(["Daytime", "Daytime"])
    expect(cards.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("tab", ["habits", "zones", "data"])
def test_an_open_tab_follows_a_new_name(open_page, member_token, page, tab):
    main = open_tab(open_page(member_token), tab)
    expect(main).to_contain_text("Office")
    send(page, "config/area_registry/update", area_id="office", name="Studio")
    try:
        expect(main.locator(".entry, .item").filter(has_text="Studio").first).to_be_visible()
    finally:
        send(page, "config/area_registry/update", area_id="office", name="Office")
    expect(main).not_to_contain_text("Studio")


def test_a_dialog_can_be_left_while_the_sidecar_hangs(demo, page, set_zone):
    zone_id = set_zone("Damp", "bathroom")
    main = open_tab(page, "zones")
    main.get_by_role("button", name="Delete Damp").click()
    dialog = main.get_by_role("dialog")

    with demo.sidecar.frozen():
        dialog.get_by_role("button", name="Delete").click()
        dialog.get_by_role("button", name="Close").click()
        expect(dialog).to_have_count(0)
        expect(page.locator("ha-toast")).to_contain_text("in the background")

    expect(main.get_by_role("button", name="Delete Damp")).to_have_count(0)
    assert zone_id not in {zone["zone_id"] for zone in demo.sidecar.api("list_zones", {})["zones"]}


def test_rules_follow_the_clock_in_the_profile(page):
    main = open_tab(page, "habits")
    main.get_by_role("searchbox").fill("bedroom blinds")
    blinds = main.locator(".title", has_text="the bedroom blinds are opened by").first
    expect(blinds).to_contain_text("Around 7:15 AM,")
    send(page, "frontend/set_user_data", key="language", value={"language": "en", "time_format": "24"})
    try:
        expect(blinds).to_contain_text("Around 07:15,")
    finally:
        send(page, "frontend/set_user_data", key="language", value={"time_format": "language"})
