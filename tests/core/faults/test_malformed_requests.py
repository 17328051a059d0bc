"""Whatever a route is sent, the real server answers it or refuses it in its own words."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copilot_core.ask.messages import LONGEST_QUESTION
from copilot_core.history.batches import MAX_BATCH_ITEMS
from copilot_core.inputs import MAX_TEXT
from copilot_core.server.app import create_app
from copilot_core.server.guards import MAX_JSON_BYTES
from tests.core.documents import papers
from tests.core.faults import full_home
from tests.core.faults.running import BOUNDARY, MULTIPART, TOKEN, Sidecar, multipart
from tests.core.faults.spoiling import examples, spoiled_bytes, spoiled_json
from tests.core.sample_home import AUTOMATION, DESK, END, KETTLE, LIGHT, MOTION, PORCH, START, change

SCOPE = {"scope": {"user_id": "alex", "admin": False, "entity_ids": [LIGHT, KETTLE, MOTION]}}
LISTING = {"limit": 5, "offset": 0, "language": "de", **SCOPE}
RANKING = {"max_results": 5, "min_confidence": 0.1, **SCOPE}
WHERE = {"collection": "default", "device_id": "plug", "area_id": "kitchen", **SCOPE}
NOW = {"now": "2026-03-22T12:00", "language": "en"}
QUESTION = {
    "question": "How long was the kettle on?",
    "conversation_id": "c",
    "area_id": "kitchen",
    **NOW,
    **SCOPE,
}
CONTEXT = {"at": END, "context": {"id": "c", "parent_id": "p", "user_id": "alex"}}
CRITERION = {
    "id": "a",
    "title": "A",
    "goal": "B",
    "query": "descale",
    "rule": {"type": "number", "at_most": 3},
}
# Those that destroy come last. No body holds the address of a model server.
BODIES = {
    "ask": QUESTION,
    "ask/start": QUESTION,
    "history": {"query": {"of": {"thing": "Kettle", "entity": [LIGHT], "is": True}, "measure": "duration",
                          "period": {"start": "2026-03-10", "end": "yesterday", "hours": ["07:00", "22:00"],
                                     "except": [{"weekdays": ["sunday"]}]},
                          "while": [{"entity": MOTION, "not": True, "or": [{"area": "kitchen"}]}],
                          "group_by": "day", "keep": {"above": 1, "unit": "min"}, "order": "highest",
                          "limit": 3, "compare": {"period": {"relative": "last_week"}}}, **NOW, **SCOPE},
    "example_questions": {"language": "de", **SCOPE},
    "query": {"query_type": "causal", "text": "kettle", "entity_id": LIGHT, "zone_id": "kitchen",
              "mood": "relax", "time_context": "evening", "include_evidence": True, "max_hops": 2, **RANKING},
    "search": {"text": "kettle", "max_results": 3, **SCOPE},
    "related_patterns": {"entity_id": LIGHT, "include_evidence": True, **RANKING},
    "list_suggestions": {"status": "open", **LISTING},
    "list_findings": {"status": "open", **NOW, **LISTING},
    "list_habits": LISTING,
    "list_zones": SCOPE,
    "past_states": {"entity_id": LIGHT, "start": 1.7e9, "end": 1.8e9, "is_first": True, **SCOPE},
    "list_things": {"kind": "lamp", "category": "lights", "area_id": "kitchen", "text": "light",
                    "unsure": False, **LISTING},
    "thing_details": {"thing_id": LIGHT, "start": "2026-03-10T00:00", "end": "2026-03-12T00:00", **SCOPE},
    "thing_choices": {"thing_id": LIGHT, "aspect": "running", "language": "de", **SCOPE},
    "get_mood": {"zone_id": "kitchen", **SCOPE},
    "mood_entities": {"mood": "relax", "zone_id": "ground", "time_context": "evening", **RANKING},
    "graph": {"language": "de", **SCOPE},
    "graph_detail": {"node": "area:kitchen", "edge": None, **SCOPE},
    "overview": {"include_entities": True, **SCOPE},
    "list_documents": {"collection": "default", "language": "de", **SCOPE},
    "search_documents": {"text": "E24", "max_results": 3, **WHERE},
    "check_documents": {"checklist": [CRITERION], "document": "kettle.md", **NOW, **WHERE},
    "evaluate_documents": {"questions": [{"question": "E24", "file": "kettle.md", "page": 1, "answer": "a"}],
                           "collection": "default", "chunk_sizes": []},
    "update_suggestion": {"suggestion_id": "SUGGESTION", "status": "snoozed", "days": 3, "user_id": "alex"},
    "dismiss_finding": {"finding_id": "FINDING", "undo": False, "language": "de"},
    "set_mood": {"mood": "relax", "zone_id": "ground", "user_id": "alex"},
    "set_thing": {"thing_id": KETTLE, "kind": "kettle", "name": "Kettle", "sources": {"running": [KETTLE]}},
    "remember": {"text": "I like the desk lamp on", "user_id": "alex"},
    "zones": {"name": "Cooking", "areas": ["kitchen"], "zone_id": None},
    "learn": {"unknown": 1},
    "statistics": {"entity_id": full_home.THERMOMETER, "unit": "°C", "synced": [START - 7200, START],
                   "hours": [{"at": START - 3600, "minimum": 1, "maximum": 2, "mean": 1.5, "used": None}]},
    "events": {
        "changes": [change(LIGHT, "on", END, registry_id=None, initial=False, attributes={"brightness": 3})],
        "runs": [{"kind": "automation", "entity_id": AUTOMATION, "trigger_kind": "sun", **CONTEXT}],
        "calls": [{"service": "light.turn_on", "entity_ids": [LIGHT], "state": "on", **CONTEXT}],
        "coverage": [[END, END + 1]],
        "synced": [END, END + 1],
    },
    "settings": {"learn_days": 30, "keep_days": 400, "max_size_mb": 100, "program_users": ["robin"],
                 "embedding": {"provider": "none", "folder": "nowhere"}, "language_model": None},
    "home": full_home.description(),
    "share_document": {"document": "bulbs.txt", "collection": "default", "shared": True},
    "remove_document": {"document": "bulbs.txt", "collection": "default", "whole_collection": False},
    "merge_entity": {"old_entity_id": DESK, "new_entity_id": PORCH},
    "forget": {"entity_ids": [KETTLE], "device_ids": [], "area_ids": ["bedroom"], "keep_learning": True},
    "forgotten": {"tombstones": [{"digest": "ab", "before": END, "blocked": True, "blocked_with": "ab"}],
                  "everything_before": 0},
    "let_in": {"digest": "ab"},
}  # fmt: skip
# The file to import is no history, since each success would start a learning run.
FORMS = {
    "import": multipart(("time_zone", None, b"Europe/Berlin"), ("date_order", None, b"dmy"),
                        ("file", "a.csv", b"no,history"), ("wal", "a.csv-wal", b"x")),
    "add_documents": multipart(("collection", None, b"c"), ("chunk_size", None, b"text=300"),
                               ("device_id", None, b"plug"), ("file", "a.png", papers.LAMP.encode())),
}  # fmt: skip
WITHOUT_INPUT = {"info", "status", "sync", "habits", "ws"}
PART_HEADERS = [
    "Content-Type: text/plain; charset=unheard-of",
    "Content-Type: text/plain; charset=utf-16",
    "Content-Type: multipart/mixed",
    "Content-Transfer-Encoding: base64",
    "Content-Transfer-Encoding: unheard-of",
    "Content-Encoding: gzip",
    "Content-Length: -1",
    "X-Long: " + "x" * 10_000,
]


@pytest.fixture(scope="module")
def server(full_folder, tmp_path_factory):
    sidecar = Sidecar(shutil.copytree(full_folder, tmp_path_factory.mktemp("malformed") / "data"))
    try:
        sidecar.start(HF_HUB_OFFLINE="1")
        sidecar.ids = {
            "suggestion_id": sidecar.api("list_suggestions", {})["suggestions"][0]["id"],
            "finding_id": sidecar.api("list_findings", {})["findings"][0]["id"],
        }
        yield sidecar
        sidecar.stop()  # Which finds any traceback of a background job.
    finally:
        sidecar.kill()


def not_a_number(constant):
    raise AssertionError(f"{constant} is not JSON")


def judge(server, status, reply):
    assert status < 500, server.log[-2500:]
    document = json.loads(reply, parse_constant=not_a_number)
    assert status == 200 or document["error"]["code"].startswith(("invalid_", "unknown_", "too_large"))
    return document


def test_no_route_is_left_out(empty):
    routes = {r.resource.canonical for r in create_app(empty.backend, TOKEN).router.routes()}
    tried = {*BODIES, *FORMS, *WITHOUT_INPUT, "ask/events/{query_id}"}
    assert routes == {"/health", *(f"/api/v1/{name}" for name in tried)}


@pytest.mark.parametrize(
    ("route", "body", "limit"),
    [
        *(
            ("events", {kind: [{}] * (MAX_BATCH_ITEMS + 1)}, MAX_BATCH_ITEMS)
            for kind in ("changes", "runs", "calls")
        ),
        ("statistics", {**BODIES["statistics"], "hours": [{}] * (MAX_BATCH_ITEMS + 1)}, MAX_BATCH_ITEMS),
        ("home", {"time_zone": "UTC", "entities": [{}] * 100_001}, 100_000),
        *(
            (route, {"text": "x" * (MAX_TEXT + 1)}, MAX_TEXT)
            for route in ("query", "remember", "search_documents")
        ),
        ("ask/start", {"question": "x" * (LONGEST_QUESTION + 1)}, LONGEST_QUESTION),
        ("query", {"entity_id": LIGHT, "max_hops": 6}, 5),
        ("search", {"text": "x", "max_results": 101}, 100),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_states_the_limit(server, route, body, limit):
    status, code, message = server.refusal(route, body)
    assert (status, code) == (400, "invalid_request")
    assert f" {limit}" in message


@pytest.mark.parametrize(("token", "status"), [(TOKEN, 413), ("wrong", 401)])
def test_too_large_a_body_is_refused_before_any_of_it_is_sent(server, token, status):
    headers = {"Content-Length": str(MAX_JSON_BYTES + 1), "Authorization": f"Bearer {token}"}
    assert server.send("POST", "events", **headers)[0] == status


@pytest.mark.parametrize("route", ["events", "ask", *FORMS])
def test_a_body_that_is_wrongly_packed_or_breaks_off(server, route):
    body, headers = (
        FORMS.get(route, b"{}"),
        {"Content-Type": MULTIPART if route in FORMS else "application/json"},
    )
    assert server.send("POST", route, body, **headers, **{"Content-Encoding": "gzip"})[0] == 400
    with server.connect() as connection:
        headers |= {"Authorization": f"Bearer {TOKEN}", "Content-Length": "9999"}
        connection.request("POST", f"/api/v1/{route}", body[:-30], headers)
    assert server.api("status")["has_home"]


def test_an_unknown_part_of_the_graph_is_no_fault_of_the_servers(server):
    assert server.refusal("graph_detail", {"node": "area:attic"})[:2] == (404, "unknown_node")


@pytest.mark.parametrize("route", ["ws", "ask/events/none", "ask/events/%00%ff", "status?scope=%"])
def test_a_stream_that_is_asked_for_wrongly(server, route):
    judge(server, *server.send("GET", route, b"[{"))


@pytest.mark.parametrize("route", FORMS)
def test_a_part_with_odd_headers(server, route):
    for header in PART_HEADERS:
        for name in ("_charset_", "time_zone", "collection", "file"):
            part = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"\r\n{header}\r\n\r\n'
            body = part.encode() + b"\xffabc\r\n" + FORMS[route]
            judge(server, *server.send("POST", route, body, **{"Content-Type": MULTIPART}))


@pytest.mark.parametrize("route", FORMS)
@examples(40)
@given(data=st.data())
def test_a_spoiled_form(server, route, data):
    body = data.draw(spoiled_bytes(FORMS[route]))
    judge(server, *server.send("POST", route, body, **{"Content-Type": MULTIPART}))


WORDS = """
    how often long much when why was is the kettle kitchen light quince store on off average highest last
    first week year days ago since between and from to before at yesterday 0 31 99999999999 2026 9999
    February 25:61 3pm 30.02. 1/1/1 than above % °C not E24 wie oft lange wann warum war seit vor letzten
    Tagen Jahren um Uhr bis ? 🫖
"""


@examples(60)
@given(words=st.lists(st.sampled_from(WORDS.split()), min_size=2, max_size=9), chance=st.randoms())
def test_a_jumbled_question(server, words, chance):
    opening = chance.choice(["", "How often was the kettle on", "What was the quince store temperature"])
    body = {"question": " ".join([opening, *words]), "conversation_id": "jumble", **NOW}
    assert "answer" in judge(server, *server.send("POST", "ask", json.dumps(body)))


@pytest.mark.parametrize("route", BODIES)
@examples(12)
@given(data=st.data())
def test_a_spoiled_body(server, route, data):
    valid = {name: server.ids.get(name, value) for name, value in BODIES[route].items()}
    body = data.draw(
        spoiled_json(valid).filter(lambda body: route != "learn" or body not in ({}, {"unknown": None}))
    )
    method = "PUT" if route in ("home", "settings") else "POST"
    reply = judge(server, *server.send(method, route, json.dumps(body)))
    if route == "ask/start" and "query_id" in reply:
        status, events = server.send("GET", f"ask/events/{reply['query_id']}")
        assert (status, b"internal_error" in events) == (200, False), server.log[-2500:]
