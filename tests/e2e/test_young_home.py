"""The panel in a home of its own, which has too little history, loses its sidecar, and is forgotten."""

import pytest
from playwright.sync_api import expect

from devtools.browser import open_tab
from devtools.demo import start_demo
from devtools.home_assistant import HomeAssistant
from devtools.sidecar import Sidecar


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("young")
    with Sidecar(folder) as sidecar, HomeAssistant(folder) as ha:
        yield start_demo(ha, sidecar, history_days=2)


def test_it_says_what_it_has_seen_and_outlasts_the_sidecars_absence(demo, page):
    learning = demo.sidecar.api("overview", {})["learning"]
    main = open_tab(page, "suggestions")
    expect(main).to_contain_text("Still learning your home")
    expect(main).to_contain_text(learning["missing"][0]["message"])

    demo.sidecar.stop()
    expect(main).to_contain_text("Home CoPilot is not reachable")
    open_tab(page, "ask").get_by_role("textbox").fill("When was the front door last opened?")
    page.keyboard.press("Enter")
    expect(main.get_by_role("alert")).to_have_text("Home CoPilot is not reachable")

    open_tab(page, "zones")
    expect(main).to_contain_text("Home CoPilot is not reachable")
    demo.sidecar.start()
    expect(main).to_contain_text("Ground floor")


def test_a_preference_a_device_and_everything_are_forgotten(demo, page):
    ha, sidecar = demo

    def forget():
        main.get_by_role("dialog").get_by_role("button", name="Forget").click()
        expect(main.get_by_role("dialog")).to_have_count(0)

    ha.call("home_copilot.remember", text="I like the floor lamp dim")
    main = open_tab(page, "data")
    main.get_by_role("button", name="Forget I like the floor lamp dim").click()
    forget()
    assert not sidecar.api("overview", {})["preferences"]

    assert sidecar.stored.changes("light.kitchen")
    main.get_by_role("button", name="Devices").click()
    main.get_by_role("searchbox").fill("kitchen light")
    main.get_by_role("button", name="Forget Kitchen light").click()
    main.get_by_label("keep it out from now on").check()
    forget()
    expect(main).to_contain_text("Nothing found")
    assert not sidecar.stored.changes("light.kitchen")

    past = sidecar.stored.changes("light.hallway")[0]
    main.get_by_role("button", name="Forget everything").click()
    expect(main.get_by_role("dialog").get_by_role("button", name="Forget")).to_be_disabled()
    main.get_by_label("I understand").check()
    forget()
    assert past not in sidecar.stored.changes("light.hallway")
