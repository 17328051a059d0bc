"""Which change set a run off, and what has to be stored to tell."""

from datetime import datetime

import pytest

from benchmarks.traffic import context_id
from devtools.stored import Stored
from tests.core.sample_home import AUTOMATION, DESK, PORCH, START, ZONE, change, description

T = START + 1000


def made(at):
    return {"id": context_id(at)}


@pytest.mark.parametrize(
    ("before", "answered_after", "stored"),
    [
        pytest.param(-60, 0.25, 0, id="at once"),
        pytest.param(-60, 4, 1, id="slowly"),
        pytest.param(0.125, 0.25, 1, id="after another change"),
    ],
)
def test_a_commanded_change_that_sets_a_run_off(empty, folder, before, answered_after, stored):
    command, at = {**made(T), "user_id": "alex"}, T + answered_after
    run = {**made(at + 5), "parent_id": command["id"]}
    desk = [("on", -99, made(T - 99)), ("off", before, made(T + before))]
    desk += [("on", answered_after, command), ("off", answered_after + 1, made(at + 1))]
    empty.set_home(description())
    empty.add_events(
        {
            "changes": [
                change(PORCH, "off", START, context=made(START)),
                *(change(DESK, state, T + after, context=context) for state, after, context in desk),
                change(PORCH, "on", at + 6, context=run),
            ],
            "runs": [
                {
                    "kind": "automation",
                    "entity_id": AUTOMATION,
                    "at": at + 5,
                    "context": run,
                    "trigger_kind": "state",
                    "trigger_entity_id": DESK,
                }
            ],
            "coverage": [[START, T + 99]],
        }
    )

    answer = empty.ask(f"Why did {PORCH} turn on?", now=datetime.fromtimestamp(T + 99, ZONE).isoformat())

    assert "It runs when the desk lamp turns on" in answer["answer"]
    of_others = Stored(folder).rows("SELECT context_id FROM contexts WHERE context_id != ?", run["id"])
    assert of_others == [(command["id"],)] * stored
