"""The sidecar's own clock jumps by years. The machine's is never touched."""

import time

import pytest

from tests.core.sample_home import LIGHT, change

DECADE = 3650 * 86400


@pytest.fixture
def set_clock(sidecar, sql, tmp_path):
    """Returns once the night's work that the jump brings about is over."""
    offset = tmp_path / "clock"
    offset.write_text("0")
    sidecar.start(SHIFTED_CLOCK=str(offset))
    sidecar.until(lambda: sql("SELECT 1 FROM facts WHERE name = 'last_night'"))

    def jump(seconds):
        before = sidecar.api("status")["last_learned"]
        (draft := tmp_path / "draft").write_text(str(seconds))
        draft.replace(offset)
        sidecar.until(lambda: sidecar.api("status")["last_learned"] != before)

    return jump


def test_nothing_is_lost_and_all_goes_on_when_the_clock_is_right_again(sidecar, set_clock):
    def kept():
        statuses = {each["id"]: each["status"] for each in sidecar.api("habits")["habits"]}
        decided = sidecar.api("list_suggestions", {"status": "dismissed"})["total"]
        return statuses, decided, sidecar.api("list_findings", {"status": "dismissed"})["total"]

    def switch(state, at, since):
        return sidecar.api("events", {"changes": [change(LIGHT, state, at)], "synced": [since, at]})

    before, events, now = kept(), sidecar.api("status")["events"], time.time()

    set_clock(-DECADE)
    assert switch("on", now, now - 10)["refused"] == 1
    assert "future_events" in sidecar.notices()
    assert all(end < now - 10 for _, end in sidecar.api("sync")["synced"]), "so it is read back later"
    assert (kept()[0], sidecar.api("status")["events"]) == (before[0], events)

    # Home Assistant runs on the same machine, and jumps along.
    set_clock(DECADE)
    assert switch("on", now + DECADE, now)["stored"] == 1
    assert (kept()[0], sidecar.api("status")["events"]) == (before[0], events + 1)

    set_clock(0)
    assert switch("off", time.time(), now)["stored"] == 1
    assert (kept(), sidecar.notices()) == (before, {})
    assert sidecar.api("search", {"text": "kitchen light"})["results"][0]["state"] == "off"
    assert sidecar.api("sync")["synced"][-1][1] < now + 86400, "or no later gap would be filled"
    sidecar.stop()
