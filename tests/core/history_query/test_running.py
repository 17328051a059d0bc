"""The `history` operation, in the home whose week is written out."""

import json
import re
from functools import partial
from pathlib import Path
from typing import get_args

import pytest
import yaml

from copilot_core.copilot import Copilot, CopilotError, Scope
from copilot_core.figures import query as shape
from copilot_core.history_query import running
from tests.core.ask.conftest import fill
from tests.core.ask.home import HALL, KIM, NIGHT_LIGHT, NOW, STUDY, iso

PAGE = (Path(__file__).parents[3] / "docs/history-query.md").read_text("utf-8")
EXAMPLES = re.findall(r"^```yaml\n(of:[^`]*?)# value: (.*)\n```", PAGE, re.MULTILINE)


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    with Copilot(tmp_path_factory.mktemp("queried")) as copilot:
        yield fill(copilot)


@pytest.fixture
def history(copilot):
    return partial(copilot.history, now=NOW)


@pytest.mark.parametrize(("text", "value"), EXAMPLES)
def test_the_manuals_examples_give_what_it_says(history, text, value):
    reply = history(text)
    assert reply["value"] == yaml.safe_load(value)
    assert history(reply["query"]) == reply


def test_the_manual_names_every_field_and_choice():
    parts = (shape.HistoryQuery, shape.Condition, shape.Marker, shape.Period)
    names = {name for part in parts for name in part.__struct_encode_fields__}
    names |= {*running.HistoryResult.__struct_fields__, *running.HistoryRow.__struct_fields__}
    for choice in (shape.Measure, shape.Grouping, shape.Order, shape.Across, shape.Give):
        names |= set(get_args(choice))
    assert {name for name in names if f"`{name}`" not in PAGE} == set()
    assert len(EXAMPLES) == PAGE.count("```yaml") - 1


def test_a_reply_has_rows_its_period_and_how_much_of_that_is_known(history):
    period = {"start": "2026-03-25", "end": "2026-03-26"}
    reply = history({"of": STUDY, "measure": "duration", "period": period, "group_by": "day"}, language="de")

    assert (reply["value"], reply["unit"], reply["coverage"], reply["is_estimate"]) == (
        10800,
        "s",
        0.5,
        False,
    )
    assert (reply["start"], reply["end"]) == (iso("25 00:00"), iso("27 00:00"))
    assert [(row["key"], row["value"]) for row in reply["rows"]] == [("2026-03-25", 10800)]
    assert "3 Stunden" in reply["answer"]


def test_a_comparison_has_the_other_side(history):
    reply = history(
        {"of": STUDY, "measure": "duration", "period": "today", "compare": {"period": "yesterday"}}
    )

    other = reply["compared"]
    assert (reply["value"], other["value"], other["basis"]) == (2700, 7200, "same_part")
    assert other["values"] == pytest.approx([2700, 7200])
    assert (reply["end"], other["start"]) == (iso("1 20:00"), iso("31 00:00"))


def test_names_become_ids_in_every_part(history):
    query = {
        "of": {"domain": "light", "area": ["küche", "hall"], "floor": "ground floor", "by": "Night path"},
        "measure": "count",
        "while": {"entity": KIM, "or": {"thing": "night path", "is": True}},
    }
    read = json.loads(json.dumps(history(query)["query"]))

    assert read["of"] == {"domain": "light", "area": ["kitchen", "hall"], "floor": "down", "by": NIGHT_LIGHT}
    assert read["while"] == [{"entity": KIM, "or": [{"entity": NIGHT_LIGHT, "is": True}]}]


def test_a_kind_may_be_a_word_and_stands_for_the_only_such_thing(history):
    lamps = {"of": {"thing": "lamp"}, "measure": "count"}

    assert history({**lamps, "of": {"kind": "Licht"}})["query"]["of"] == {"kind": "lamp"}
    assert (
        history(lamps, scope=Scope(entity_ids=frozenset({HALL})))["value"]
        == history({**lamps, "of": HALL})["value"]
    )
    with pytest.raises(CopilotError, match="Several are called 'lamp'"):
        history(lamps)


@pytest.mark.parametrize(
    ("of", "code", "nearest"),
    [
        ({"thing": "desk light"}, "unknown_thing", "Desk lamp"),
        ({"thing": "night pat"}, "unknown_thing", "Night path"),
        ({"entity": "light.hal"}, "unknown_entity", HALL),
        ({"domain": "light", "area": "Studio"}, "unknown_area", "Study"),
        ({"entity": HALL, "by": "Kimm"}, "unknown_cause", "Kim"),
    ],
)
def test_an_unknown_name_is_answered_with_the_nearest(history, of, code, nearest):
    with pytest.raises(CopilotError, match=f"Nearest: {nearest}") as refusal:
        history({"of": of, "measure": "count"})
    assert refusal.value.code == code


def test_what_is_hidden_is_unknown_and_never_offered(history):
    with pytest.raises(CopilotError, match="Unknown thing") as refusal:
        history({"of": "Desk lamp", "measure": "count"}, scope=Scope(entity_ids=frozenset({HALL})))
    assert "esk" not in str(refusal.value).partition("Nearest")[2]


def test_a_query_that_takes_too_long_is_stopped(history, monkeypatch):
    monkeypatch.setattr(running, "MOST_SECONDS", -1)
    with pytest.raises(CopilotError, match="takes too long"):
        history({"of": HALL, "measure": "count"})


@pytest.mark.parametrize(
    "question",
    [
        "How long was the hall light on yesterday?",
        "Which light was on longest last week?",
        "When was the front door last opened?",
        "How much gas did we use yesterday?",
    ],
)
def test_an_answers_query_gives_the_same_value(copilot, history, question):
    answer = copilot.ask(question, now=NOW)
    assert history(answer["history_query"])["value"] == answer["value"] is not None
