"""The sidecar in a process of its own, with a session of its own so that its children can be found."""

import http.client
import json
import os
import re
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from tests.core.waiting import eventually

TOKEN = "secret"
REPOSITORY = Path(__file__).parents[3]
BOUNDARY = "between-the-parts"
MULTIPART = f"multipart/form-data; boundary={BOUNDARY}"
# What a request meets when the server goes away under it.
CUT_OFF = (OSError, http.client.HTTPException)


def multipart(*parts):
    """Each part is its name, its file name or None, and its bytes."""
    body = b""
    for name, file, content in parts:
        disposition = f'form-data; name="{name}"' + ("" if file is None else f'; filename="{file}"')
        body += f"--{BOUNDARY}\r\nContent-Disposition: {disposition}\r\n\r\n".encode() + content + b"\r\n"
    return body + f"--{BOUNDARY}--\r\n".encode()


def download_from(url, folder):
    """The environment in which the model is not there yet, and comes from a server of the test's own."""
    return {"HF_ENDPOINT": url, "HF_HOME": str(folder / "hub"), "HF_HUB_CACHE": str(folder / "hub" / "cache"),
            "HF_HUB_OFFLINE": "0", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}  # fmt: skip


class Sidecar:
    def __init__(self, folder):
        self.folder, self.database = folder, folder / "home-copilot.db"
        self._log = folder.parent / "sidecar.log"
        self.process = self.port = None

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def launch(self, **environment):
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "tests.core.faults.altered",
                    "--data",
                    self.folder,
                    "serve",
                    "--port=0",
                ],
                cwd=REPOSITORY,
                env={**os.environ, "HOME_COPILOT_TOKEN": TOKEN, "PYTHONFAULTHANDLER": "1", **environment},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def start(self, **environment):
        self.launch(**environment)
        self.wait_for_start()

    def wait_for_start(self, number=1):
        ports = self.until(lambda: re.findall(r"listening on \S+ port (\d+)", self.log)[number - 1 :])
        self.port = int(ports[0])

    def until(self, probe):
        def while_it_runs():
            assert self.process.poll() is None, self.log
            return probe()

        return eventually(while_it_runs)

    def stop(self):
        self.process.terminate()
        assert self.process.wait(120) == 0, self.log
        assert "Traceback" not in self.log, self.log

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def children(self):
        """Those that still run, also when they have lost their parent."""
        found = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, _, _, session = stat.read_text().rpartition(")")[2].split()[:4]
                if int(session) == self.process.pid != int(stat.parent.name) and state != "Z":
                    found.append(int(stat.parent.name))
        return found

    def connect(self):
        return closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=300))

    def send(self, method, route, body=None, **headers):
        """The status and the bytes of the reply."""
        with self.connect() as connection:
            path = route if route.startswith("/") else f"/api/v1/{route}"
            connection.request(method, path, body, {"Authorization": f"Bearer {TOKEN}", **headers})
            reply = connection.getresponse()
            return reply.status, reply.read()

    def request(self, route, body=None):
        method = "GET" if body is None else "PUT" if route in ("home", "settings") else "POST"
        status, reply = self.send(method, route, None if body is None else json.dumps(body))
        return status, json.loads(reply)

    def api(self, route, body=None):
        status, reply = self.request(route, body)
        assert status == 200, reply
        return reply

    def refusal(self, route, body=None):
        """The status, the code and the message."""
        status, reply = self.request(route, body)
        return status, *reply["error"].values()

    def upload(self, route, *parts):
        status, reply = self.send("POST", route, multipart(*parts), **{"Content-Type": MULTIPART})
        return status, json.loads(reply)

    def notices(self):
        return {notice["code"]: notice["message"] for notice in self.api("status")["notices"]}
