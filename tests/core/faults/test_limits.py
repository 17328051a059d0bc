"""Input far beyond a limit is refused by a process that has little memory and processor time."""

import gzip
import json
import os
import resource
import socket
import subprocess
import sys
import time

import pytest

from tests.core.faults.running import MULTIPART, TOKEN, multipart

MEGABYTE = 2**20
CAPS = {resource.RLIMIT_DATA: 600 * MEGABYTE, resource.RLIMIT_CPU: 25}
HEADER = b"entity_id,state,last_changed\n"
ROW = b"light.hall,on,2026-03-03T10:00:01Z\n"
EVENT = b'{"ts": 1772000000000, "entity_id": "light.hall", "transition": ":on"}\n'
ALIASES = "title: [&a0 [x, x, x, x, x, x, x, x, x]" + "".join(
    f", &a{level + 1} [{', '.join([f'*a{level}'] * 9)}]" for level in range(12)
)
ALIASES += "]"


def cap(pid=0):
    for kind, most in CAPS.items():
        resource.prlimit(pid, kind, (most, most))


def zipped(start, filling, megabytes):
    return lambda path: path.write_bytes(gzip.compress(start) + gzip.compress(filling * MEGABYTE) * megabytes)


def three_gigabytes(start):
    def make(path):
        path.write_bytes(start)
        os.truncate(path, 3000 * MEGABYTE)

    return make


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems do not enforce the caps")
class TestUnderCaps:
    @pytest.mark.parametrize(
        ("command", "make", "message"),
        [
            ("import", zipped(HEADER, b"x", 3000), "line 2 is longer than 1 MB"),
            ("import", zipped(EVENT, b"x", 3000), "line 2 is longer than 1 MB"),
            ("import", zipped(HEADER, b"\n", 1000), "more than 50,000,000 lines"),
            ("import", zipped(b'{"rules": [', b" ", 3000), "larger than 50 MB"),
            ("import", zipped(b"[", b"{},", 15), "more than 2,000,000 values"),
            ("import", three_gigabytes(HEADER + ROW * 40_000), "larger than 2,048 MB"),
            ("import --home", three_gigabytes(b'{"entities": ['), "larger than 50 MB"),
            ("docs check", three_gigabytes(b"criteria:"), "larger than 2 MB"),
        ],
        ids=lambda value: value if isinstance(value, str) else "",
    )
    def test_a_file(self, folder, tmp_path, command, make, message):
        make(path := tmp_path / "large")
        arguments = [sys.executable, "-m", "copilot_core", "--data", folder, *command.split(), path]
        done = subprocess.run(arguments, capture_output=True, text=True, preexec_fn=cap)
        assert (done.returncode, message in done.stderr) == (1, True), done.stderr

    def test_a_request(self, sidecar):
        sidecar.start()
        cap(sidecar.process.pid)
        long_text = f"[&a {'x' * 2000}{', *a' * 1000}]"
        for route, body, message in [
            ("check_documents", {"checklist": ALIASES}, "more than 50,000 values"),
            ("evaluate_documents", {"questions": ALIASES}, "more than 50,000 values"),
            ("check_documents", {"checklist": f"[{'a,' * 500_000}]"}, "more than 50,000 values"),
            ("check_documents", {"checklist": [["a"] * 1000] * 1000}, "more than 50,000 values"),
            ("check_documents", {"checklist": long_text}, "longer than 1,048,576 characters"),
            ("check_documents", {"checklist": "[" * 100_000}, "not valid YAML"),
            ("events", {"changes": [[]] * 7_000_000}, "more than 2,000,000 values"),
        ]:
            status, _, said = sidecar.refusal(route, body)
            assert (status, message in said) == (400, True), said
        status, reply = sidecar.upload("import", ("home", "home.json", b" " * 60 * MEGABYTE))
        assert (status, "larger than 50 MB" in reply["error"]["message"]) == (400, True)
        sidecar.stop()


def opening(route, length, content_type="application/json", token=TOKEN):
    return (
        f"POST /api/v1/{route} HTTP/1.1\r\nHost: sidecar\r\nAuthorization: Bearer {token}\r\n"
        f"Content-Type: {content_type}\r\nContent-Length: {length}\r\n\r\n"
    ).encode()


def test_a_request_that_stalls_is_ended_and_a_slow_one_is_not(sidecar):
    sidecar.start(PATIENCE="2")

    def begun(data):
        connection = socket.create_connection(("127.0.0.1", sidecar.port), timeout=60)
        connection.sendall(data)
        return connection

    form = multipart(("file", "a.txt", b"text " * 100))
    stalled = [
        (begun(b""), b""),
        (begun(b"POST /api/v1/events HTTP/1.1\r\nHost:"), b""),
        (begun(opening("events", 99) + b"{"), b"408"),
        (begun(opening("ask", 99) + b"{"), b"408"),
        (begun(opening("add_documents", 9999, MULTIPART) + form[:-50]), b"408"),
        (begun(opening("events", 99, token="wrong")), b"401"),
    ]
    with begun(opening("events", 2 + 20 * 20_000) + b"{}") as slow:
        for _ in range(20):
            time.sleep(0.25)
            slow.sendall(b" " * 20_000)
        assert slow.recv(12).endswith(b"200")
    for connection, status in stalled:
        with connection, connection.makefile("rb") as stream:
            reply = stream.read()
        assert reply[9:12] == status
        if status == b"408":
            assert json.loads(reply.partition(b"\r\n\r\n")[2])["error"]["code"] == "too_slow"
    assert list((sidecar.folder / "uploads").iterdir()) == []
    sidecar.stop()
