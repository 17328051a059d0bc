import threading
from dataclasses import replace

import pytest
from msgspec import structs

from copilot_core.ask import pipeline, service
from copilot_core.ask.agents import AGENTS
from copilot_core.copilot import CopilotError
from copilot_core.figures.query import Period, Subject
from copilot_core.parsing.understanding import understand
from tests.core.ask.home import HALL, SECRET, iso

HOW_LONG, WHY = "How long was the desk lamp on yesterday?", "Why is the desk lamp on?"


@pytest.fixture
def rig(monkeypatch):
    """Puts other work in the place of an agent's, which it is handed."""

    def put(name, work, **fields):
        real = next(agent for agent in AGENTS if agent.name == name)
        rigged = real._replace(run=lambda task: work(task, real.run), **fields)
        monkeypatch.setattr(pipeline, "AGENTS", [rigged if a.name == name else a for a in pipeline.AGENTS])

    return put


def test_the_events_follow_the_stages(ask):
    events = []
    answer = ask(WHY, conversation_id="c", on_event=events.append)
    assert [(event["type"], event["stage"]) for event in events] == [
        *[("stage", 0), ("hypothesis", 0), ("stage", 1), ("stage", 2), ("stage", 3)],
        *[("agent_complete", 3), ("agent_complete", 3), ("stage", 4), ("stage", 5), ("result", 5)],
    ]
    assert {(event["session_id"], event["query_id"]) for event in events} == {("c", answer["query_id"])}
    assert (events[3]["data"], events[-1]["data"]) == ({"agents": ["causes", "habits"]}, answer)


def test_a_critical_gap_stops_the_pipeline(ask):
    events = []
    ask("Is the light on?", on_event=events.append)
    assert [event["type"] for event in events] == ["stage", "hypothesis", "result"]


def test_agents_run_side_by_side(ask, rig):
    both = threading.Barrier(2)
    for name in ("causes", "habits"):
        rig(name, lambda task, run: (both.wait(10), run(task))[1])
    assert (ask(WHY)["status"], ask(WHY)["warnings"]) == ("answered", [])


def test_an_agent_that_fails_is_named_and_does_not_sink_the_answer(ask, rig):
    rig("habits", lambda task, run: 1 / 0)
    answer = ask(WHY)
    assert answer["status"] == "answered" and "The habits agent failed" in answer["warnings"][0]


def test_an_agent_that_hangs_is_left_behind(ask, rig):
    released = threading.Event()
    rig("habits", lambda task, run: released.wait(60) and None, seconds=0.05)
    answer = ask(WHY)
    released.set()
    assert (answer["status"], answer["warnings"]) == ("answered", ["The habits agent ran out of time."])


def test_a_mismatch_is_tried_again(ask, rig):
    values = [-1]
    rig("history", lambda task, run: replace(run(task), value=values.pop()) if values else run(task))
    answer = ask(HOW_LONG)
    assert (answer["value"], answer["validation"]) == (
        7200,
        {"passed": True, "problems": [], "retried": True},
    )


def test_a_mismatch_that_stays_is_warned_of(ask, rig):
    rig("history", lambda task, run: replace(run(task), value=5))
    answer = ask(HOW_LONG)
    assert answer["validation"]["problems"] == ["The value is not the one in the evidence."]
    assert answer["answer"].endswith("I could not confirm this answer.") and answer["confidence"] == 0.5


def test_an_answer_about_another_device_is_withheld(ask, rig):
    rig("history", lambda task, run: replace(run(task), results=[task.result(SECRET, "", value=7200)]))
    assert (ask(HOW_LONG)["status"], ask(HOW_LONG)["results"]) == ("no_data", [])


@pytest.mark.parametrize(
    "changes",
    [
        {"of": Subject(entity=HALL)},
        {"period": Period(relative="today")},
        {"period": Period(relative="yesterday", hours=("00:00", "10:00"))},
        {"period": None},
        {"while_": ()},
    ],
)
def test_a_query_that_drops_a_part_of_the_question_gives_no_answer(ask, monkeypatch, changes):
    def misread(*given):
        turn = understand(*given)
        query = structs.replace(turn.question.query, **changes)
        return replace(turn, question=replace(turn.question, query=query))

    question = "How long was the desk lamp on while Kim was away yesterday?"
    assert ask(question)["value"] == 7200
    monkeypatch.setattr(service, "understand", misread)
    answer = ask(question)
    assert (answer["status"], answer["value"], answer["history_query"]) == ("no_data", None, None)
    assert answer["validation"]["problems"] == ["The query leaves out a part of the question."]


@pytest.mark.parametrize(
    ("question", "value", "problem"),
    [
        (HOW_LONG, 25 * 3600, "impossible"),
        (HOW_LONG, "on", "not the kind"),
        (HOW_LONG, float("nan"), "not the kind"),
        ("How often did the garage open yesterday?", -1, "impossible"),
        ("On how many days was the hall light on last week?", 8, "impossible"),
        ("When did the garage open yesterday?", iso("30 12:00"), "outside the period"),
        ("When did the garage open yesterday?", 2, "not the kind"),
    ],
)
def test_a_value_that_the_measure_cannot_have_is_noticed(ask, rig, question, value, problem):
    def work(task, run):
        report = run(task)
        return replace(report, value=value, found=replace(report.found, value=value))

    rig("history", work)
    (noticed,) = ask(question)["validation"]["problems"]
    assert problem in noticed


def test_a_figure_is_no_yes_or_no(ask, rig):
    rig("history", lambda task, run: run(replace(task, question=replace(task.question, verdict=None))))
    problems = ask("Did the garage open yesterday?")["validation"]["problems"]
    assert problems == ["The answer does not say yes or no."]


def test_cancelling_ends_the_work(ask, rig):
    cancelled, stopped, events = threading.Event(), threading.Event(), []

    def work(task, run):
        cancelled.set()
        try:
            return run(task)
        except CopilotError:
            stopped.set()
            raise

    rig("history", work)
    with pytest.raises(CopilotError, match="withdrawn"):
        ask(HOW_LONG, cancelled=cancelled, on_event=events.append)
    assert stopped.wait(30) and (events[-1]["type"], events[-1]["data"]["code"]) == ("error", "cancelled")
