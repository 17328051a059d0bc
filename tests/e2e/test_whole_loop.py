"""A real Home Assistant and a real sidecar, each in its own process."""

import hashlib
import re
import shutil
import time
from urllib.request import ProxyHandler, build_opener

from devtools.home_assistant import HomeAssistant
from devtools.sidecar import Sidecar

LIGHT = "light.kitchen"
CONNECTED = "binary_sensor.home_copilot_connected"
RUN = "event.home_copilot_run"


class Household:
    """Switches the kitchen light, and remembers what the sidecar should know of it."""

    def __init__(self, ha):
        self.ha = ha
        self.did = []

    def switch(self, times):
        for _ in range(times):
            state = "off" if self.ha.state(LIGHT) == "on" else "on"
            if len(self.did) % 3 == 2:
                self.ha.call("demo_home.report", entity_id=LIGHT, state=state)
                self.did.append((state, "device"))
            else:
                self.ha.call(f"light.turn_{state}", entity_id=LIGHT)
                self.did.append((state, "user"))

    def check(self, sidecar):
        sidecar.wait_for("the changes", lambda: len(sidecar.stored.changes(LIGHT)) >= len(self.did))
        sidecar.wait_for("the backfill", lambda: len(sidecar.api("sync")["synced"]) == 1)
        assert causes(sidecar) == self.did


def causes(sidecar):
    return [(change.state, change.cause) for change in sidecar.stored.changes(LIGHT)]


def boil_a_kettle(ha, sidecar):
    """It is dated back, and `learn` stands in for the job, to spare the waiting."""
    power, now = "sensor.kettle_power", time.time()
    ha.api(
        f"states/{power}", {"state": "0", "attributes": {"device_class": "power", "unit_of_measurement": "W"}}
    )
    sidecar.wait_for(
        "the kettle", lambda: "kettle" in {t["kind"] for t in sidecar.api("list_things", {})["things"]}
    )
    drawn = {600: "0", 480: "2000", 300: "0"}
    changes = [{"entity_id": power, "state": watts, "at": now - age} for age, watts in drawn.items()]
    sidecar.api("events", {"changes": changes, "coverage": [[now - 600, now]]})
    sidecar.api("learn", {})
    ha.wait_for("the run to be told", lambda: ha.state(RUN) != "unknown")
    return ha.api(f"states/{RUN}")["attributes"]


def check_the_bundles_address(ha):
    """Browsers keep the file for a month, so its address must follow its content."""
    fetch = build_opener(ProxyHandler({})).open
    with fetch(ha.url) as page:
        [(path, version)] = set(
            re.findall(r"(/home_copilot/home-copilot\.js)\?v=(\w+)", page.read().decode())
        )
    with fetch(f"{ha.url}{path}") as bundle:
        assert hashlib.sha256(bundle.read()).hexdigest().startswith(version)


def test_each_change_is_stored_once_whatever_is_killed(tmp_path):
    with Sidecar(tmp_path) as sidecar, HomeAssistant(tmp_path, language="de") as ha:
        sidecar.start()
        ha.start()
        ha.add_integration("demo_home", history_days=0)
        household = Household(ha)
        household.switch(2)

        ha.add_integration("home_copilot", url=sidecar.url, token=sidecar.token)
        ha.wait_for("the connection", lambda: ha.state(CONNECTED) == "on")
        check_the_bundles_address(ha)
        household.switch(3)
        ha.call("light.turn_off", entity_id="light.porch")
        ha.call("automation.trigger", entity_id="automation.porch_light_on_at_sunset")
        household.check(sidecar)
        best = ha.ask("home_copilot.query", text="kitchen light")["results"][0]
        assert (best["entity_id"], best["state"]) == (LIGHT, "on")

        told = boil_a_kettle(ha, sidecar)
        assert (told["kind"], told["duration"], told["energy"]) == ("kettle", 180, 0.1)

        household.switch(3)
        sidecar.kill()
        household.switch(4)
        ha.wait_for("the loss to show", lambda: ha.state(CONNECTED) == "off")
        sidecar.start()
        household.check(sidecar)

        # With both down, the queue is lost and only the recorder knows.
        sidecar.kill()
        household.switch(5)
        ha.stop()
        recorder_copy = shutil.copy(ha.config / "home-assistant_v2.db", tmp_path / "recorder.db")
        ha.start()
        sidecar.start()
        household.check(sidecar)
        ha.wait_for("the connection", lambda: ha.state(RUN) != "unavailable")
        assert ha.api(f"states/{RUN}")["attributes"] == told, "What was told outlasts a restart"
        assert len(sidecar.stored.coverage()) == 2, "Home Assistant was not listening while it restarted"
        assert sidecar.stored.changes("light.porch")[-1].actor == "automation.porch_light_on_at_sunset"

        sidecar.command("import", recorder_copy)
        assert causes(sidecar) == household.did

    complaints = re.findall(r"(?:ERROR|WARNING) .*custom_components\.home_copilot.*", ha.log.read_text())
    assert complaints == []

    from_file = Sidecar(tmp_path / "from-file")
    from_file.command("import", recorder_copy)
    assert causes(from_file) == household.did
    assert from_file.stored.changes("light.porch")[-1].actor == "automation.porch_light_on_at_sunset"
