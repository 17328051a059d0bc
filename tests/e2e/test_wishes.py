"""Wishes are typed, confirmed and seen to fire, in a home of its own that they may change."""

import time

import pytest
from playwright.sync_api import expect

from devtools.browser import open_tab, send
from devtools.demo import start_demo
from devtools.home_assistant import HomeAssistant
from devtools.sidecar import Sidecar


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wishes")
    with Sidecar(folder) as sidecar, HomeAssistant(folder) as ha:
        yield start_demo(ha, sidecar, history_days=1)


class Wishing:
    def __init__(self, demo, page):
        self.ha, self.page, self.main = demo.ha, page, open_tab(page, "suggestions")

    def type(self, text):
        self.main.get_by_role("textbox", name="Wish for an automation").fill(text)
        self.page.keyboard.press("Enter")

    def create(self, text, title):
        self.type(text)
        entry = self.main.locator(".entry", has=self.page.locator(".title", has_text=title))
        expect(entry.locator(".kind.wish")).to_be_visible()
        before = self.automations()
        entry.get_by_role("button", name="Create automation").click()
        assert self.automations() == before
        self.main.get_by_role("dialog").get_by_role("button", name="Create").click()
        expect(self.main.get_by_role("dialog")).to_have_count(0)
        self.ha.wait_for("the automation", lambda: self.automations() > before)

    def automations(self):
        return {
            each["entity_id"] for each in self.ha.api("states") if each["entity_id"].startswith("automation.")
        }

    def report(self, **states):
        """The keys are entity ids, with two underscores for the dot."""
        for key, state in states.items():
            self.ha.call("demo_home.report", entity_id=key.replace("__", "."), state=state)

    def sees(self, entity_id, state):
        return self.ha.wait_for(f"{entity_id} to be {state}", lambda: self.ha.state(entity_id) == state)

    def notices(self):
        return [each["message"] for each in send(self.page, "persistent_notification/get")]


@pytest.fixture
def home(demo, page):
    return Wishing(demo, page)


def test_a_state_that_lasts(home):
    home.report(binary_sensor__bedroom_window="off", light__bedside_lamp="on")
    home.create(
        "Turn off the bedside lamp when the bedroom window has been open for 2 seconds", "bedroom window"
    )
    home.report(binary_sensor__bedroom_window="on")
    assert home.ha.state("light.bedside_lamp") == "on"
    home.sees("light.bedside_lamp", "off")


def test_a_limit_each_way_in_german(home):
    home.report(sensor__bathroom_humidity="50", switch__bathroom_fan="off")
    home.create(
        "Lüfter an, wenn die Luftfeuchtigkeit im Bad über 70 % steigt, und unter 60 wieder aus", "fan"
    )
    for humidity, state in (("75", "on"), ("65", "on"), ("55", "off")):
        home.report(sensor__bathroom_humidity=humidity)
        home.sees("switch.bathroom_fan", state)


def test_the_last_one_to_leave(home):
    def move(name, state):
        home.ha.api(
            f"states/device_tracker.{name}_phone", {"state": state, "attributes": {"source_type": "router"}}
        )
        home.sees(f"person.{name}", state)

    for name in ("alex", "sam"):
        move(name, "home")
    home.report(light__kitchen="on")
    home.create("When everyone has left, turn off the kitchen light", "last person leaves")
    move("alex", "not_home")
    assert home.ha.state("light.kitchen") == "on"
    move("sam", "not_home")
    home.sees("light.kitchen", "off")


def test_a_light_for_a_while(home):
    home.report(binary_sensor__front_door="off", light__porch="off")
    home.create("When the front door opens, put the porch light on for 2 seconds", "2 seconds later")
    home.report(binary_sensor__front_door="on")
    home.sees("light.porch", "on")
    home.sees("light.porch", "off")


def test_a_notice_when_an_appliance_has_finished(demo, home):
    """The run is dated back, and `learn` stands in for the job, to spare the waiting."""
    power, now = "sensor.kettle_power", time.time()
    home.ha.api(
        f"states/{power}", {"state": "0", "attributes": {"device_class": "power", "unit_of_measurement": "W"}}
    )
    demo.sidecar.wait_for("the kettle", lambda: "kettle" in str(demo.sidecar.api("list_things", {})))
    home.create("Tell me when the kettle is done", "kettle has finished")
    drawn = {600: "0", 480: "2000", 300: "0"}
    changes = [{"entity_id": power, "state": watts, "at": now - age} for age, watts in drawn.items()]
    demo.sidecar.api("events", {"changes": changes, "coverage": [[now - 600, now]]})
    demo.sidecar.api("learn", {})
    home.ha.wait_for("the notice", lambda: "The kettle has finished." in home.notices())


def test_a_lock_is_refused_and_the_wish_stays_in_the_field(home):
    home.type("Lock the front door at 11pm")
    expect(home.main.locator("home-copilot-wish .answer")).to_contain_text("do not write automations")
    expect(home.main.get_by_role("textbox", name="Wish for an automation")).to_have_value(
        "Lock the front door at 11pm"
    )
