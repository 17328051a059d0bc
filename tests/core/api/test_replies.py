"""Every operation replies with what its row declares. The reference and the cards' types rely on that."""

import json
import shutil

import msgspec
import pytest
from msgspec import inspect

from copilot_core.api.table import OPERATIONS
from copilot_core.copilot import Copilot
from copilot_core.json_text import to_json
from copilot_core.progress import NO_HOOKS
from tests.core.documents import papers
from tests.core.faults.test_malformed_requests import BODIES, NOW, SCOPE
from tests.core.sample_home import DESK, LIGHT

ROWS = {f"{row.method} {row.route}": row for row in OPERATIONS}
QUESTIONS = (
    "How long was the kettle on yesterday?",
    "How often did the kitchen light come on last week?",
    "When was the kettle last on?",
    "Is the kitchen light on?",
    "What was the highest temperature in the quince store last week?",
    "Which light was on longest last week?",
    "Why did the kitchen light come on?",
    "What is in the kitchen?",
    "What usually happens in the morning?",
    "What do you suggest?",
    "What is the mood?",
    "Is anything wrong?",
    "What does E24 mean on the kettle?",
    "Wie oft war der Wasserkocher gestern an?",
    "How long was the kettle on in 2019?",
    "How long was it on?",
    "Turn on the kettle",
    "Who wrote Hamlet?",
)
QUERIES = (
    {"query_type": "semantic", "text": "kettle"},
    {"query_type": "structural", "zone_id": "kitchen"},
    {"query_type": "causal", "entity_id": LIGHT},
    {"query_type": "temporal", "time_context": "morning"},
    {"query_type": "contextual", "mood": "relax"},
)


@pytest.fixture
def copilot(full_folder, folder):
    with Copilot(shutil.copytree(full_folder, folder)) as copilot:
        yield copilot


def bodies(name, copilot, write):
    """What an operation is tried with: its entry in BODIES, and what brings out more of its reply."""
    suggestion, finding = copilot.suggestions()["suggestions"][0], copilot.findings()["findings"][0]
    history = f"entity_id,state,last_changed\n{LIGHT},on,2026-03-03T10:00:01Z\n"
    instead = {
        "POST update_suggestion": lambda: [
            {"suggestion_id": suggestion["id"], "status": status} for status in ("trial", "snoozed", "open")
        ],
        "POST dismiss_finding": lambda: [
            {"finding_id": finding["id"], "undo": undo} for undo in (False, True)
        ],
        "POST learn": lambda: [{}],
        "POST import": lambda: [{"files": [write("history.csv", history)]}],
        "POST add_documents": lambda: [{"paths": [write("lamp.txt", papers.LAMP), write("empty.pdf", "")]}],
        "POST let_in": lambda: [{"digest": copilot.share_forgotten()["tombstones"][0]["blocked_with"]}],
    }
    besides = {
        "POST ask": lambda: [{"question": question, **NOW} for question in QUESTIONS],
        "POST query": lambda: [{**query, "min_confidence": 0, "include_evidence": True} for query in QUERIES],
        "POST list_suggestions": lambda: [{"status": status} for status in ("accepted", "dismissed")],
        "POST list_findings": lambda: [{"status": "dismissed"}],
        "POST graph_detail": lambda: list(_parts_of_the_graph(copilot)),
        "POST check_documents": lambda: [{"checklist": "warranty"}],
        "POST forget": lambda: [{"entity_ids": [DESK]}, {"everything": True}],
    }
    row = ROWS[name]
    if name in instead:
        return instead[name]()
    assert row.method == "GET" or row.route in BODIES, f"Give {name} a body in BODIES."
    body = {} if row.method == "GET" else BODIES[row.route]
    as_admin = [{**body, "scope": None}] if row.is_scoped else []
    return [{**body, **SCOPE} if row.is_scoped else body, *as_admin, *besides.get(name, list)()]


def _parts_of_the_graph(copilot):
    """A node and an edge of each type."""
    graph = copilot.panel.graph()
    keys = [node["key"] for node in graph["nodes"]]
    yield from {node["type"]: {"node": node["key"]} for node in graph["nodes"]}.values()
    yield from {
        kind: {"edge": {"source": keys[source], "type": kind, "target": keys[target]}}
        for source, target, kind, *_ in graph["edges"]
    }.values()


def undeclared(kind, value, path=""):
    """The paths of the keys that `kind` does not have. A TypedDict may have more."""
    match kind, value:
        case inspect.Metadata(), _:
            yield from undeclared(kind.type, value, path)
        case inspect.UnionType(), _:
            for each in kind.types:
                yield from undeclared(each, value, path)
        case inspect.CollectionType(), list():
            for item in value:
                yield from undeclared(kind.item_type, item, f"{path}[]")
        case inspect.DictType(), dict():
            for key, item in value.items():
                yield from undeclared(kind.value_type, item, f"{path}.{key}")
        case inspect.StructType(array_like=True), list() if len(value) > len(kind.fields):
            yield f"{path}[{len(kind.fields)}]"
        case inspect.StructType(tag_field=str(name)), dict() if name in value:
            if value[name] == kind.tag:
                yield from undeclared(kind, {key: item for key, item in value.items() if key != name}, path)
        case inspect.StructType() | inspect.DataclassType() | inspect.TypedDictType(), dict():
            declared = {field.encode_name: field.type for field in kind.fields}
            for key, item in value.items():
                if key in declared:
                    yield from undeclared(declared[key], item, f"{path}.{key}")
                elif not isinstance(kind, inspect.TypedDictType):
                    yield f"{path}.{key}"


def hold(kind, reply):
    if kind is type(None):
        assert reply == {}
    else:
        msgspec.convert(reply, kind)
        assert not set(undeclared(inspect.type_info(kind), reply))


@pytest.mark.parametrize("name", ROWS)
def test_a_reply_is_of_its_declared_type(name, copilot, write):
    row, tried = ROWS[name], bodies(name, copilot, write)
    assert tried
    for body in tried:
        hold(row.reply, json.loads(to_json(copilot.call(row, body, NO_HOOKS))))


def test_the_questions_bring_out_every_kind_of_answer(copilot):
    answers = [copilot.ask(question, **NOW) for question in QUESTIONS]

    assert {answer["status"] for answer in answers} == {"answered", "clarify", "no_data", "out_of_scope"}
    assert {answer["chart"]["kind"] for answer in answers if answer["chart"]} == {"bars", "line", "spans"}
    assert any("file" in result for answer in answers for result in answer["results"])


def test_a_key_too_many_and_a_wrong_type_are_noticed(copilot):
    kind, status = ROWS["GET status"].reply, copilot.status()

    with pytest.raises(AssertionError, match=r"\.embedding\.colour"):
        hold(kind, {**status, "embedding": {**status["embedding"], "colour": "red"}})
    with pytest.raises(msgspec.ValidationError, match="events"):
        hold(kind, {**status, "events": "many"})
