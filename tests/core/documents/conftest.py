import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.fixture
def add(described, write):
    """Adds files, given by name and content, to the sample home, and returns their reports."""

    def add_files(files, **options):
        return described.documents.add([write(*file) for file in files.items()], **options)["files"]

    return add_files


@pytest.fixture
def chat_server():
    """Speaks Ollama's protocol with set replies, since a real model cannot be made to misbehave on cue."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200 if server.reply else 500)
            self.end_headers()
            self.wfile.write(json.dumps({"message": {"content": json.dumps(server.reply)}}).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.reply = [], None
        server.setting = {"provider": "ollama", "url": f"http://127.0.0.1:{server.server_port}", "model": "m"}
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()
