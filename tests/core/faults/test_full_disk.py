"""A limit on the size of files stands in for a full disk, since mounting a small one needs root."""

import resource

import pytest

from tests.core.sample_home import END, KETTLE, LIGHT, change
from tests.core.traces import traces

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limits another process")

IS_SCRUB_OWED = "SELECT value FROM facts WHERE name = 'scrub_owed'"
BATCH = {"changes": [change(LIGHT, ("on", "off")[n % 2], END + n * 10) for n in range(2000)]}


@pytest.fixture(autouse=True)
def _no_bytecode(monkeypatch):
    """Python would keep a cache file that the limit has cut short."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


def leave_room(sidecar, size=resource.RLIM_INFINITY):
    resource.prlimit(sidecar.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_nothing_is_acknowledged_reading_goes_on_and_it_recovers_by_itself(sidecar):
    sidecar.start()
    events = sidecar.api("status")["events"]
    leave_room(sidecar, 4096)  # Less than any write to the database takes.

    status, code, message = sidecar.refusal("events", BATCH)
    assert (status, code) == (503, "storage_failed")
    assert "free space" in message
    assert "free space" in sidecar.notices()["storage_failed"]
    for route in ("import", "add_documents"):
        status, reply = sidecar.upload(route, ("file", "large.txt", b"word " * 10_000))
        assert (status, reply["error"]["code"]) == (503, "storage_failed")
    assert sidecar.api("status")["events"] == events
    assert sidecar.api("ask", {"question": "How often was the kettle on on 3 March 2026?"})["value"] == 3

    leave_room(sidecar)
    assert sidecar.api("events", BATCH)["stored"] == 2000
    assert (sidecar.api("status")["events"], sidecar.notices()) == (events + 2000, {})
    sidecar.stop()


def test_an_upgrade_waits_for_room_and_a_forget_is_finished_later(sidecar, sql):
    sql("CREATE TABLE years_of_history AS SELECT zeroblob(4000000)")
    sidecar.launch(NEXT_RELEASE="1")
    leave_room(sidecar, 50_000)
    sidecar.wait_for_start()
    assert sidecar.send("GET", "/health")[0] == 200
    assert sidecar.refusal("info")[:2] == (503, "storage_failed")
    sidecar.until(lambda: not list(sidecar.folder.glob("*.before-upgrade*")))

    leave_room(sidecar)
    sidecar.wait_for_start(2)
    assert sidecar.api("status")["habits"] >= 3

    # Room for the deletion, but not for writing the whole file anew.
    leave_room(sidecar, 2_000_000)
    assert "The data is deleted" in sidecar.refusal("forget", {"entity_ids": [KETTLE]})[2]
    sidecar.kill()
    assert sql(IS_SCRUB_OWED) == [("true",)]
    sidecar.start(NEXT_RELEASE="1")
    assert (sql(IS_SCRUB_OWED), traces(sidecar.folder, "kettl")) == ([("false",)], [])
