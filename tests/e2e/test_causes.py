"""Causes, against the Home Assistant that is installed."""

import re
from importlib import import_module
from pathlib import Path

import homeassistant.components
import pytest
import yaml

from copilot_core.history.effects import EFFECTS, LEVELS, TRANSITIONS
from custom_components.home_copilot.feed.facts import REQUESTED_LEVELS

STATES = {
    "alarm_control_panel": "AlarmControlPanelState",
    "camera": "CameraState",
    "cover": "CoverState",
    "lawn_mower": "LawnMowerActivity",
    "lock": "LockState",
    "media_player": "MediaPlayerState",
    "vacuum": "VacuumActivity",
    "valve": "ValveState",
}
# No command leads to these.
UNASKED = {"error", "streaming"}


@pytest.mark.parametrize("domain", EFFECTS)
def test_each_service_of_a_domain_has_an_outcome(domain):
    described = Path(homeassistant.components.__file__).parent / domain / "services.yaml"
    services = {name for name in yaml.safe_load(described.read_text()) if not name.startswith(".")}
    assert services - {"reload"} <= EFFECTS[domain].keys()


@pytest.mark.parametrize(("domain", "enum"), STATES.items())
def test_each_state_is_reached_by_a_service_and_each_way_has_an_end(domain, enum):
    states = set(getattr(import_module(f"homeassistant.components.{domain}"), enum))
    reached = {state for each in EFFECTS[domain].values() for state in (*(each.goals or ()), *each.steps)}
    assert states - reached <= UNASKED | ({"idle"} if domain == "camera" else set())
    lasting = {"cleaning", "mowing", "playing", "recording", "streaming"}
    assert {state for state in states if state.endswith("ing")} - lasting == set(TRANSITIONS.get(domain, ()))


def test_the_integration_sends_the_levels_that_the_sidecar_reads():
    assert set(LEVELS) == REQUESTED_LEVELS


def test_the_towel_rail_is_explained_by_what_switched_it_on(demo):
    answer = demo.ha.ask("home_copilot.ask", question="Why did the towel rail turn off last week on Tuesday?")

    assert re.search(
        r"“Save power at night”\. It runs when the towel rail has been on for 5 seconds\. "
        r"The towel rail turned on .* at 05:45\. That was the automation “Warm the towels”",
        answer["answer"],
    )
    assert [(result["state"], result["cause"]["entity_id"]) for result in answer["results"]] == [
        ("off", "automation.save_power_at_night"),
        ("on", "automation.warm_the_towels"),
    ]
