import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from copilot_core.copilot import Copilot
from copilot_core.embeddings.local_model import DEFAULT_MODEL, LocalModel, default_model_folder
from tests.core.sample_home import DESK, LIGHT, START, TV, change, edited, ids
from tests.core.waiting import eventually

FOREIGN_WORD = "телевизор"
LOCAL = {"embedding": {"provider": "local"}}
# Every 32nd number of the vectors that PyTorch and the transformers library give.
REFERENCE = {
    "Kitchen light, Kitchen, light, on":
        [0.0507, -0.0366, 0.0162, -0.1893, 0.0122, 0.0498, 0.0114, 0.0504, 0.0436, 0.1102, 0.0332, 0.0364],
    "Ist das Küchenfenster noch offen?":
        [0.0653, 0.0228, -0.0359, -0.1873, 0.0287, 0.0135, 0.0145, 0.0126, 0.0395, 0.0385, 0.021, 0.0157],
    "22:30 ☀ E24":
        [0.014, 0.0391, -0.0198, -0.2067, 0.0115, 0.0092, 0.061, 0.0465, 0.0695, 0.0462, 0.0752, 0.0058],
}  # fmt: skip


@pytest.fixture(scope="module")
def model():
    return LocalModel(default_model_folder(), DEFAULT_MODEL)


@pytest.fixture
def server(model):
    """Speaks both protocols, with the real model behind them."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.texts += body["input"]
            server.requests.add((self.path, self.headers["Authorization"]))
            rows = (3 * model.embed(body["input"])).tolist()
            listed = {"data": [{"index": n, "embedding": row} for n, row in enumerate(rows)][::-1]}
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(
                server.reply
                or json.dumps({"embeddings": rows} if self.path == "/api/embed" else listed).encode()
            )

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.texts, server.requests, server.status, server.reply = [], set(), 200, None
        server.settings = lambda provider="ollama", path="", **more: {
            "embedding": {
                "provider": provider,
                "url": f"http://127.0.0.1:{server.server_port}{path}",
                "model": "m",
                **more,
            }
        }
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_the_numpy_model_gives_the_reference_vectors_alone_and_in_a_batch(model):
    together = model.embed(list(REFERENCE))
    assert together[:, ::32] == pytest.approx(np.array(list(REFERENCE.values())), abs=1e-3)
    assert np.vstack([model.embed([text]) for text in REFERENCE]) == pytest.approx(together, abs=1e-5)


def test_the_model_finds_what_no_word_does(described):
    assert ids(described.search(FOREIGN_WORD)) == []
    described.set_settings(LOCAL)
    result = described.search(FOREIGN_WORD)
    assert (ids(result)[0], result.sources[0]["found_by"]) == (TV, ["vector"])


def test_a_model_is_read_from_a_named_folder(described):
    described.set_settings({"embedding": {"folder": str(default_model_folder())}})
    assert "vector" in described.search("kettle").sources[0]["found_by"]


@pytest.mark.parametrize(
    ("content", "reason"), [(None, "lacks config.json"), ("{}", "Cannot load the model")]
)
def test_without_a_model_search_works_on_full_text_and_the_status_says_why(
    described, tmp_path, content, reason
):
    for name in ("config.json", "model.safetensors", "sentencepiece.bpe.model") if content else ():
        (tmp_path / name).write_text(content)
    described.set_settings({"embedding": {"folder": str(tmp_path)}})
    assert ids(described.search("kitchen light"))[0] == LIGHT
    status = described.status()
    assert (status["state"], status["notices"][0]["code"]) == ("full_text_only", "embedding_unavailable")
    assert reason in status["embedding"]["reason"]


@pytest.mark.parametrize(
    ("provider", "path", "route"),
    [("ollama", "/", "/api/embed"), ("openai", "", "/v1/embeddings"), ("openai", "/v1", "/v1/embeddings")],
)
def test_an_embedding_server_gets_no_names_of_people(learned, server, provider, path, route):
    learned.set_settings(server.settings(provider, path, api_key="key"))
    assert ids(learned.search(FOREIGN_WORD))[0] == TV
    assert ids(learned.search("Is Robin's phone home?"))[0] == "person.robin"
    assert server.requests == {(route, "Bearer key")}
    sent = " ".join(server.texts).lower()
    assert "often operates" in sent
    assert [name for name in ("alex", "winter", "robin") if name in sent] == []


@pytest.mark.parametrize(
    ("status", "reply", "reason"),
    [
        (404, None, "Does it have 'm'"),
        (401, None, "API key"),
        (200, b"<html>", "JSON"),
        (200, b'{"embeddings": [[0, 0]]}', "unusable"),
    ],
)
def test_a_failing_server_does_not_fail_the_search(described, server, status, reply, reason):
    described.set_settings(server.settings())
    described.search("desk")
    server.status, server.reply = status, reply
    assert ids(described.search("kitchen light"))[0] == LIGHT
    assert reason in described.status()["embedding"]["reason"]


def test_only_what_changed_is_embedded_again(described, server, folder):
    described.set_settings(server.settings())
    described.search("desk")
    server.texts.clear()
    described.set_home(edited(DESK, name="Architect lamp"))
    described.add_events(
        {"changes": [change(LIGHT, "on", START), change("sensor.office_temperature", "21", START)]}
    )
    described.backend.jobs.index()
    assert sorted(server.texts) == [
        "Architect lamp, Office, Upstairs, light",
        "Kitchen light, Kitchen, Ground floor, light, on",
    ]
    described.close()
    with Copilot(folder) as restarted:
        server.texts.clear()
        assert "vector" in restarted.search("desk").sources[0]["found_by"]
        assert not any("Architect" in text for text in server.texts)


def test_a_change_of_model_embeds_again_in_the_background(described, server, sql):
    described.start_jobs()
    for settings, name in ((LOCAL, DEFAULT_MODEL), (server.settings(), "ollama:m")):
        described.set_settings(settings)
        assert ids(described.search("kitchen light"))[0] == LIGHT
        eventually(
            lambda name=name: (
                sql("SELECT count(*) FROM vectors WHERE model LIKE ? || '%'", name)
                == sql("SELECT count(*) FROM passages")
            )
        )
        assert described.status()["state"] == "ready"
        assert ids(described.search(FOREIGN_WORD))[0] == TV
