"""The model comes from a stand-in for the hub, which fails in the ways that networks do."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from copilot_core.embeddings.local_model import default_model_folder
from tests.core.faults.running import download_from
from tests.core.sample_home import END, LIGHT, change


@pytest.fixture
def hub():
    model = default_model_folder()

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.file = model / self.path.rpartition("/")[2]
            if server.is_broken and self.file.suffix == ".safetensors":
                self.send_error(403)
                return False
            self.send_response(200)
            self.send_header("X-Repo-Commit", model.name)
            self.send_header("ETag", hashlib.sha1(self.file.name.encode()).hexdigest())
            self.send_header("Content-Length", self.file.stat().st_size)
            self.end_headers()
            return True

        def do_GET(self):
            if self.do_HEAD():
                with self.file.open("rb") as file:
                    self.connection.sendfile(file)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.is_broken, server.url = True, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_a_failed_download_is_a_notice_and_is_tried_again(sidecar, hub, tmp_path):
    # The shifted clock also brings the next try forward.
    (clock := tmp_path / "clock").write_text("0")
    sidecar.start(
        HOME_COPILOT_EMBEDDING="local", SHIFTED_CLOCK=str(clock), **download_from(hub.url, tmp_path)
    )

    assert "Could not download" in sidecar.until(sidecar.notices)["embedding_unavailable"]
    assert sidecar.api("events", {"changes": [change(LIGHT, "on", END)]})["stored"] == 1
    assert sidecar.api("search", {"text": "kitchen light"})["results"][0]["id"] == LIGHT

    hub.is_broken = False
    sidecar.until(lambda: sidecar.api("status")["state"] == "ready")
    assert sidecar.notices() == {}
    sidecar.stop()
