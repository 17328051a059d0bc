import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from copilot_core.llm import chat_client
from tests.core.ask.home import NOW

HOW_LONG, OURS = "How long was the desk lamp on yesterday?", "The desk lamp was on for 2 hours yesterday."
STRANGE = "yesterday's toll on the desk lamp"
REFLECTION = {
    "completion_percent": 40,
    "fulfillment_status": "partial",
    "identified_gaps": [],
    "gathered_info": ["the lamp"],
    "next_actions": ["count"],
    "confidence": "high",
    "llm_reasoning": "On its way.",
}


@pytest.fixture
def model(own):
    """A server that speaks both protocols, and says what a test tells it to."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.requests.append((self.path, body))
            is_bound = "format" in body or "response_format" in body
            server.answering.wait(30)
            message = {"message": {"content": json.dumps(server.fields) if is_bound else server.text}}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                json.dumps(message if self.path == "/api/chat" else {"choices": [message]}).encode()
            )

        def log_message(self, *_):
            pass

    def use(provider="ollama", **more):
        url = f"http://127.0.0.1:{server.server_port}"
        own.set_settings({"language_model": {"provider": provider, "url": url, "model": "m", **more}})

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.text, server.fields, server.use = [], OURS, {}, use
        server.answering = threading.Event()
        server.answering.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        use()
        yield server
        server.answering.set()
        server.shutdown()


@pytest.mark.parametrize(("provider", "path"), [("ollama", "/api/chat"), ("openai", "/v1/chat/completions")])
def test_the_model_words_the_answer(own, model, provider, path):
    model.use(provider)
    model.text = "Yesterday your desk lamp stayed on for 2 hours."
    answer = own.ask(HOW_LONG, now=NOW)
    assert (answer["answer"], answer["value"], answer["warnings"]) == (model.text, 7200, [])
    ((asked_at, body),) = model.requests
    assert (asked_at, body.get("options", body)["temperature"]) == (path, 0.3)
    assert json.loads(body["messages"][1]["content"]) == {"question": HOW_LONG, "answer": OURS}


@pytest.mark.parametrize(
    "text",
    [
        "The desk lamp was on for 3 hours yesterday.",
        "The desk lamp was on for 2 minutes yesterday.",
        "The desk lamp was on for 2 hours today.",
        "The desk lamp was off for 2 hours yesterday.",
        "The desk lamp was not on for 2 hours yesterday.",
        "The desk lamp was on for 2 hours yesterday, five times.",
        "The hall light was on for 2 hours yesterday.",
        "The desk lamp and the fridge were on for 2 hours yesterday.",
        f"{OURS} {'La la la. ' * 30}",
    ],
)
def test_wording_that_the_evidence_lacks_is_thrown_away(own, model, text):
    model.text = text
    answer = own.ask(HOW_LONG, now=NOW)
    assert answer["answer"] == OURS and "did not match the evidence" in answer["warnings"][0]


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("How warm is the study?", "Study temperature is 21 °F."),
        ("Are the desk lamp and the hall light on?", "Desk lamp is off. Hall light is on."),
    ],
)
def test_a_changed_unit_or_swapped_facts_are_thrown_away(own, model, question, text):
    model.text = text
    assert "did not match the evidence" in own.ask(question, now=NOW)["warnings"][0]


def test_a_caveat_outlives_the_models_wording(own, model):
    model.text = "The hall light was on for 33 minutes yesterday."
    answer = own.ask("How long was the hall light on yesterday?", now=NOW)["answer"]
    assert answer == f"{model.text} There is no data for 30 minutes of that time."


def test_the_models_hypothesis_is_put_to_the_asker(own, model):
    model.fields = {"intent": "duration", "device": "Desk lamp", "state": "on"}
    asked = own.ask(STRANGE, now=NOW, conversation_id="c")
    assert (asked["status"], asked["answer"]) == (
        "clarify",
        "Do you mean: How long was the desk lamp on yesterday?",
    )
    assert "Desk lamp" in model.requests[0][1]["format"]["properties"]["device"]["enum"]
    assert own.ask("yes", now=NOW, conversation_id="c")["value"] == 7200


@pytest.mark.parametrize(
    "fields", [{"intent": "duration", "device": "Moon", "state": "on"}, [], {"intent": []}]
)
def test_a_babbling_model_is_dropped(own, model, fields):
    model.fields = fields
    answer = own.ask(STRANGE, now=NOW)
    assert answer["status"] != "answered" and "without the language model" in answer["warnings"][0]


def test_a_slow_or_absent_model_is_asked_once(own, model, monkeypatch):
    monkeypatch.setattr(chat_client, "SECONDS", 0.2)
    model.use(enable_llm_thinking=True)
    model.answering.clear()
    slow = own.ask(HOW_LONG, now=NOW)
    assert (slow["answer"], len(slow["warnings"])) == (OURS, 1) and "within 0.2 s" in slow["warnings"][0]
    model.answering.set()
    model.shutdown()
    model.server_close()
    absent = own.ask(HOW_LONG, now=NOW)
    assert (absent["answer"], len(absent["warnings"])) == (OURS, 1) and "Cannot reach" in absent["warnings"][
        0
    ]


def reflections(copilot):
    events = []
    answer = copilot.ask(HOW_LONG, now=NOW, on_event=events.append)
    return answer, [event for event in events if event["type"] == "stage_reflection"]


def test_thinking_reflects_on_each_stage(own, model):
    model.fields = REFLECTION
    assert reflections(own)[1] == []
    model.use(enable_llm_thinking=True)
    assert [(event["stage"], event["data"]) for event in reflections(own)[1]] == [
        (n, REFLECTION) for n in range(6)
    ]


@pytest.mark.skipif("TEST_OLLAMA_URL" not in os.environ, reason="needs TEST_OLLAMA_URL and TEST_OLLAMA_MODEL")
@pytest.mark.parametrize("provider", ["ollama", "openai"])
def test_a_real_ollama(own, provider):
    """A small model's replies vary, so this holds only what must be true of any."""
    chosen = {
        "provider": provider,
        "url": os.environ["TEST_OLLAMA_URL"],
        "model": os.environ["TEST_OLLAMA_MODEL"],
    }
    own.set_settings({"language_model": chosen})
    worded, read = own.ask(HOW_LONG, now=NOW), own.ask(STRANGE, now=NOW)
    assert worded["value"] == 7200 and "2 hours" in worded["answer"]
    assert read["status"] != "answered"
    assert not any(
        "without the language model" in warning for warning in worded["warnings"] + read["warnings"]
    )
    own.set_settings({"language_model": {**chosen, "enable_llm_thinking": True}})
    answer, events = reflections(own)
    assert answer["value"] == 7200
    assert events[0]["data"].keys() == REFLECTION.keys() if events else answer["warnings"]
