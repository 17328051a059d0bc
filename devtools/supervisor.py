"""Plays the Supervisor's part in an add-on's life: start, discovery, watchdog, cold backup and restore.

scripts/check-image runs this file alone, inside the image and cut off from every network.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tarfile
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from queue import Queue
from typing import Any

import yaml  # type: ignore[import-untyped]

DATA = Path("/data")
PATIENCE_SECONDS = 300
# Not 127.0.0.1, which an add-on that shuts out the other containers would answer too.
ADDON_ADDRESS = "127.0.0.2"
LAMP = "light.floor_lamp"
HOME = {
    "time_zone": "Europe/Berlin",
    "entities": [
        {"entity_id": "switch.kettle", "name": "Kettle"},
        {"entity_id": LAMP, "name": "Floor lamp"},
        {"entity_id": "cover.garage", "name": "Garage door"},
    ],
}


def expect(what: str, is_so: object) -> None:
    if not is_so:
        sys.exit(f"FAILED  {what}")
    print(f"ok      {what}", flush=True)


def eventually(probe: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := probe()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return bool(result)


class Addon:
    """The running add-on, reached with what it announced."""

    def __init__(self, announced: dict[str, Any]) -> None:
        self.port, self.token = announced["port"], announced["token"]

    def request(self, method: str, path: str, body: Any = None, token: str = "") -> tuple[int, Any]:
        with closing(HTTPConnection(ADDON_ADDRESS, self.port, timeout=PATIENCE_SECONDS)) as connection:
            data = None if body is None else json.dumps(body)
            connection.request(method, path, data, {"Authorization": f"Bearer {token}"} if token else {})
            reply = connection.getresponse()
            return reply.status, json.load(reply)

    def api(self, method: str, route: str, body: Any = None) -> Any:
        status, reply = self.request(method, f"/api/v1/{route}", body, self.token)
        if status != HTTPStatus.OK:
            sys.exit(f"FAILED  {route}: {reply}")
        return reply

    def best_match(self, text: str) -> str | None:
        results = self.api("POST", "search", {"text": text})["results"]
        return results[0].get("entity_id") if results else None


class Supervisor:
    def __init__(self, config: dict[str, Any], command: list[str]) -> None:
        self._config, self._command = config, command
        self._token = secrets.token_hex()
        announcements = self._announcements = Queue[tuple[str, str, Any]]()

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                self.send_response_only(HTTPStatus.OK)
                self.end_headers()
                announcements.put((self.path, self.headers["Authorization"], message))

        threading.Thread(target=HTTPServer(("127.0.0.1", 80), Handler).serve_forever, daemon=True).start()

    @contextmanager
    def running(self) -> Iterator[Addon]:
        process = subprocess.Popen(self._command, env={**os.environ, "SUPERVISOR_TOKEN": self._token})
        try:
            eventually(lambda: self._announcements.qsize() or process.poll() is not None)
            expect("it starts and announces itself", self._announcements.qsize())
            path, authorization, message = self._announcements.get()
            expect(
                "it does so with the Supervisor's token, a listed service and its host name",
                (path, authorization) == ("/discovery", f"Bearer {self._token}")
                and message["service"] in self._config["discovery"]
                and message["config"]["host"] == socket.gethostname(),
            )
            yield Addon(message["config"])
            began = time.monotonic()
            process.terminate()
            status = process.wait(self._config["timeout"])
            expect(f"it stops cleanly, in {time.monotonic() - began:.1f} s", status == 0)
        finally:
            process.kill()

    def watchdog_is_content(self, addon: Addon) -> bool:
        prefix = f"http://[HOST]:[PORT:{addon.port}]"
        return addon.request("GET", self._config["watchdog"].removeprefix(prefix))[0] == HTTPStatus.OK

    def back_up(self, archive: Path) -> None:
        def unless_excluded(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
            return None if any(map((DATA / member.name).match, self._config["backup_exclude"])) else member

        with tarfile.open(archive, "w") as tar:
            tar.add(DATA, ".", filter=unless_excluded)

    def restore(self, archive: Path) -> None:
        for path in DATA.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        with tarfile.open(archive) as tar:
            tar.extractall(DATA, filter="tar")


def main(config_file: str, image_file: str) -> None:
    routes = Path("/proc/net/route").read_text().splitlines()[1:]
    expect(
        "no real Supervisor can be reached", not routes and socket.gethostbyname("supervisor") == "127.0.0.1"
    )
    image = json.loads(Path(image_file).read_bytes())["Docker"]["config"]
    config = yaml.safe_load(Path(config_file).read_bytes())
    supervisor = Supervisor(config, image["Cmd"])

    with supervisor.running() as addon:
        expect("it has the add-on's version", addon.api("GET", "info")["version"] == config["version"])
        expect("it wants its token", addon.request("GET", "/api/v1/info")[0] == HTTPStatus.UNAUTHORIZED)
        expect("the watchdog is content", supervisor.watchdog_is_content(addon))
        expect("the image's health check passes", subprocess.call(image["Healthcheck"]["Test"][1:]) == 0)
        addon.api("PUT", "home", HOME)
        changes = [
            {"entity_id": LAMP, "state": ("off", "on")[hour % 2], "at": time.time() - hour * 3600}
            for hour in range(100)
        ]
        addon.api("POST", "events", {"changes": changes})
        addon.api("POST", "learn", {})
        is_found = eventually(lambda: addon.best_match("Stehleuchte") == LAMP)
        expect("the downloaded model finds a lamp by its German name, offline", is_found)
        token, events = addon.token, addon.api("GET", "status")["events"]

    expect("the database is one whole file", not any(log.stat().st_size for log in DATA.glob("*-wal")))
    with tempfile.TemporaryDirectory() as folder:
        supervisor.back_up(archive := Path(folder, "data.tar"))
        size = archive.stat().st_size
        expect(f"the backup, of {size // 1024} kB, leaves out the model", size < 10 * 2**20)
        supervisor.restore(archive)

    with supervisor.running() as addon:
        expect("restored, it has the same token", addon.token == token)
        expect(f"it has all {events} events", 0 < events == addon.api("GET", "status")["events"])
        expect("it finds words without the model", eventually(lambda: addon.best_match("floor lamp") == LAMP))
        is_told = eventually(lambda: "embedding_unavailable" in str(addon.api("GET", "status")["notices"]))
        expect("it says that it cannot download the model", is_told)


if __name__ == "__main__":
    main(*sys.argv[1:])
