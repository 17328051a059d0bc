"""The sample home with something in every table, and what a user can see of it."""

import tempfile
from pathlib import Path
from unittest.mock import patch

from copilot_core.copilot import Copilot
from copilot_core.services.housekeeping import tidy
from tests.core import sample_home
from tests.core.documents import papers
from tests.core.sample_home import AUTOMATION, KETTLE, LAMP, MOTION, PORCH, START, at, change, entity
from tests.core.stored import thin

DAYS = 21
THERMOMETER, DAYLIGHT, FORGOTTEN = (
    "sensor.quince_store",
    "sensor.office_daylight",
    "switch.forgotten_long_ago",
)
DRYER = "sensor.tumble_dryer_power"
FROST_GUARD, GONE = "automation.frost_guard", "light.sold_last_year"
PREFERENCES = (
    "I like the kettle on in the morning",
    "Keep the quince store cool",
    "Dim the floor lamp to relax",
)
_HOUR = 3600


def description():
    home = sample_home.description()
    home["entities"] += [
        entity(THERMOMETER, "Quince store", "kitchen", aliases=["Apfelkammer"], device_class="temperature",
               unit="°C", state_class="measurement"),
        entity(DAYLIGHT, "Office daylight", "office", device_class="illuminance", unit="lx"),
        entity(DRYER, "Tumble dryer power", device_class="power", unit="W"),
        entity(FROST_GUARD, "Frost guard", reads=[{"entity_id": THERMOMETER}],
               controls=[{"entity_id": KETTLE}]),
        entity("automation.old", "Old rule", controls=[{"entity_id": GONE}]),
        entity(FORGOTTEN, "Forgotten long ago"),
    ]  # fmt: skip
    return home


def history():
    """The thermometer falls silent a few days before the end."""
    batch = sample_home.history(range(DAYS))
    batch["changes"] += [
        change(entity_id, str(10 + hour % 7), START + hour * _HOUR + 1)
        for entity_id, days in ((THERMOMETER, DAYS - 4), (DAYLIGHT, DAYS))
        for hour in range(days * 24)
    ]
    batch["changes"] += [
        change(DRYER, watts, at(day, hours))
        for day in range(DAYS)
        for hours, watts in ((9, "900"), (10, "0"))
    ]
    run = {"at": at(DAYS - 1, 1), "context": {"id": "run"}}
    batch["runs"] = [{"kind": "automation", "entity_id": AUTOMATION, "trigger_entity_id": MOTION, **run}]
    batch["calls"] = [{"service": "light.turn_off", "entity_ids": [PORCH], **run}]
    return batch


def _busy_hours():
    """Enough readings to be summed up."""
    changes = [change(THERMOMETER, str(10 + n % 7), START + _HOUR + n + 2.5) for n in range(9000)]
    return [{"changes": changes[:4500]}, {"changes": changes[4500:]}]


def fill(folder):
    with Copilot(folder) as copilot, tempfile.TemporaryDirectory() as files:
        copilot.set_settings({"learn_days": 60, "embedding": {"provider": "local"}})
        copilot.set_home(sample_home.edited(LAMP, new_id="light.before_its_rename"))
        copilot.set_home(description())
        copilot.forget(entity_ids=[FORGOTTEN])
        copilot.add_events({**history(), "synced": [START, at(DAYS, 0)]})
        stop = {"kind": "state", "entity_ids": [THERMOMETER], "below": 5}
        ending = {"entity_id": FROST_GUARD, "at": at(DAYS - 1, 6), "outcome": "condition", "stops": [stop]}
        copilot.add_events({"endings": [ending], "watched": [at(DAYS - 1, 0), at(DAYS, 0)]})
        hours = [{"at": START - n * _HOUR, "minimum": 8, "maximum": 9, "mean": 8.5} for n in (2, 1)]
        copilot.add_statistics(
            {"entity_id": THERMOMETER, "unit": "°C", "synced": [START - 2 * _HOUR, START], "hours": hours}
        )
        thin(copilot, DAYLIGHT)
        for batch in _busy_hours():
            copilot.add_events(batch)
        tidy(copilot.backend.services)
        copilot.learn()
        copilot.set_thing("room_bedroom", sources={"temperature": [THERMOMETER]})
        copilot.set_thing(KETTLE, name="Tea kettle", sources={"running": [KETTLE]})
        with patch("time.time", return_value=at(DAYS, 0)):
            lately = [change(DRYER, "900", at(DAYS - 1, 23)), change(DRYER, "0", at(DAYS - 1, 23.8))]
            copilot.add_events({"changes": lately})
            copilot.backend.jobs.follow()
        copilot.set_zone("Cosy corner", ["living_room", "office"])
        for text in PREFERENCES:
            copilot.remember(text, user_id="alex")
        copilot.set_mood("relax", user_id="alex")
        for suggestion in copilot.suggestions()["suggestions"]:
            if status := {KETTLE: "dismissed", LAMP: "accepted"}.get(suggestion["action"]["entity_id"]):
                copilot.update_suggestion(suggestion["id"], status, user_id="alex")
        copilot.backend.jobs.check()
        silent = next(each for each in copilot.findings()["findings"] if each["entity_id"] == THERMOMETER)
        copilot.dismiss_finding(silent["id"])
        for name, text, device_id in (("kettle.md", papers.KETTLE, "plug"), ("bulbs.txt", papers.LAMP, None)):
            (path := Path(files, name)).write_text(text)
            copilot.documents.add([path], device_id=device_id, user_id="alex")
        copilot.search("kettle")
        # Back to the environment's choice, so that only tests which want the model wait for it.
        copilot.set_settings({"learn_days": 60})


def holdings(copilot):
    """What no fault and no upgrade may lose, in the terms of the public API."""
    return {
        "instance_id": copilot.info()["instance_id"],
        "events": copilot.status()["events"],
        "synced": copilot.sync_state()["synced"],
        "habits": sorted(habit["id"] for habit in copilot.habits()["habits"]),
        "decisions": {
            status: sorted(each["id"] for each in copilot.suggestions(status=status)["suggestions"])
            for status in ("accepted", "dismissed")
        },
        "dismissed_findings": [each["id"] for each in copilot.findings(status="dismissed")["findings"]],
        "zones": sorted(zone["zone_id"] for zone in copilot.panel.list_zones()["zones"]),
        "documents": sorted(each["document_id"] for each in copilot.documents.list()["documents"]),
    }
