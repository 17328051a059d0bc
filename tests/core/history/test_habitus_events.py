import json

import pytest

from copilot_core.copilot import CopilotError
from tests.core.sample_home import LIGHT, recent_changes

LINES = [
    {
        "ts": 1772344800000,
        "key": f"{LIGHT}:off",
        "entity_id": LIGHT,
        "transition": ":off",
        "context": {"hour": "7"},
    },
    {"v": 1, "ts": "2026-03-01T06:01:00+00:00", "kind": "heartbeat", "entity_count": 4},
    {
        "v": 1,
        "ts": "2026-03-01T06:02:00Z",
        "kind": "call_service",
        "service": {"domain": "", "entity_ids": []},
    },
    {
        "v": 1,
        "ts": "2026-03-01T06:02:01Z",
        "kind": "state_changed",
        "entity_id": LIGHT,
        "new": {"state": "on"},
        "trigger": "automation",
    },
    {
        "ts": "2026-03-01T06:03:00Z",
        "type": "state_changed",
        "entity_id": LIGHT,
        "user_id": "alex",
        "attributes": {"new_state": "off"},
    },
    {"ts": "2026-03-01T06:04:00Z", "type": "chat", "text": "hello"},
]


def test_the_three_shapes_may_be_mixed(described, write):
    report = described.import_files([write("events.jsonl", "\n\n".join(map(json.dumps, LINES)))])
    assert (report["files"][0]["kind"], report["files"][0]["stored"]) == ("habitus_events", 3)
    assert [(c["at"][11:19], c["state"], c["cause"]["kind"]) for c in recent_changes(described, LIGHT)] == [
        ("07:02:01", "on", "automation"),
        ("07:03:00", "off", "user"),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"ts": 17723', "not a complete JSON object"),
        ('{"ts": 1772344800000}', "not a Habitus event"),
        ('{"ts": "soon", "entity_id": "light.a", "transition": ":on"}', "'soon' is not a date"),
        ('{"ts": 1772344800000, "transition": ":on"}', "entity_id: is required"),
    ],
)
def test_a_bad_line_is_named(described, write, line, message):
    with pytest.raises(CopilotError, match=f"line 2: .*{message}"):
        described.import_files([write("events.jsonl", f"{json.dumps(LINES[0])}\n{line}")])
    assert described.status()["events"] == 0
